"""What has a partner once the sentences are read, and where the rest would go."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from xentail.documents import Document
from xentail.documents.tree import Block
from xentail.sync.checks import Counterparts
from xentail.sync.findings import Documents
from xentail.sync.meaning import SentenceLink
from xentail.sync.ordering import in_order
from xentail.sync.pairing import Pairing

Edge = tuple[Block, Block]

_WORD = re.compile(r"\w\w|[^\W\0-\x7f]")
_REST_OF_THE_LINE = re.compile(r"[ \t]*(?:\r\n?|\n)")


class Partners:
    """Joins the pairs of blocks with the links between sentences.

    Attributes:
        groups: The sets of leaves that render each other.
        group_of: For each side, the group of each leaf that has one.
        link_of: For each side, the link of each sentence that has one.
        links: In A's order. Those outside the longest run in order are `moved`.
        moved: The groups that B has in another place than A.
    """

    def __init__(self, documents: Documents, pairing: Pairing, links: Sequence[SentenceLink]):
        self.documents = documents
        self.group_of: tuple[dict[Block, Counterparts], dict[Block, Counterparts]] = ({}, {})
        self._first_edge: dict[Counterparts, Edge] = {}
        for edge in self._edges(pairing, links):
            self._join(edge)
        self.groups = sorted(self._first_edge, key=lambda group: self._first_edge[group][0].start)
        for group in self.groups:
            for leaves in group.leaves:
                leaves.sort(key=lambda leaf: leaf.start)
        # The order of keyed entries means nothing.
        ordered = [group for group in self.groups if group.leaves[0][0].kind != "entry"]
        kept = in_order([self._first_edge[group][1].start for group in ordered])
        self.moved = {group for at, group in enumerate(ordered) if at not in kept}
        self.links = self._with_moves(sorted(links))
        self.link_of = [
            {number: link for link in self.links for number in link[:2][side]} for side in (0, 1)
        ]
        self._in_place = [
            sorted(number for number, link in own.items() if not self.is_moved_alone(link))
            for own in self.link_of
        ]
        unmoved = [self._first_edge[group] for group in self.groups if group not in self.moved]
        self._anchors = {
            (side, are_entries): sorted(
                (edge for edge in unmoved if (edge[0].kind == "entry") == are_entries),
                key=lambda edge: edge[side].start,
            )
            for side in (0, 1)
            for are_entries in (False, True)
        }

    def _edges(self, pairing: Pairing, links: Sequence[SentenceLink]) -> Iterator[Edge]:
        a, b = self.documents
        linked = dict.fromkeys(
            (a.leaf_of(i), b.leaf_of(j))
            for link in links
            for i, j in (*((i, link.b[0]) for i in link.a), *((link.a[0], j) for j in link.b))
        )
        for ours, theirs in pairing.leaves:
            # Paragraphs in which no sentence renders another only stood in the same place.
            prose = a.prose_of(a.sentences_of(ours)), b.prose_of(b.sentences_of(theirs))
            is_prose = all(map(has_words, prose))
            is_free = is_prose and ours.kind == "paragraph" and not enclosing(ours, "cell")
            if not is_free or (ours, theirs) in linked:
                yield ours, theirs
        passage_of = {leaf: at for at, passage in enumerate(pairing.passages) for leaf in passage.a}
        passage_of |= {
            leaf: at for at, passage in enumerate(pairing.passages) for leaf in passage.b
        }
        for ours, theirs in linked:
            is_settled = ours in self.group_of[0] and theirs in self.group_of[1]
            if not is_settled or passage_of.get(ours, -1) == passage_of.get(theirs):
                yield ours, theirs

    def _join(self, edge: Edge) -> None:
        found = [own[leaf] for own, leaf in zip(self.group_of, edge, strict=True) if leaf in own]
        if not found:
            found = [Counterparts(self.documents, ([], []))]
            self._first_edge[found[0]] = edge
        group, other = found[0], found[-1]
        if other is not group:
            del self._first_edge[other]
        for side, own in enumerate(self.group_of):
            for leaf in (edge[side], *(other.leaves[side] if other is not group else ())):
                if own.get(leaf) is not group:
                    own[leaf] = group
                    group.leaves[side].append(leaf)

    def _with_moves(self, links: list[SentenceLink]) -> list[SentenceLink]:
        leaves = [self.documents[0].leaf_of(link.a[0]) for link in links]
        moved = [self.group_of[0].get(leaf) in self.moved for leaf in leaves]
        ordered = [at for at, leaf in enumerate(leaves) if leaf.kind != "entry" and not moved[at]]
        kept = in_order([links[at].b[0] for at in ordered])
        for position, at in enumerate(ordered):
            moved[at] = position not in kept
        return [link._replace(moved=flag) for link, flag in zip(links, moved, strict=True)]

    def place_of_sentence(self, side: int, number: int) -> int:
        """In the other document: the start of a sentence's partner, or where one would go."""
        document, other = self.documents[side], self.documents[1 - side]
        links, leaf = self.link_of[side], document.leaf_of(number)
        if number in links:
            return other.sentences[links[number][:2][1 - side][0]].start
        at = bisect_left(self._in_place[side], number)
        for near in self._in_place[side][max(at - 1, 0) : at + 1]:
            if document.leaf_of(near) is leaf:
                return other.span_of(links[near][:2][1 - side])[near < number]
        if group := self.group_of[side].get(leaf):
            return group.span(1 - side)[0]
        return self.place_of_block(side, leaf)

    def is_moved_alone(self, link: SentenceLink) -> bool:
        """Whether a link has moved, and not with its block."""
        group = self.group_of[0].get(self.documents[0].leaf_of(link.a[0]))
        return link.moved and group not in self.moved

    def place_of_block(self, side: int, block: Block) -> int:
        """In the other document: the offset between two blocks at which this one belongs."""
        other = self.documents[1 - side]
        anchors = self._anchors[side, block.kind == "entry"]
        at = bisect_left(anchors, block.start, key=lambda edge: edge[side].start)
        before, after = anchors[at - 1] if at else None, anchors[at] if at < len(anchors) else None
        if block.kind == "section" and after and after[1 - side].kind == "heading":
            return _start_of(other, _level_with(after[1 - side], block))
        for holder in block.ancestors():
            if before and before[side].start >= holder.start:
                return _end_of(other, _level_with(before[1 - side], block))
            if after and after[side].end <= holder.end:
                return _start_of(other, _level_with(after[1 - side], block))
        return 0 if block.kind == "entry" else len(other.text)


def has_words(prose: str) -> bool:
    """Single letters, as in a diagram, are nothing that a model can read."""
    return bool(_WORD.search(prose))


def enclosing(block: Block, kind: str) -> Block | None:
    """The block itself or its nearest ancestor, if one is of that kind."""
    return next((part for part in (block, *block.ancestors()) if part.kind == kind), None)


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
    return block.start if document.text[line_start : block.start].strip() else line_start


def _end_of(document: Document, block: Block) -> int:
    rest = _REST_OF_THE_LINE.match(document.text, block.end)
    return rest.end() if rest else block.end
