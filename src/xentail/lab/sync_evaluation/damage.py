"""Parallel documents, and seeded damage to them. Nothing here uses what detects the damage."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from xentail.io.files import read_lines
from xentail.text.words import Span

LINES_IN_A_DOCUMENT = 40
TUNING_DOCUMENTS = 25
KINDS = ("number", "negation", "name", "clause", "deletion", "move")
SHORTEST_MOVE = 4

_NUMBER = re.compile(r"(?<![\w.,:])\d+(?:[.,]\d+)*\b")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{3,}(?: [A-Z][a-z]+)*\b")
_LAST_CLAUSE = re.compile(r"(?<=.{40}), (?:[^ ,\"“”]+ ){6,}[^ ,\"“”]+(?=\.$)")
_NEGATIONS = (
    (
        (re.compile(r"(?<= )no (?!solo|obstante)"), ""),
        (
            re.compile(
                r"(?<=\w )(?<!\bno )(?<!\b(?:se|le|lo|la|me|te) )(?<!\b(?:les|los|las|nos) )"
                r"(?=(?:se|es|son|era|fue|fueron|está|están|estaba|ha|han|había|hay|tiene|tienen"
                r"|puede|pueden|podría|será|debe|\w{3,}(?:ó|aron|ieron)) )"
            ),
            "no ",
        ),
    ),
    (
        (re.compile(r"(?<!\bca)(?<!\bwo)n't\b| not\b(?! only)"), ""),
        (
            re.compile(
                r"\b(is|are|was|were|will|would|could|should|must|(?:has|have|had)(?= \w+e[dn]\b))"
                r"(?= (?!not|no|never)\w)"
            ),
            r"\1 not",
        ),
    ),
)


class Damage(NamedTuple):
    kind: str
    side: int
    line: int
    """Its number before the damage."""


@dataclass
class Parallel:
    """The Spanish and the English lines in the order shown, each under its original number."""

    lines: tuple[dict[int, str], dict[int, str]]
    damage: list[Damage] = field(default_factory=list)

    def text(self, side: int) -> str:
        return "\n\n".join(self.lines[side].values())

    def span(self, side: int, line: int) -> Span:
        starts = accumulate((len(text) + 2 for text in self.lines[side].values()), initial=0)
        start = dict(zip(self.lines[side], starts, strict=False))[line]
        return start, start + len(self.lines[side][line])

    def unmatched(self, side: int) -> list[Span]:
        """The lines that were deleted from the other side."""
        return [self.span(side, it) for it in self.lines[side] if it not in self.lines[1 - side]]


def read_documents(spanish: Path, english: Path) -> tuple[list[Parallel], list[Parallel]]:
    """Runs of consecutive lines: those for tuning, and the later ones for reporting."""
    sides = list(read_lines(spanish)), list(read_lines(english))
    documents = [
        Parallel((dict(enumerate(sides[0][lines])), dict(enumerate(sides[1][lines]))))
        for first in range(0, len(sides[0]), LINES_IN_A_DOCUMENT)
        for lines in [slice(first, first + LINES_IN_A_DOCUMENT)]
    ]
    return documents[:TUNING_DOCUMENTS], documents[TUNING_DOCUMENTS:]


def damaged(documents: Sequence[Parallel], copies: int, seed: int) -> Iterator[Parallel]:
    """Copies of each document with one damage of each kind that it allows, on different lines."""
    names = sorted({name for each in documents for name in _shared_names(each)})
    generator = random.Random(seed)
    for document in documents:
        for _ in range(copies):
            yield _damage(document, names, generator)


def thinned(documents: Sequence[Parallel], seed: int) -> Iterator[Parallel]:
    """Each document with a few lines deleted from each side."""
    generator = random.Random(seed)
    for document in documents:
        copy = Parallel((dict(document.lines[0]), dict(document.lines[1])))
        for turn, line in enumerate(generator.sample(list(copy.lines[0]), len(copy.lines[0]) // 6)):
            del copy.lines[turn % 2][line]
        yield copy


def _shared_names(document: Parallel) -> Iterator[str]:
    for line, english in document.lines[1].items():
        yield from set(_NAME.findall(english)) & set(_NAME.findall(document.lines[0][line]))


def _damage(document: Parallel, names: list[str], generator: random.Random) -> Parallel:
    copy = Parallel((dict(document.lines[0]), dict(document.lines[1])))
    untouched = generator.sample(list(copy.lines[0]), len(copy.lines[0]))
    edits: dict[str, Callable[[int, str, str], str]] = {
        "number": lambda side, text, other: _change_number(text, generator),
        "negation": lambda side, text, other: _negate(text, side),
        "name": lambda side, text, other: _change_name(text, other, generator.choice(names)),
        "clause": lambda side, text, other: _LAST_CLAUSE.sub("", text),
    }
    for kind in KINDS:
        side = generator.randrange(2)
        lines = copy.lines[side]
        for line in untouched:
            if kind == "deletion":
                del lines[line]
            elif kind == "move":
                _move(lines, line, generator)
            elif (edited := edits[kind](side, lines[line], copy.lines[1 - side][line])) != lines[
                line
            ]:
                lines[line] = edited
            else:
                continue
            copy.damage.append(Damage(kind, side, line))
            untouched.remove(line)
            break
    return copy


def _change_number(text: str, generator: random.Random) -> str:
    numbers = list(_NUMBER.finditer(text))
    if not numbers:
        return text
    number = generator.choice(numbers)
    at = generator.choice([at for at in range(*number.span()) if text[at].isdigit()])
    return text[:at] + generator.choice("123456789".replace(text[at], "")) + text[at + 1 :]


def _negate(text: str, side: int) -> str:
    """Take out a negation or, failing that, put one in."""
    for pattern, replacement in _NEGATIONS[side]:
        if pattern.search(text):
            return pattern.sub(replacement, text, count=1)
    return text


def _change_name(text: str, other: str, name: str) -> str:
    shared = [found for found in _NAME.findall(text) if found in _NAME.findall(other)]
    return text.replace(shared[0], name, 1) if shared and name not in other else text


def _move(lines: dict[int, str], line: int, generator: random.Random) -> None:
    items = list(lines.items())
    origin = list(lines).index(line)
    least = min(SHORTEST_MOVE, len(items) // 2)
    places = [place for place in range(len(items)) if abs(place - origin) >= least]
    items.insert(generator.choice(places), items.pop(origin))
    lines.clear()
    lines.update(items)
