"""Which blocks and sentences of two documents translate each other, and where the rest would go."""

import re
from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, product
from operator import add
from typing import NamedTuple, Self

from xentail.documents import Document
from xentail.documents.tree import Block
from xentail.sync.checks import Counterparts
from xentail.sync.findings import Documents, Spans, on_side, opposite
from xentail.sync.ordering import in_order
from xentail.sync.units import Unit

Edge = tuple[Block, Block]
Run = tuple[list[int], list[int]]
"""Sentences of A and of B, by their numbers in the documents."""

PARALLEL = 0.6
"""Documents with this share of their blocks paired have one structure."""

_WORD = re.compile(r"\w\w|[^\W\0-\x7f]")
_INDENT = re.compile(r"\s*+")
_REST_OF_THE_LINE = re.compile(r"[ \t]*(?:\r\n?|\n)")


class Passage(NamedTuple):
    """Leaves of A and of B that stand in the same place."""

    a: list[Block]
    b: list[Block]


@dataclass(eq=False)
class SentenceLink:
    """Sentences that translate each other."""

    sides: Run
    score: float = 1.0
    beside: Run = field(default_factory=lambda: ([], []))
    """Neighbours in the same passage that have no partner. The judge reads them with the link."""

    @classmethod
    def joining(cls, first: Self, second: Self) -> Self:
        """One link in place of two neighbours."""
        a, b = map(add, first.sides, second.sides)
        ours, theirs = map(add, first.beside, second.beside)
        return cls((a, b), max(first.score, second.score), (ours, theirs))


@dataclass(eq=False)
class Alignment:
    """`pair_blocks` fills in the blocks, and then a `Reader` the sentences.

    The cached properties follow from both, and are for use once both are done.
    """

    documents: Documents
    units: tuple[list[Unit], list[Unit]]
    pairs: list[tuple[Unit, Unit]] = field(default_factory=list)
    """One to one, in A's order."""
    leaves: list[Edge] = field(default_factory=list)
    """The same, with each pair of rows replaced by its pairs of cells."""
    passages: list[Passage] = field(default_factory=list)
    """The pairs of leaves, each with the neighbours that may have been split from it."""
    mergeable: set[Unit] = field(default_factory=set)
    """The unpaired units whose length suggests that they were split from a neighbour."""
    guessed: Spans = field(default_factory=lambda: Spans(()))
    """The members of sorted lists that might as well have another partner."""
    link_of: tuple[dict[int, SentenceLink], ...] = field(default_factory=lambda: ({}, {}))
    """For each side, the link of each sentence that has one."""

    @property
    def is_parallel(self) -> bool:
        """Whether the documents are so alike in structure that a lone block is surely missing."""
        return len(self.pairs) >= PARALLEL * min(map(len, self.units))

    @property
    def has_moves(self) -> bool:
        """Whether B has any of the paired blocks in another order."""
        starts = (theirs.block.start for _, theirs in self.pairs if theirs.role != "entry")
        return any(first > second for first, second in pairwise(starts))

    @property
    def links(self) -> list[SentenceLink]:
        """In A's order."""
        return sorted(set(self.link_of[0].values()), key=lambda link: link.sides[0])

    def sentences_in(self, leaves: Iterable[Iterable[Block]]) -> Run:
        """For each side, the numbers of the sentences in its leaves."""
        a, b = (
            [number for leaf in own for number in document.sentences_of(leaf)]
            for document, own in zip(self.documents, leaves, strict=True)
        )
        return a, b

    def add(self, link: SentenceLink) -> None:
        """In place of any links that its sentences had."""
        for own, numbers in zip(self.link_of, link.sides, strict=True):
            own.update(dict.fromkeys(numbers, link))

    def link_by_place(self, passages: Iterable[Passage]) -> None:
        """Link each passage sentence by sentence if both sides have as many, and else whole."""
        for a, b in map(self.sentences_in, passages):
            if len(a) == len(b):
                for i, j in zip(a, b, strict=True):
                    self.add(SentenceLink(([i], [j])))
            elif a and b:
                self.add(SentenceLink((a, b)))

    def join(self, link: SentenceLink, side: int, sentence: int) -> None:
        insort(link.sides[side], sentence)
        self.link_of[side][sentence] = link

    def partners(self, side: int, sentence: int) -> list[int]:
        link = self.link_of[side].get(sentence)
        return link.sides[opposite(side)] if link else []

    def without(self, links: Collection[SentenceLink]) -> Self:
        """A copy that lacks some links."""
        kept = ({n: link for n, link in own.items() if link not in links} for own in self.link_of)
        return replace(self, link_of=tuple(kept))

    def lone_cells(self, side: int) -> Iterator[Edge]:
        """Each cell that the partner of its row lacks, with that partner."""
        paired = {edge[side].enclosing("cell") for edge in self.leaves}
        for ours, theirs in (on_side(side, *pair) for pair in self.pairs):
            if ours.role == theirs.role == "row":
                cells = ours.block.children
                yield from ((cell, theirs.block) for cell in cells if cell not in paired)

    @cached_property
    def group_of(self) -> tuple[dict[Block, Counterparts], dict[Block, Counterparts]]:
        """For each side and each leaf with a partner, the leaves that translate each other."""
        groups: tuple[dict[Block, Counterparts], dict[Block, Counterparts]] = {}, {}

        def connect(edge: Edge) -> None:
            found = [own[leaf] for own, leaf in zip(groups, edge, strict=True) if leaf in own]
            group = found[0] if found else Counterparts(self.documents, ([], []))
            for side, own in enumerate(groups):
                absorbed = found[-1].leaves[side] if found and found[-1] is not group else ()
                for leaf in (edge[side], *absorbed):
                    if own.get(leaf) is not group:
                        own[leaf] = group
                        insort(group.leaves[side], leaf, key=lambda leaf: leaf.start)

        a, b = self.documents
        linked = dict.fromkeys(
            (a.leaf_of(i), b.leaf_of(j))
            for ours, theirs in (link.sides for link in self.links)
            for i, j in (*product(ours, theirs[:1]), *product(ours[:1], theirs))
        )
        for edge in self.leaves:
            if edge in linked or not self._is_running_prose(edge):
                connect(edge)
        place = {
            leaf: at for at, (ours, theirs) in enumerate(self.passages) for leaf in ours + theirs
        }
        for ours, theirs in linked:
            is_settled = ours in groups[0] and theirs in groups[1]
            if not is_settled or place.get(ours, -1) == place.get(theirs):
                connect((ours, theirs))
        return groups

    def _is_running_prose(self, edge: Edge) -> bool:
        """Such paragraphs only stood in the same place, unless their sentences are linked."""
        prose = map(Document.prose_of, self.documents, self.sentences_in(zip(edge)))
        is_paragraph = edge[0].kind == "paragraph" and not edge[0].enclosing("cell")
        return is_paragraph and all(map(has_words, prose))

    @cached_property
    def groups(self) -> list[Counterparts]:
        """In A's order."""
        groups = dict.fromkeys(self.group_of[0].values())
        return sorted(groups, key=lambda group: group.leaves[0][0].start)

    @cached_property
    def moved(self) -> set[Counterparts]:
        """The groups that B has in another place than A. The order of entries means nothing."""
        ordered = [group for group in self.groups if group.leaves[0][0].kind != "entry"]
        return set(ordered) - set(in_order(ordered, lambda group: group.leaves[1][0].start))

    @cached_property
    def moved_alone(self) -> set[SentenceLink]:
        """The links that are out of order, and did not move with their block."""
        leaves = {link: self.documents[0].leaf_of(link.sides[0][0]) for link in self.links}
        ordered = [
            link
            for link, leaf in leaves.items()
            if leaf.kind != "entry" and self.group_of[0].get(leaf) not in self.moved
        ]
        return set(ordered) - set(in_order(ordered, lambda link: link.sides[1][0]))

    def is_moved(self, link: SentenceLink) -> bool:
        """Alone, or with its block."""
        group = self.group_of[0].get(self.documents[0].leaf_of(link.sides[0][0]))
        return link in self.moved_alone or group in self.moved

    @cached_property
    def _in_place(self) -> list[list[int]]:
        return [sorted(n for n in own if own[n] not in self.moved_alone) for own in self.link_of]

    def place_of_sentence(self, side: int, number: int) -> int:
        """In the other document: the start of a sentence's partner, or where one would go."""
        document, other = on_side(side, *self.documents)
        if partners := self.partners(side, number):
            return other.sentences[partners[0]].start
        at, leaf = bisect_left(self._in_place[side], number), document.leaf_of(number)
        for near in self._in_place[side][max(at - 1, 0) : at + 1]:
            if document.leaf_of(near) is leaf:
                return other.span_of(self.partners(side, near))[near < number]
        if group := self.group_of[side].get(leaf):
            return group.span(opposite(side))[0]
        return self.place_of_block(side, leaf)

    @cached_property
    def _landmarks(self) -> dict[tuple[int, bool, bool], list[Passage]]:
        """Each group as one side sees it, by that side, whether it is of entries, and has moved."""
        found: dict[tuple[int, bool, bool], list[Passage]] = {}
        for side in (0, 1):
            for group in sorted(self.groups, key=lambda group: group.leaves[side][0].start):
                key = side, group.leaves[0][0].kind == "entry", group in self.moved
                found.setdefault(key, []).append(Passage(*on_side(side, *group.leaves)))
        return found

    def place_of_block(self, side: int, block: Block) -> int:
        """In the other document: the offset between two blocks at which this one belongs.

        That is beside the partner of its nearest neighbour. One that has moved counts only where
        none has stayed, as in a section that moved whole.
        """
        other = self.documents[opposite(side)]
        for holder, has_moved in product(block.ancestors(), (False, True)):
            near = self._landmarks.get((side, block.kind == "entry", has_moved), [])
            first, at, after, last = (
                bisect_left(near, offset, key=lambda passage: passage.a[0].start)
                for offset in (holder.start, block.start, block.end, holder.end)
            )
            following = near[after : after + (after < last or (first < at and not has_moved))]
            if block.kind == "section" and following and following[0].b[0].kind == "heading":
                return _start_of(other, _level_with(following[0].b[0], block))
            if first < at:
                return _end_of(other, _level_with(near[at - 1].b[-1], block))
            if after < last:
                return _start_of(other, _level_with(near[after].b[0], block))
        return 0 if block.kind == "entry" else len(other.text)


def has_words(prose: str) -> bool:
    """Single letters, as in a diagram, are nothing that a model can read."""
    return bool(_WORD.search(prose))


def _depth(block: Block) -> int:
    return sum(holder.kind != "section" for holder in block.ancestors())


def _level_with(leaf: Block, block: Block) -> Block:
    """The leaf, or the row, item, table or list around it, beside which `block` could stand."""
    depth = _depth(block)
    holders = {"row": "table", "item": "list", "cell": "row"}
    for part in (leaf, *leaf.ancestors()):
        holder = part.parent.kind if part.parent else ""
        fits = holder == holders.get(block.kind) or holder not in (*holders.values(), "cell")
        if fits and _depth(part) <= depth:
            return part
    return leaf


def _start_of(document: Document, block: Block) -> int:
    line_start = block.start - document.position(block.start)[1] + 1
    return line_start if _INDENT.fullmatch(document.text, line_start, block.start) else block.start


def _end_of(document: Document, block: Block) -> int:
    rest = _REST_OF_THE_LINE.match(document.text, block.end)
    return rest.end() if rest else block.end
