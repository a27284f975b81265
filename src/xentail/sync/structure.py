"""Whole blocks that one document lacks, or has in another place. Each is one finding."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment
from xentail.sync.findings import Documents, Finding, on_side
from xentail.sync.units import Unit

LONGEST_NAME = 40
LONGEST_PASSAGE = 5000
"""In characters. Every lone conflict in a passage quotes the other side's, up to this length."""
_KINDS = {"code": "code-block", "box": "paragraph", "heading": "sentence"}


def missing_blocks(
    alignment: Alignment, omissions: Sequence[Finding], side: int
) -> Iterator[Finding]:
    """The largest blocks of one side in which nothing has a partner, and its missing columns."""
    document = alignment.documents[side]
    whole = (found for found in omissions if found.side == side and found.kind == "sentence")
    omitted = {document.sentences_at(found.span)[0]: found for found in whole}
    in_place = {pair[side] for pair in alignment.pairs}
    missing: dict[Block, bool] = {}
    for unit in alignment.units[side]:
        if any(leaf in alignment.group_of[side] for leaf in unit.leaves):
            continue
        gaps = [omitted[number] for number in unit.sentences if number in omitted]
        if unit.role == "label":
            # A box has a title by default, which translators must spell out to translate it.
            missing[unit.block] = False
        elif unit not in in_place and _is_surely_missing(unit, alignment):
            missing[unit.block] = unit.block.state != "optional"
        elif len(gaps) == len(unit.sentences):
            missing[unit.block] = any(gap.sure for gap in gaps)
    for block in largest_blocks(document.root, missing.get):
        if block.kind == "label":
            continue
        at = alignment.place_of_block(side, block)
        sure = any(missing.get(part) for part in block.walk())
        spans = on_side(side, block_span(document, block), (at, at))
        yield Finding(_kind(document, block), spans, sure, side)
    yield from _missing_columns(alignment, side)


def _is_surely_missing(unit: Unit, alignment: Alignment) -> bool:
    """Whether structure alone shows it, even if the page says the same elsewhere."""
    if unit.role in ("code", "entry"):
        return True
    return alignment.is_parallel and unit not in alignment.mergeable


def largest_blocks(root: Block, verdict: Callable[[Block], bool | None]) -> list[Block]:
    """The outermost blocks below `root` that consist only of blocks with a verdict."""

    def visit(block: Block) -> tuple[bool, list[Block]]:
        if verdict(block) is not None:
            return True, [block]
        parts = list(map(visit, block.children))
        is_whole = bool(parts) and all(whole for whole, _ in parts)
        if is_whole and block is not root and not (block.kind == "list" and len(parts) == 1):
            return True, [block]
        return is_whole, [found for _, blocks in parts for found in blocks]

    return visit(root)[1]


def block_span(document: Document, block: Block) -> Span:
    """That of a block, or of its sentence if that is all it holds."""
    leaves = block.leaves()
    sentences = document.sentences_of(block)
    is_one_sentence = len(leaves) == len(sentences) == 1 and block.kind in ("paragraph", "item")
    if is_one_sentence and not leaves[0].verbatim:
        return document.span_of(sentences)
    return block.start, block.end


def _kind(document: Document, block: Block) -> str:
    if block.kind == "paragraph" and len(document.sentences_of(block)) == 1:
        return "sentence"
    return _KINDS.get(block.kind, block.kind)


def _missing_columns(alignment: Alignment, side: int) -> Iterator[Finding]:
    numbers, seen = _numbers_in_tables([alignment.documents[side]]), set()
    for cell, other_row in alignment.lone_cells(side):
        column = cell.enclosing("table"), numbers[cell]
        if column not in seen and any(leaf.text for leaf in cell.walk()):
            seen.add(column)
            spans = on_side(side, (cell.start, cell.end), (other_row.start, other_row.start))
            yield Finding("column", spans, True, side)


def _numbers_in_tables(documents: Iterable[Document]) -> dict[Block, int]:
    """Of each row in its table, and of each cell in its row, from 1."""
    holders = (
        own for side in documents for own in side.root.walk() if own.kind in ("table", "row")
    )
    return {part: number for own in holders for number, part in enumerate(own.children, 1)}


def moved_blocks(alignment: Alignment) -> Iterator[Finding]:
    """The largest blocks of A that B has elsewhere, and then single sentences."""
    a, b = alignment.documents
    moved = {leaf: True for group in alignment.moved for leaf in group.leaves[0]}
    # What B lacks of a section doesn't keep the rest from being one move.
    moved |= {leaf: False for leaf in a.leaves if leaf not in alignment.group_of[0]}
    for block in largest_blocks(a.root, moved.get) if alignment.moved else ():
        groups = [alignment.group_of[0][leaf] for leaf in block.walk() if moved.get(leaf)]
        if not groups:
            continue
        leaves = [leaf for group in groups for leaf in group.leaves[1]]
        there = min(leaf.start for leaf in leaves), max(leaf.end for leaf in leaves)
        yield Finding(
            "moved",
            (block_span(a, block), there),
            True,
            moved_block=_kind(a, block),
            belongs_at=alignment.place_of_block(0, block),
        )
    belongs_at = b.sentences[0].start if b.sentences else 0
    for link in alignment.links if alignment.moved_alone else ():
        spans = a.span_of(link.sides[0]), b.span_of(link.sides[1])
        if link in alignment.moved_alone:
            yield Finding("moved", spans, True, moved_block="sentence", belongs_at=belongs_at)
        elif not alignment.is_moved(link):
            belongs_at = spans[1][1]


def located(documents: Documents, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Each finding with its row and column, or its key."""
    numbers = _numbers_in_tables(documents)
    # The cases of a message share the text around them.
    distinct = {
        (own.kind, own.span if own.is_lone else own.spans, own.side, own.where): own
        for own in findings
    }
    for finding in distinct.values():
        document = documents[finding.side]
        leaf = document.leaf_at(finding.span[0])
        if leaf and not finding.where and finding.kind not in ("row", "table", "column", "moved"):
            finding = replace(finding, where=_where(document, leaf, numbers))
        start, end = finding.other_span
        if finding.is_lone and end - start > LONGEST_PASSAGE:
            spans = on_side(finding.side, finding.span, (start, start + LONGEST_PASSAGE))
            finding = replace(finding, spans=spans)
        yield finding


def _where(document: Document, leaf: Block, numbers: Mapping[Block, int]) -> str:
    if leaf.kind == "entry":
        # A message of gettext is its own key.
        return "" if document.format.is_keyed_by_source else f"key {_shortened(leaf.key)}"
    cell = leaf.enclosing("cell")
    if not (cell and (row := cell.parent) and row.parent):
        return ""
    headers = row.parent.children[0].children[numbers[cell] - 1 : numbers[cell]]

    def name(cells: Sequence[Block], number: int) -> str:
        prose = document.prose_of(document.sentences_of(cells[0])) if cells else ""
        return f'"{_shortened(prose)}"' if prose else str(number)

    return f"row {name(row.children, numbers[row])}, column {name(headers, numbers[cell])}"


def _shortened(name: str) -> str:
    return name if len(name) <= 2 * LONGEST_NAME else f"{name[:LONGEST_NAME]}..."
