"""Linking the words of the annotated corpus, or of a variant's share of it."""

from pathlib import Path

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory, atomic_file
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import AlignedCorpus, Workspace
from xentail.lab.workspace.stage import workers

ALIGNED_LEVEL: dict[AlignedCorpus, str] = {"plain": "token", "semantic": "semantic"}
"""Tokens, lemmas and stems share the links of the plain corpus."""

_GOLDEN_RATIO = (5**0.5 - 1) / 2


def align(workspace: Workspace, variant: str) -> None:
    """An `align` stage: link the words of the plain corpus, and of the one with entity labels."""
    values = workspace.params.align | workspace.params.variants[variant].align
    settings = AlignerSettings.parse(values, f"{workspace.params_path}: align")
    # The aligner itself names its shards by their text and settings.
    signature = cache.signature(workspace, settings=None, code=[__name__])
    with (
        cache.work_folder(workspace, f"align-{variant}", signature) as work,
        workers() as pool,
        atomic_directory(workspace.alignments(variant)) as folder,
    ):
        for corpus, level in ALIGNED_LEVEL.items():
            source, target = corpus_sides(workspace, variant, level, work)
            links, model = folder / corpus / "links.txt", folder / corpus / "model"
            links.parent.mkdir()
            align_files(
                source, target, links, settings, pool=pool, work_dir=work / corpus, save=model
            )


def corpus_sides(workspace: Workspace, variant: str, level: str, work: Path) -> list[Path]:
    """Both sides at one level. A fraction is spread evenly, and holds every smaller fraction."""
    files = [workspace.annotated / f"{level}.{code}" for code in workspace.params.corpus.languages]
    fraction = workspace.params.variants[variant].fraction
    if fraction == 1:
        return files
    for file in files:
        with atomic_file(work / file.name) as scratch, scratch.open("wb") as subset:
            for number, line in enumerate(read_lines(file)):
                if number * _GOLDEN_RATIO % 1 < fraction:
                    subset.write(f"{line}\n".encode())
    return [work / file.name for file in files]
