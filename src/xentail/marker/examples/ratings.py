"""Translations in which experts marked the errors, by the MQM scheme: bio-MQM and TED."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from xentail.io.decoding import read_lines, read_text
from xentail.marker.examples.example import Example, Mark, MarkedText
from xentail.text.normalising import normalise, normalise_with_offsets

Split = Literal["train", "development", "test"]
Grade = Literal["major", "minor", "clean"]

RATED = "rated"
"""The kind of training pair that is made of these."""
SOURCE, TARGET = range(2)
MARKS = {
    "omission": Mark.UNSUPPORTED,
    "addition": Mark.UNSUPPORTED,
    "mistranslation": Mark.CONFLICTING,
}
"""The errors that change what a translation says."""
TEST_SHARE, DEVELOPMENT_SHARE = 1 / 4, 1 / 8


class Error(NamedTuple):
    """An error of accuracy or of terminology. Its span is empty if it could not be found."""

    kind: str
    major: bool
    side: int
    start: int
    end: int


class RatedPair(NamedTuple):
    """A source and its translation, normalised, with the errors of all who rated them."""

    texts: tuple[str, str]
    languages: tuple[str, str]
    document: str
    errors: tuple[Error, ...]

    @property
    def major_kinds(self) -> set[str]:
        return {error.kind for error in self.errors if error.major and error.kind in MARKS}

    @property
    def grade(self) -> Grade:
        return "major" if self.major_kinds else "minor" if self.errors else "clean"


def read_bio_mqm(paths: Iterable[Path]) -> list[RatedPair]:
    """Files such as `en2de.json`, each of which is several JSON arrays end to end."""
    ratings = []
    for path in paths:
        source, target = path.stem.split("2")
        for row in json.loads(re.sub(r"(?m)^\]\s*\[", ",", read_text(path))):
            errors = tuple(
                _error(error, side, row[name])
                for side, name in enumerate(("source", "target"))
                for error in row[f"{name}_errors"]
                if error["error_category"] in ("Accuracy", "Terminology")
            )
            texts = normalise(row["source"]), normalise(row["target"])
            document = f"{path.stem} {row['DOC_ID']}"
            ratings.append(RatedPair(texts, (source, target), document, errors))
    return _merged(ratings)


def _error(error: Mapping[str, Any], side: int, text: str) -> Error:
    term, given = error["term"], error["startIndex"]
    # Some offsets are out of step with their text, so the nearest occurrence counts.
    found = [match.start() for match in re.finditer(re.escape(term), text)]
    start = min(found, key=lambda at: abs(at - given), default=len(text))
    inside = [
        at
        for at, (first, last) in enumerate(normalise_with_offsets(text)[1])
        if start < last and first < start + len(term)
    ]
    span = (inside[0], inside[-1] + 1) if inside else (0, 0)
    is_major = error["severity"] in ("Major", "Critical")
    return Error(error["error_subcategory"].lower(), is_major, side, *span)


def read_ted(paths: Iterable[Path]) -> list[RatedPair]:
    """Files such as `ende.tsv`. Nothing may learn from them, so their spans are not kept."""
    ratings = []
    for path in paths:
        header, *rows = (line.split("\t") for line in read_lines(path))
        for row in (dict(zip(header, row, strict=False)) for row in rows):
            source, target = (
                normalise(re.sub("</?v>", "", row[name])) for name in ("source", "target")
            )
            category, _, kind = row["category"].lower().partition("/")
            error = Error(kind, row["severity"] == "Major", TARGET, 0, 0)
            errors = (error,) if category in ("accuracy", "terminology") else ()
            languages = path.stem[:2], path.stem[2:]
            ratings.append(RatedPair((source, target), languages, row["doc"], errors))
    return _merged(ratings)


def _merged(ratings: Iterable[RatedPair]) -> list[RatedPair]:
    """Each pair once, in an order that is random but depends on the texts alone."""
    pairs: dict[tuple[str, str], RatedPair] = {}
    for rating in ratings:
        known = pairs.get(rating.texts)
        pairs[rating.texts] = (
            known._replace(errors=known.errors + rating.errors) if known else rating
        )
    usable = (pair for pair in pairs.values() if all(pair.texts) and len(set(pair.texts)) == 2)
    return sorted(usable, key=lambda pair: _lot(*pair.texts))


def _lot(*texts: str) -> bytes:
    return hashlib.sha256("\n".join(texts).encode()).digest()


def split_by_document(pairs: Sequence[RatedPair]) -> dict[Split, list[RatedPair]]:
    """A fixed quarter of each direction's documents is for tests, and an eighth for development.

    A few abstracts were translated into two languages. Their sentences stay in one split only.
    """
    documents = defaultdict[tuple[str, str], set[str]](set)
    for pair in pairs:
        documents[pair.languages].add(pair.document)
    place = {
        document: number / len(names)
        for names in documents.values()
        for number, document in enumerate(sorted(names, key=_lot))
    }
    bounds: dict[Split, tuple[float, float]] = {
        "test": (0, TEST_SHARE),
        "development": (TEST_SHARE, TEST_SHARE + DEVELOPMENT_SHARE),
        "train": (TEST_SHARE + DEVELOPMENT_SHARE, 1),
    }
    splits, taken = {}, set[str]()
    for split, (low, high) in bounds.items():
        inside = (pair for pair in pairs if low <= place[pair.document] < high)
        splits[split] = [pair for pair in inside if taken.isdisjoint(pair.texts)]
        taken.update(text for pair in splits[split] for text in pair.texts)
    return splits


def sample(pairs: Iterable[RatedPair], counts: Mapping[Grade, int]) -> list[RatedPair]:
    """The first pairs of each grade."""
    seen = Counter[Grade]()
    kept = []
    for pair in pairs:
        seen[pair.grade] += 1
        if seen[pair.grade] <= counts.get(pair.grade, 0):
            kept.append(pair)
    return kept


def sample_by_source(pairs: Iterable[RatedPair], counts: Mapping[Grade, int]) -> list[RatedPair]:
    """A few translations of each sentence. A dozen systems translated it, and much alike."""
    by_source = defaultdict[str, list[RatedPair]](list)
    for pair in pairs:
        by_source[pair.texts[SOURCE]].append(pair)
    return [pair for group in by_source.values() for pair in sample(group, counts)]


def rated_example(pair: RatedPair, development: bool) -> Example:
    """A training pair, with its source first or second by lot."""
    sides = [
        MarkedText(pair.texts[side], pair.languages[side], tuple(_marks(pair, side)))
        for side in (SOURCE, TARGET)
    ]
    first, second = sides if _lot(*pair.texts)[-1] % 2 else sides[::-1]
    return Example(first, second, RATED, development)


def _marks(pair: RatedPair, side: int) -> Iterator[tuple[int, int, int]]:
    """The first mark of a word counts. A lesser error may or may not change what is said."""
    errors = [error for error in pair.errors if error.side == side]
    major = [error for error in errors if error.major and error.kind in MARKS]
    yield from ((error.start, error.end, int(MARKS[error.kind])) for error in major if error.end)
    yield from ((error.start, error.end, int(Mark.UNKNOWN)) for error in errors if error.end)
    if major and not any(error.end for error in major):
        yield 0, len(pair.texts[side]), int(Mark.UNKNOWN)
