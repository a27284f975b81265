"""Parallel documents with known errors: those that experts marked, and seeded damage.

Side 0 is the other language and side 1 is English. Damage that takes grammar is done to the
English, and for negations also to Spanish. Nothing here uses what detects it.
"""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from xentail.documents import Document
from xentail.sync.findings import Documents, Finding
from xentail.text.words import Span

EDITS = ("number", "negation", "name", "opposite", "clause", "phrase")
EDITS_IN_A_DOCUMENT = 3
"""Of each kind. A page also has one deletion and one move."""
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
    "positive/negative began/ended allowed/forbidden confirmed/denied victory/defeat "
    "valid/invalid required/optional added/removed enabled/disabled minimum/maximum"
)
_OPPOSITES = {
    word: opposite
    for pair in _OPPOSITE_PAIRS.split()
    for word, opposite in (pair.split("/"), pair.split("/")[::-1])
}
_HAS_OPPOSITE = re.compile(rf"(?<= )(?<!\bat )(?:{'|'.join(_OPPOSITES)})(?=[ ,.])")


class Error(NamedTuple):
    kind: str
    """Of damage, or `expert` for a major error that a rater marked."""
    side: int
    changed: Span = (0, 0)
    """The characters that are wrong, in their line."""


@dataclass(eq=False)
class Parallel:
    """Each side's lines in the order shown, under their original numbers."""

    source: str
    code: str
    lines: tuple[dict[int, str], dict[int, str]]
    errors: dict[int, list[Error]] = field(default_factory=dict)
    """By line. The other lines count as faithful."""
    is_catalogue: bool = False

    @cached_property
    def documents(self) -> Documents:
        """Two pages with a paragraph for each line, or two locale files with an entry for each."""
        a, b = (
            Document.parse(
                json.dumps(own, ensure_ascii=False, separators=(",\n\n", ":"))
                if self.is_catalogue
                else "\n\n".join(own.values()),
                markdown=False,
                suffix=".json" if self.is_catalogue else "",
                language=code,
            )
            for own, code in zip(self.lines, (self.code, "en"), strict=True)
        )
        return a, b

    def place(self, side: int, span: Span) -> tuple[int, Span]:
        """The line in which a span of a document starts, and its place in that line."""
        row, column = self.documents[side].position(span[0])
        return list(self.lines[side])[row // 2], (column - 1, column - 1 + span[1] - span[0])

    def places(self, finding: Finding) -> Iterator[tuple[int, int, Span]]:
        """The same with the side. A conflict or a move lies on both, and anything else on one."""
        for side, span in enumerate(finding.spans):
            if side == finding.side or finding.group in ("conflict", "moved"):
                yield side, *self.place(side, span)


def names_in(english: str, spanish: str) -> list[str]:
    """A name is a capitalised phrase that the Spanish translation has too."""
    return [name for name in _NAME.findall(english) if name in _NAME.findall(spanish)]


def damage(document: Parallel, names: list[str], seed: str) -> Parallel:
    """Do every kind of damage that a document allows, each to a line of its own."""
    generator = random.Random(seed)
    untouched = generator.sample(list(document.lines[0]), len(document.lines[0]))
    for kind in EDITS * EDITS_IN_A_DOCUMENT:
        needs_english = kind in ("opposite", "phrase") or (
            kind == "negation" and document.code not in _NEGATIONS
        )
        side = ENGLISH if needs_english else generator.randrange(2)
        for line in untouched:
            old = document.lines[side][line]
            new = _edited(kind, old, "en" if side else document.code, names, generator)
            if new != old:
                start = Prefix.similarity(old, new)
                changed = start, len(new) - Postfix.similarity(old[start:], new[start:])
                document.lines[side][line], document.errors[line] = (
                    new,
                    [Error(kind, side, changed)],
                )
                untouched.remove(line)
                break
    for kind, line in zip(
        ("deletion", "move"), untouched * (not document.is_catalogue), strict=False
    ):
        side = generator.randrange(2)
        order, text = list(document.lines[side]), document.lines[side].pop(line)
        if kind == "move":
            items, origin = list(document.lines[side].items()), order.index(line)
            places = [at for at in range(len(order)) if abs(at - origin) >= SHORTEST_MOVE]
            items.insert(generator.choice(places), (line, text))
            document.lines[side].clear()
            document.lines[side].update(items)
        document.errors[line] = [Error(kind, side)]
    return document


def _edited(kind: str, text: str, code: str, names: list[str], generator: random.Random) -> str:
    match kind:
        case "number" if numbers := list(_NUMBER.finditer(text)):
            number = generator.choice(numbers)
            at = generator.choice([at for at in range(*number.span()) if text[at].isdigit()])
            return text[:at] + generator.choice("123456789".replace(text[at], "")) + text[at + 1 :]
        case "negation":
            # Take out a negation or, failing that, put one in.
            for pattern, replacement in _NEGATIONS[code]:
                if pattern.search(text):
                    return pattern.sub(replacement, text, count=1)
        case "name" if own := [name for name in _NAME.findall(text) if name in names]:
            others = [name for name in names if name not in text] or own[:1]
            return text.replace(own[0], generator.choice(others), 1)
        case "opposite":
            return _HAS_OPPOSITE.sub(lambda word: _OPPOSITES[word[0]], text, count=1)
        case "clause" | "phrase":
            return (_LAST_CLAUSE if kind == "clause" else _LAST_PHRASE).sub("", text)
    return text
