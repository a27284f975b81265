"""What a dictionary tells of a changed word: whether it is a typo, or a translation."""

import re
from collections.abc import Container, Sequence

from rapidfuzz.distance import OSA

LONG_WORD = 7
"""From this length a typo may be two slips."""

_PART = re.compile(r"[A-Z]*[^\W\d_A-Z]+|[A-Z]+")
"""A word of a name, which may be in camel case."""
_DOUBLED = re.compile(r"(\w)(?=\1)")


def is_known_word(word: str, code: str) -> bool:
    """Whether a language has a dictionary, and that has the word."""
    from simplemma import is_known

    try:
        return is_known(word, code.split("-")[0])
    except ValueError:
        return False


def differ_by_translation(ours: str, theirs: str, languages: Sequence[str]) -> bool:
    """Whether two names or paths differ only in words of their own two languages.

    `package.txt` and `paquete.txt` do. `--force` and `--overwrite`, both English, don't.
    """
    if languages[0] == languages[1] or re.findall(r"\d+", ours) != re.findall(r"\d+", theirs):
        return False
    first, second = ({word.lower() for word in _PART.findall(name)} for name in (ours, theirs))
    if not (first - second and second - first):
        return False
    if not "".join(first ^ second).isascii():
        return True
    sides = zip((first - second, second - first), languages, strict=True)
    if any(all(is_known_word(word, code) for word in first ^ second) for code in languages):
        return False
    return all(2 * sum(is_known_word(word, code) for word in own) > len(own) for own, code in sides)


def is_typo(
    old: str, new: str, code: str, vocabularies: tuple[Container[str], Container[str]]
) -> bool:
    """Whether one of two words is a slip for the other: they are close, and only one is a word.

    Args:
        old: A word of a page's earlier version.
        new: The word in its place now.
        code: The page's language.
        vocabularies: The words of the earlier and of the present version, in lower case. They
            stand in for the dictionary where a word is the page's own term.
    """
    if not all(word.replace("'", "").isalpha() and len(word) > 1 for word in (old, new)):
        return False
    is_transposed = sorted(old.lower()) == sorted(new.lower())
    # Names that differ by a letter, as HTTP and HTTPS or Python and Cython, are other names.
    has_capitals = any(word[1:] != word[1:].lower() for word in (old, new))
    if not is_transposed and (has_capitals or (old.istitle() and old[0] != new[0].upper())):
        return False
    old, new = old.lower(), new.lower()
    is_long = min(len(old), len(new)) >= LONG_WORD
    if OSA.distance(old, new) > (2 if is_long or is_transposed else 1):
        return False
    # Dictionaries list common misspellings, of which most miss a double letter.
    if is_long and _DOUBLED.sub("", old) == _DOUBLED.sub("", new):
        return True
    if len(old) == len(new) and old[2:] == new[2:] and not is_transposed:
        return False  # Another prefix, as in `upscaled` and `unscaled`.
    are_words = [is_known_word(word, code) for word in (old, new)]
    if not any(are_words):
        if is_transposed and is_long:
            return True
        are_words = [old in vocabularies[1], new in vocabularies[0]]
    if are_words[0] == are_words[1]:
        return False
    word, slip = (old, new) if are_words[0] else (new, old)
    # A prefix, as in `acyclic` or `unversioned`, may turn the meaning round.
    return not slip.endswith(word) or slip[0] == slip[1]
