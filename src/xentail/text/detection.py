"""Which language a file or a text is in."""

from collections.abc import Collection
from functools import cache
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from xentail.text.language import language_code, shipped_codes

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

SAMPLE_PIECES, PIECE_CHARACTERS = 8, 500
FEWEST_LETTERS = 3
COMMON_LANGUAGE_ODDS = 5.0
"""The prior odds of a language with a shipped file, so that one Spanish line isn't Aragonese."""
SURE = 0.9
PLAUSIBLE, RULED_OUT = 0.2, 0.02
CATALOGUE_SUFFIXES = (".po", ".json", ".arb", ".xlf", ".xliff")
_DETECTOR_CODES = {"nb": "no", "fil": "tl"}


class Guess(NamedTuple):
    code: str
    sure: bool


def language_from_path(path: PurePath, other: PurePath | None = None) -> str | None:
    """The language that a path names, as `faq.de.md`, `docs/pt-BR/faq.md` and `es.po` do.

    Args:
        path: A file or folder. The name nearest to its end counts.
        other: The path of the other version. A name in both paths, as `os` in `de/os/faq.md` and
            `en/os/faq.md`, says nothing of the language.

    Returns:
        The code in its standard spelling, or None.
    """
    shared = set(_path_names(other)) if other else set()
    codes = (language_code(name) for name in _path_names(path) if name not in shared)
    return next(filter(None, codes), None)


def _path_names(path: PurePath) -> list[str]:
    stem, *suffixes = path.name.split(".")
    # A page may well be called `id.md` or `os.md`; a catalogue is called after its language.
    is_named_by_stem = not suffixes or path.suffix.lower() in CATALOGUE_SUFFIXES
    folders = [name.removesuffix(".lproj") for name in reversed(path.parent.parts)]
    return [*reversed(suffixes[:-1]), *([stem] if is_named_by_stem else []), *folders]


def detect_language(text: str, among: Collection[str] | None = None) -> Guess | None:
    """The likeliest language of a text. One line is seldom enough to be sure.

    Args:
        text: Prose, without markup.
        among: The codes to choose from; by default, about a hundred languages.

    Returns:
        None if the text has next to no letters, or the detector knows none of `among`.
    """
    probabilities = _probabilities(text)
    if among is not None:
        known = (code for code in among if _label(code) in probabilities)
        probabilities = {code: probabilities[_label(code)] for code in known}
    if not probabilities:
        return None
    best = max(probabilities, key=probabilities.__getitem__)
    return Guess(best, probabilities[best] >= SURE * sum(probabilities.values()) > 0)


def is_in_language(text: str, code: str) -> bool | None:
    """Whether a text is in a language, or None if the detector can't tell."""
    probabilities = _probabilities(text)
    if _label(code) not in probabilities:
        return None
    probability, best = probabilities[_label(code)], max(probabilities.values())
    if probability >= PLAUSIBLE:
        return True
    return False if probability < RULED_OUT and best >= SURE else None


def is_detectable(code: str) -> bool:
    """Whether the detector knows a language."""
    return _label(code) in _identifier().nb_classes


def _label(code: str) -> str:
    base = code.replace("_", "-").split("-")[0].lower()
    return _DETECTOR_CODES.get(base, base)


def _probabilities(text: str) -> dict[str, float]:
    sample = _sample(text)
    if sum(map(str.isalpha, sample)) < FEWEST_LETTERS:
        return {}
    common = set(map(_label, shipped_codes()))
    odds = {
        code: probability * (COMMON_LANGUAGE_ODDS if code in common else 1)
        for code, probability in _identifier().rank(sample)
    }
    total = sum(odds.values())
    return {code: value / total for code, value in odds.items()}


def _sample(text: str) -> str:
    """Pieces from all over a long text, which bounds the time and lets no one part decide."""
    if len(text) <= SAMPLE_PIECES * PIECE_CHARACTERS:
        return text
    starts = range(0, len(text), len(text) // SAMPLE_PIECES)
    return " ".join(text[start : start + PIECE_CHARACTERS] for start in starts)


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Its three-letter labels are mostly varieties (Wu, Extremaduran) that outbid their standard.
    identifier.set_languages([label for label in identifier.labels if len(label) == 2])
    return identifier
