"""Compiling every kernel ahead of its first use."""

from pathlib import Path
from tempfile import TemporaryDirectory

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.io.parallel import executor
from xentail.phrases.building import build_table
from xentail.phrases.settings import ExtractSettings

__all__ = ["warm_up"]


def warm_up() -> None:
    """Align and extract one pair, which fills numba's cache on disk."""
    with TemporaryDirectory() as name, executor(1) as pool:
        text, links, table = (Path(name) / file for file in ("text", "links", "table"))
        text.write_text("1 2 3\n", encoding="utf-8")
        for settings in (AlignerSettings(decoding="viterbi"), AlignerSettings()):
            align_files(text, text, links, settings, pool=pool)
        build_table(text, text, links, table, ExtractSettings(), pool=pool)
