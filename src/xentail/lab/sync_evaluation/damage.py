"""Parallel documents, and seeded damage to them. Nothing here uses what detects the damage.

Side 0 is the other language and side 1 is English. Damage that takes grammar is done to the
English, and for negations also to Spanish.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from xentail.text.words import Span

LINES_IN_A_DOCUMENT = 40
DOCUMENTS_IN_A_HALF = 25
EDITS = ("number", "negation", "name", "opposite", "clause", "phrase")
KINDS = ("deletion", "move", *EDITS)
EDITS_IN_A_COPY = 3
"""Of each kind. A copy also has one deletion and one move."""
SHORTEST_MOVE = 4
ENGLISH = 1

_NUMBER = re.compile(r"(?<![A-Za-z\d_.,:])[0-9]+(?:[.,][0-9]+)*(?![A-Za-z\d])")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{3,}(?: [A-Z][a-z]+)*\b")
_LAST_CLAUSE = re.compile(r"(?<=.{40}), (?:[^ ,\"“”]+ ){6,}[^ ,\"“”]+(?=\.$)")
_LAST_PHRASE = re.compile(
    r"(?<=.{25}),? (?:in|on|at|with|after|before|during|since|because|and|except|without|while)"
    r" (?:[^ ,\"“”]+ ){1,3}[^ ,\"“”]+(?=\.$)"
)
_NEGATIONS = {
    "es": (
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
    "en": (
        (re.compile(r"(?<!\bca)(?<!\bwo)n't\b| not\b(?! only)"), ""),
        (
            re.compile(
                r"\b(is|are|was|were|will|would|could|should|must|(?:has|have|had)(?= \w+e[dn]\b))"
                r"(?= (?!not|no|never)\w)"
            ),
            r"\1 not",
        ),
    ),
}
_OPPOSITE_PAIRS = (
    "before/after must/may more/less most/least first/last above/below higher/lower high/low "
    "highest/lowest largest/smallest large/small early/late earlier/later good/bad best/worst "
    "better/worse won/lost win/lose winning/losing rose/fell increase/decrease "
    "increased/decreased opened/closed accepted/rejected supported/opposed inside/outside "
    "public/private strong/weak easy/difficult possible/impossible legal/illegal true/false "
    "major/minor majority/minority north/south northern/southern eastern/western men/women "
    "buy/sell bought/sold success/failure safe/dangerous always/rarely many/few new/old "
    "positive/negative began/ended allowed/forbidden confirmed/denied victory/defeat"
)
_OPPOSITES = {
    word: opposite
    for pair in _OPPOSITE_PAIRS.split()
    for word, opposite in (pair.split("/"), pair.split("/")[::-1])
}
_HAS_OPPOSITE = re.compile(rf"(?<= )(?<!\bat )(?:{'|'.join(_OPPOSITES)})(?=[ ,.])")


class Damage(NamedTuple):
    kind: str
    side: int
    line: int
    """Its number before the damage."""
    changed: Span = (0, 0)
    """The characters that differ, in the damaged line or, if words were cut, in the original."""


@dataclass
class Parallel:
    """Each side's lines in the order shown, under their original numbers."""

    code: str
    lines: tuple[dict[int, str], dict[int, str]]
    names: dict[int, list[str]]
    """The names in each English line."""
    damage: list[Damage] = field(default_factory=list)

    def copy(self) -> "Parallel":
        return Parallel(self.code, (dict(self.lines[0]), dict(self.lines[1])), self.names)

    def text(self, side: int) -> str:
        return "\n\n".join(self.lines[side].values())

    def spans(self, side: int) -> dict[int, Span]:
        """Where each line lies in `text`."""
        lines = self.lines[side]
        starts = accumulate((len(text) + 2 for text in lines.values()), initial=0)
        return {
            line: (start, start + len(lines[line]))
            for line, start in zip(lines, starts, strict=False)
        }

    def line_at(self, side: int, offset: int) -> int:
        return next(line for line, (_, end) in self.spans(side).items() if offset <= end)


def documents(
    code: str, foreign: Sequence[str], english: Sequence[str], spanish: Sequence[str]
) -> list[Parallel]:
    """Runs of consecutive lines. A name is a capitalised phrase that the Spanish has too."""
    found = []
    for first in range(0, len(english), LINES_IN_A_DOCUMENT):
        lines = slice(first, first + LINES_IN_A_DOCUMENT)
        names = [
            [name for name in _NAME.findall(ours) if name in _NAME.findall(theirs)]
            for ours, theirs in zip(english[lines], spanish[lines], strict=True)
        ]
        sides = dict(enumerate(foreign[lines])), dict(enumerate(english[lines]))
        found.append(Parallel(code, sides, dict(enumerate(names))))
    return found


def damaged(originals: Sequence[Parallel], copies: int, seed: int) -> Iterator[list[Parallel]]:
    """For each document, copies with every kind of damage that it allows, on different lines."""
    names = sorted({name for own in originals for line in own.names.values() for name in line})
    for number, document in enumerate(originals):
        generator = random.Random(f"{seed} {document.code} {number}")
        done: set[tuple[str, int]] = set()
        yield [_Damager(document.copy(), names, generator, done).run() for _ in range(copies)]


class _Damager:
    def __init__(
        self,
        copy: Parallel,
        names: Sequence[str],
        generator: random.Random,
        done: set[tuple[str, int]],
    ) -> None:
        self.copy, self.names, self.generator, self.done = copy, names, generator, done

    def run(self) -> Parallel:
        untouched = self.generator.sample(list(self.copy.lines[0]), len(self.copy.lines[0]))
        for kind in (*EDITS * EDITS_IN_A_COPY, "deletion", "move"):
            for line in untouched:
                if (kind, line) not in self.done and self._damage(kind, line):
                    self.done.add((kind, line))
                    untouched.remove(line)
                    break
        return self.copy

    def _damage(self, kind: str, line: int) -> bool:
        needs_english = kind in ("opposite", "phrase") or (
            kind == "negation" and self.copy.code not in _NEGATIONS
        )
        side = ENGLISH if needs_english else self.generator.randrange(2)
        lines = self.copy.lines[side]
        changed = (0, 0)
        if kind == "deletion":
            del lines[line]
        elif kind == "move":
            self._move(lines, line)
        else:
            old, new = lines[line], self._edited(kind, side, line)
            if new == old:
                return False
            lines[line] = new
            start = Prefix.similarity(old, new)
            kept = Postfix.similarity(old[start:], new[start:])
            changed = start, len(old if kind in ("clause", "phrase") else new) - kept
        self.copy.damage.append(Damage(kind, side, line, changed))
        return True

    def _edited(self, kind: str, side: int, line: int) -> str:
        text = self.copy.lines[side][line]
        match kind:
            case "number":
                return self._change_number(text)
            case "negation":
                # Take out a negation or, failing that, put one in.
                for pattern, replacement in _NEGATIONS["en" if side else self.copy.code]:
                    if pattern.search(text):
                        return pattern.sub(replacement, text, count=1)
                return text
            case "name":
                name, own = self.generator.choice(self.names), self.copy.names[line]
                is_new = name not in text and name not in self.copy.lines[ENGLISH][line]
                return text.replace(own[0], name, 1) if own and is_new else text
            case "opposite":
                return _HAS_OPPOSITE.sub(lambda word: _OPPOSITES[word[0]], text, count=1)
            case _:
                return (_LAST_CLAUSE if kind == "clause" else _LAST_PHRASE).sub("", text)

    def _change_number(self, text: str) -> str:
        if not (numbers := list(_NUMBER.finditer(text))):
            return text
        number = self.generator.choice(numbers)
        at = self.generator.choice([at for at in range(*number.span()) if text[at].isdigit()])
        return text[:at] + self.generator.choice("123456789".replace(text[at], "")) + text[at + 1 :]

    def _move(self, lines: dict[int, str], line: int) -> None:
        items = list(lines.items())
        origin = list(lines).index(line)
        least = min(SHORTEST_MOVE, len(items) // 2)
        places = [place for place in range(len(items)) if abs(place - origin) >= least]
        items.insert(self.generator.choice(places), items.pop(origin))
        lines.clear()
        lines.update(items)
