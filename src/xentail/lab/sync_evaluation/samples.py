"""Which data each reader is fitted and measured on. The sizes keep a stage to minutes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from xentail.io.decoding import read_lines
from xentail.lab.sync_evaluation.damage import DOCUMENTS_IN_A_HALF, Parallel, damaged, documents
from xentail.lab.sync_evaluation.labelled import LabelledPair, read_swissgov, read_x_parade

NTREX_LANGUAGES = ("es", "de", "fr", "it", "pt", "ru", "zh", "ja", "hi", "ar")
X_PARADE_LANGUAGES = ("es", "zh", "hi")
SWISSGOV_LANGUAGES = ("de", "fr", "it")
COVERAGE_LANGUAGE = "es"
"""The one that the saved coverage model reads against English."""
TUNING_DOCUMENTS, REPORTED_DOCUMENTS = 3, 2
"""Of each language. A reader of one language has six times as many."""
COPIES = 2
SEED = 0

Locate = Callable[[str], Path]
"""Gives the path of a file of the data catalogue."""


class Trial(NamedTuple):
    original: Parallel
    copies: list[Parallel]


def _known(reader: str, codes: Sequence[str]) -> list[str]:
    return [code for code in codes if reader != "coverage" or code == COVERAGE_LANGUAGE]


def _ntrex_file(code: str) -> str:
    return f"parallel/ntrex.{code}"


def _x_parade_files(code: str) -> list[str]:
    return [f"x-parade/en-{code}.dev.json", f"x-parade/{code}-en.dev.json"]


def _swissgov_file(code: str) -> str:
    return f"swissgov-rsd/dev.{code}.jsonl"


def files(reader: str, with_labels: bool) -> list[str]:
    """The catalogue's NTREX files in a reader's languages, and perhaps the labelled ones."""
    names = [_ntrex_file(code) for code in ("en", *_known(reader, NTREX_LANGUAGES))]
    if with_labels:
        for code in _known(reader, X_PARADE_LANGUAGES):
            names += _x_parade_files(code)
        names += map(_swissgov_file, _known(reader, SWISSGOV_LANGUAGES))
    return names


def x_parade(locate: Locate, reader: str) -> list[LabelledPair]:
    """All the development paragraphs."""
    pairs = []
    for code in _known(reader, X_PARADE_LANGUAGES):
        from_english, into_english = map(locate, _x_parade_files(code))
        pairs += read_x_parade(from_english, into_english, code)
    return pairs


def swissgov(locate: Locate, reader: str) -> list[LabelledPair]:
    """Every development page once, with the languages taking turns."""
    step = len(SWISSGOV_LANGUAGES)
    return [
        pair
        for turn, code in enumerate(_known(reader, SWISSGOV_LANGUAGES))
        for pair in read_swissgov(locate(_swissgov_file(code)), code)[turn::step]
    ]


def ntrex(locate: Locate, reader: str, for_tuning: bool) -> list[Trial]:
    """Documents from the first half of NTREX for tuning, or from the second for reporting.

    Each language starts at another document of its half, so that together they cover more of it.
    """
    codes = _known(reader, NTREX_LANGUAGES)
    count = (TUNING_DOCUMENTS if for_tuning else REPORTED_DOCUMENTS) * (1 if codes[1:] else 6)
    first = 0 if for_tuning else DOCUMENTS_IN_A_HALF
    lines = {code: list(read_lines(locate(_ntrex_file(code)))) for code in ("en", *codes)}
    trials: list[Trial] = []
    for turn, code in enumerate(codes):
        half = documents(code, lines[code], lines["en"], lines["es"])[first:][:DOCUMENTS_IN_A_HALF]
        chosen = [half[(turn + 5 * at + at // 5) % len(half)] for at in range(count)]
        trials += map(Trial, chosen, damaged(chosen, COPIES, SEED))
    return trials
