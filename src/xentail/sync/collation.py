"""Lists that each language sorts by its own alphabet, where a place says nothing of a partner."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby

import numpy as np
from rapidfuzz.distance import Indel, LCSseq
from rapidfuzz.process import cdist

from xentail.documents.fragment import Span
from xentail.documents.tree import Block, holding
from xentail.sync.ordering import MOST_CELLS, in_order
from xentail.sync.units import KNOWN, Scorer, Unit, numbered, token_vectors
from xentail.text.words import bare

LAYOUTS = {
    "row": [(1, 1, 3), (0, 1, 4)],
    "item": [(0, 1, 3), (0, 2, 4)],
    "section": [(0, 1, 3)],
    "paragraph": [(0, 1, 3), (1, 1, 3), (0, 2, 4)],
}
"""How blocks of a kind make a list: how many are its header, how many make a member (two for a term
and its definition), and the fewest members."""
BEYOND_CHANCE = 5
"""Fewer members may be in order by chance, so some must also have their data in another place."""
IRREGULAR = 6
"""One member in so many may be out of order, as by an article, a digraph or a final `Other`."""
DISPLACED = 3
"""If so many members have their data elsewhere, one sorted side is enough: Japanese, for one,
sorts by readings that its text doesn't show."""
SAME_NAME, NAME_WEIGHT, CLEAR, TIE = 0.8, 2.0, 0.5, 0.01
"""Names so alike outweigh equal data, which scores 1. A pair is sure if it leads by `CLEAR`."""

_NAME = re.compile(r"[^\W\d_][^\d,.:;(，：（]{0,40}")
_DATUM = re.compile(r"[1-9]\d*|[\u2600-\u27bf\U0001f300-\U0001faff]")


class Member(Unit):
    """Of a list. Its block only holds the blocks that it consists of."""

    @cached_property
    def name(self) -> str:
        """Its first words."""
        found = (_NAME.search(self.document.sentences[number].prose) for number in self.sentences)
        return next((own[0].strip().lower() for own in found if own), "")

    @cached_property
    def data(self) -> str:
        """Leaf by leaf, what a translation keeps: figures, signs, code and the ends of links."""
        kept = (
            _DATUM.findall(leaf.text.text if leaf.text else "")
            + [item.value.rstrip("/").rpartition("/")[2] for item in leaf.verbatim]
            for leaf in self.leaves
        )
        return repr(list(map(sorted, kept)))


def mend_sorted_lists(scorer: Scorer, partner: dict[int, int]) -> list[tuple[int, Span]]:
    """Pair the members of such lists again, by their content alone.

    Args:
        scorer: With the units of both documents.
        partner: For each unit of A the number of its partner in B. It is changed in place.

    Returns:
        The side and span of each member whose content doesn't show which its partner is.
    """
    if not partner or len({side[0].document.language for side in scorer.units}) == 1:
        return []
    mender = _Mender(scorer, partner)
    guessed = (guess for a, b in mender.sorted_lists() for guess in mender.pair(a, b))
    return [(side, (member.block.start, member.block.end)) for side, member in guessed]


class _Mender:
    def __init__(self, scorer: Scorer, partner: dict[int, int]):
        self.scorer, self.partner = scorer, partner
        self.row_of = {j: i for i, j in partner.items()}
        self.numbers = {unit.block: at for side in scorer.units for at, unit in enumerate(side)}

    def sorted_lists(self) -> Iterator[tuple[list[Member], list[Member]]]:
        """Outer lists come first, since their pairs show which inner lists go together."""
        documents = [side[0].document for side in self.scorer.units]
        ours, theirs = (list(_siblings(document.root)) for document in documents)
        list_of = {(b.kind, self._units(b)[0]): at for at, own in enumerate(theirs) for b in own}
        for blocks in ours:
            keys = ((own.kind, self.partner.get(self._units(own)[0], -1)) for own in blocks)
            for other, _ in Counter(list_of[key] for key in keys if key in list_of).most_common(1):
                for header, size, fewest in LAYOUTS[blocks[0].kind]:
                    a, b = (
                        [Member(document, holding("box", own[at : at + size])) for at in starts]
                        for document, own in zip(documents, (blocks, theirs[other]), strict=True)
                        for starts in [range(header, len(own), size)]
                    )
                    if min(len(a), len(b)) >= fewest and _are_sorted_apart(a, b):
                        yield a, b
                        break

    def _units(self, block: Block) -> list[int]:
        return [self.numbers[part] for part in block.walk() if part in self.numbers]

    def pair(self, a: list[Member], b: list[Member]) -> list[tuple[int, Member]]:
        """Gives the members that are guessed, each with its side."""
        opened = {self._units(own.block)[0]: own for own in b}
        present = {own: opened.get(self.partner.get(self._units(own.block)[0], -1)) for own in a}
        namesakes = [(own, its) for own, its in present.items() if its and own.name == its.name]
        sure = set(chain(*namesakes))
        a, b = ([own for own in side if own not in sure] for side in (a, b))
        if 0 < len(a) * len(b) <= MOST_CELLS:
            for pair in namesakes:
                self._link(*pair)
            scores, preference = _likeness(a, b), np.zeros((len(a), len(b)))
            for row, own in zip(preference, a, strict=True):
                if (its := present[own]) and its in b:
                    is_known = self.scorer.known[0][self._units(own.block)[0]]
                    row[b.index(its)] = KNOWN if is_known else TIE
            for i, j in _best_first(scores + preference):
                self._link(a[i], b[j])
                rivals = np.r_[np.delete(scores[i], j), np.delete(scores[:, j], i)]
                if (scores[i, j] >= rivals + CLEAR).all():
                    scores[i] = scores[:, j] = -np.inf
                    sure |= {a[i], b[j]}
        # What is left over is surely missing once the whole other side is sure.
        if sure.issuperset(a) or sure.issuperset(b):
            return []
        return [(side, own) for side in (0, 1) for own in (a, b)[side] if own not in sure]

    def _link(self, ours: Member, theirs: Member) -> None:
        rows, columns = self._units(ours.block), self._units(theirs.block)
        for i in (*rows, *(self.row_of.get(j, -1) for j in columns)):
            self.row_of.pop(self.partner.pop(i, -1), None)
        for i, j in self.scorer.pairs(rows, columns):
            self.partner[i], self.row_of[j] = j, i


def _siblings(root: Block) -> Iterator[list[Block]]:
    for block in root.walk():
        for kind, run in groupby(block.children, lambda child: child.kind):
            if kind in LAYOUTS and len(blocks := list(run)) > 2 and not block.enclosing("row"):
                yield blocks


def _are_sorted_apart(a: Sequence[Member], b: Sequence[Member]) -> bool:
    are_sorted = [_is_sorted([member.name for member in side]) for side in (a, b)]
    if not any(are_sorted):
        return False
    ours, theirs = ([member.data for member in side] for side in (a, b))
    displaced = (Counter(ours) & Counter(theirs)).total() - LCSseq.similarity(ours, theirs)
    if all(are_sorted):
        return displaced > 0 or min(len(a), len(b)) >= BEYOND_CHANCE
    return displaced >= DISPLACED


def _is_sorted(names: list[str]) -> bool:
    """Without accents, or as in GB 18030: accented letters after `z`, and Chinese by pinyin."""
    runs = in_order(names, bare), in_order(names, lambda name: name.encode("gb18030"))
    return len(names) - max(map(len, runs)) <= len(names) // IRREGULAR


def _likeness(a: Sequence[Member], b: Sequence[Member]) -> np.ndarray:
    names = ([bare(member.name) for member in side] for side in (a, b))
    alike = cdist(*names, scorer=Indel.normalized_similarity, score_cutoff=SAME_NAME)
    have_same_data = np.equal.outer(*numbered([own.data for own in side] for side in (a, b)))
    ours, theirs = token_vectors(a, b)
    return NAME_WEIGHT * alike + have_same_data + ours @ theirs.T


def _best_first(scores: np.ndarray) -> Iterator[tuple[int, int]]:
    """Cells that share no row or column."""
    rows, columns = (set(range(size)) for size in scores.shape)
    for cell in np.argsort(-scores, axis=None, kind="stable").tolist():
        i, j = divmod(cell, scores.shape[1])
        if i in rows and j in columns:
            rows.remove(i)
            columns.remove(j)
            yield i, j
