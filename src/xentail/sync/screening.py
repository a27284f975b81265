"""Which earlier versions need no parsing, since the translation plainly followed every edit."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain, pairwise

from rapidfuzz.distance import OSA, Levenshtein

from xentail.documents import Document
from xentail.sync.alignment import Alignment
from xentail.sync.revisions import Statement, statements

SLIPS = 2
"""A word within so many slips of another may be its mended typo."""

_TOKEN = re.compile(r"\w+|\S")


@dataclass
class _Difference:
    removed: Counter[str] = field(default_factory=Counter)
    added: Counter[str] = field(default_factory=Counter)


class Tokens:
    """A document as written. A token belongs to the statement that it is in, or was before."""

    def __init__(self, document: Document):
        self.text, self.holds_both = document.text, bool(document.format.read_catalogues)
        self.statements = {leaf: statements(document, leaf) for leaf in document.leaves}
        self.ordered = sorted(chain(*self.statements.values()), key=lambda part: part.span)
        self.ends = [part.span[1] for part in self.ordered]
        tokens = list(_TOKEN.finditer(self.text))
        self.tokens = [token[0] for token in tokens]
        self.starts = [*(token.start() for token in tokens), len(self.text)]

    def differences(self, old: str) -> dict[Statement | None, _Difference]:
        before = _TOKEN.findall(old)
        found: dict[Statement | None, _Difference] = defaultdict(_Difference)
        for step in Levenshtein.editops(before, self.tokens, score_hint=64):
            offset = self.starts[step.dest_pos]
            at = (bisect_left if self.holds_both else bisect_right)(self.ends, offset)
            part = self.ordered[at] if at < len(self.ends) else None
            is_inside = part and part.span[0] <= offset
            if is_inside or not self.holds_both:
                own = found[part if is_inside or step.tag == "delete" else None]
                own.removed.update([before[step.src_pos]] if step.tag != "insert" else [])
                own.added.update([self.tokens[step.dest_pos]] if step.tag != "delete" else [])
        return found


class Screen:
    """Sets the tokens of two documents against those that they had. In doubt it says no."""

    def __init__(self, alignment: Alignment):
        self.source, self.translation = map(Tokens, alignment.documents)
        self.partners: dict[Statement | None, Statement | None] = {None: None}
        for ours, theirs in alignment.leaves:
            sides = self.source.statements[ours], self.translation.statements[theirs]
            if len(sides[0]) == len(sides[1]):
                self.partners.update(zip(*sides, strict=True))
        paired = set(self.partners.values())
        neighbours = (own for own in pairwise(self.translation.ordered) if not paired >= {*own})
        self.beside_a_lone = {part for own in neighbours for part in own}
        """What the source dropped there may pass for a part of its neighbour's rewording."""

    def is_followed(self, source: str, translation: str) -> bool:
        """Whether the translation has changed wherever the source has, since these versions."""
        answers = self.translation.differences(translation)
        for part, edit in self.source.differences(source).items():
            partner = self.partners.get(part)
            if part not in self.partners or partner not in answers:
                return False
            answer = answers[partner]
            if edit.removed and partner in self.beside_a_lone:
                return False
            if edit == answer:
                continue
            if not (part and partner) or part.neutral != partner.neutral:
                return False
            is_kept = self.source.text[slice(*part.span)] in source
            if is_kept != (self.translation.text[slice(*partner.span)] in translation):
                return False
            if is_kept and not edit.added and not answer.added:
                continue  # Both have lost what came before it.
            new = (answer.added - answer.removed - edit.added).keys() & partner.prose_words.keys()
            if is_kept or not any(
                all(OSA.distance(word.lower(), old.lower()) > SLIPS for old in answer.removed)
                for word in new
                if word.isalpha()
            ):
                return False
        return True
