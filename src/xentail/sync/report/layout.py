"""Two documents as rows, with partners level with each other and findings marked."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

import numpy as np

from xentail.documents import Document
from xentail.documents.fragment import Fragment
from xentail.documents.tree import Block
from xentail.sync.findings import GROUPS
from xentail.sync.report.notices import GRADES, Notice
from xentail.sync.results import Comparison

LONGEST_TARGET = 120


class Mark(NamedTuple):
    style: str = ""
    title: str = ""


@dataclass(eq=False)
class Shown:
    """A sentence, or a code block, picture or cell that has none."""

    leaf: Block
    text: Fragment
    kind: str
    line: int
    marks: list[tuple[int, int, Mark]] = field(default_factory=list)

    @property
    def pieces(self) -> list[tuple[Mark, str]]:
        """Its text, cut wherever its marking changes."""
        if not self.marks:
            return [(Mark(), self.text.text)]
        marks = [Mark()] * len(self.text)
        for start, end, mark in self.marks:
            first, last = np.searchsorted(self.text.sources[:, 0], (start, end))
            marks[first:last] = [mark] * (last - first)
        runs = groupby(zip(marks, self.text.text, strict=True), lambda pair: pair[0])
        return [(mark, "".join(letter for _, letter in run)) for mark, run in runs]


class Note(NamedTuple):
    style: str
    label: str
    message: str


@dataclass(eq=False)
class Row:
    sides: tuple[list[Shown], list[Shown]]
    starts_block: bool = True
    notes: tuple[list[Note], list[Note]] = field(default_factory=lambda: ([], []))
    grades: set[str] = field(default_factory=set)

    @property
    def grade(self) -> str:
        """The gravest of its findings: one of `GRADES`, or `same` for none."""
        return next((name for name in GRADES if name in self.grades), "same")


def page_rows(comparison: Comparison, listed: Sequence[Notice]) -> list[Row]:
    """In A's order. What only B has follows the row that precedes it in B."""
    shown = [list(_shown(document)) for document in comparison.documents]
    rows = _with_table_rows(list(_rows(comparison, shown)))
    row_of = {part: row for row in rows for side in row.sides for part in side}
    for parts in shown:
        parts.sort(key=lambda part: part.text.span()[0])
    starts = [[part.text.span()[0] for part in side] for side in shown]

    def touched(side: int, start: int, end: int) -> list[Shown]:
        first = max(bisect_right(starts[side], start) - 1, 0)
        near = shown[side][first : bisect_right(starts[side], end - 1) or 1]
        return [part for part in near if part.text.span()[1] > start] or near[:1]

    for notice in sorted(listed, key=lambda notice: notice.finding.sure):
        finding, level = notice.finding, notice.grade
        style = f"{_style(finding.kind)} {level}"
        is_two_sided = _style(finding.kind) in ("conflict", "outdated") and not finding.is_lone
        own: list[Shown] = []
        for side in (finding.side, 1 - finding.side)[: 1 + is_two_sided]:
            start, end = finding.spans[side]
            for part in touched(side, start, end) if start < end else ():
                own.append(part)
                row_of[part].grades.add(level)
                if finding.kind != "moved":
                    part.marks.append((start, end, Mark(style, finding.label)))
        for part in own[:1] or touched(1 - finding.side, *finding.other_span)[:1]:
            row_of[part].grades.add(level)
            side = 1 - finding.side if finding.kind in GROUPS["missing"] else finding.side or 1
            row_of[part].notes[side].append(Note(style, finding.label, _hint(notice)))
    return rows


def _style(kind: str) -> str:
    if kind in GROUPS["conflict"]:
        return "conflict"
    return "only" if kind in (*GROUPS["missing"], "untranslated") else kind


def _hint(notice: Notice) -> str:
    """What the marks don't show already."""
    finding = notice.finding
    if finding.kind in ("link", "outdated", "symbol") or finding.is_lone:
        return notice.message(with_paths=False)
    if finding.kind == "moved":
        assert notice.compared.comparison
        line = notice.compared.comparison.documents[1].position(finding.belongs_at)[0]
        return f"it stands at line {notice.place(1).line}, and belongs at line {line}"
    if finding.kind in GROUPS["missing"] and finding.kind != "words":
        return f"add at line {notice.place(1 - finding.side).line}"
    return finding.where


def _shown(document: Document) -> Iterator[Shown]:
    """The sentences, by their numbers, and then the leaves that have none."""
    for number, sentence in enumerate(document.sentences):
        text = Fragment(sentence.prose, sentence.sources)
        line = document.position(sentence.start)[0]
        yield Shown(document.leaf_of(number), text, sentence.kind, line)
    for leaf in document.leaves:
        if document.sentences_of(leaf):
            continue
        if leaf.text and leaf.text.strip():
            text = leaf.text[: len(leaf.text.text.rstrip())]
        elif leaf.verbatim:
            first = leaf.verbatim[0]
            text = Fragment.of(document.text[first.start : first.end][:LONGEST_TARGET], first.start)
        else:
            text = Fragment.of("∅", leaf.start)
        kind = "code" if leaf.kind == "code" else "cell" if leaf.enclosing("cell") else "picture"
        yield Shown(leaf, text, kind, document.position(text.span()[0])[0])


def _rows(comparison: Comparison, shown: list[list[Shown]]) -> Iterator[Row]:
    alignment, linked, moved = comparison.alignment, [], set()
    for link in alignment.links:
        a, b = ([own[n] for n in numbers] for own, numbers in zip(shown, link.sides, strict=True))
        linked.append(Row((a, b)))
        moved |= {linked[-1]} if alignment.is_moved(link) else set()
    taken = {part for row in linked for side in row.sides for part in side}
    loose: dict[Block, list[Shown]] = defaultdict(list)
    for part in (part for side in shown for part in side if part not in taken):
        loose[part.leaf].append(part)
    with_links = {part.leaf for part in taken}
    for ours, theirs in (group.leaves for group in alignment.groups):
        if with_links.isdisjoint((*ours, *theirs)):
            a, b = ([part for leaf in side for part in loose[leaf]] for side in (ours, theirs))
            linked.append(Row((a, b)))
    row_of = {part: row for row in linked for side in row.sides for part in side}
    in_order = [sorted(side, key=lambda part: part.text.span()[0]) for side in shown]
    lone_after: dict[Shown | None, list[Shown]] = defaultdict(list)
    anchor = latest = None
    for part in in_order[1]:
        if part in row_of:
            latest = row_of[part]
            anchor = anchor if latest in moved else latest.sides[0][0]
        elif latest and latest.sides[1][0].leaf.enclosing("section") is part.leaf.enclosing(
            "section"
        ):
            lone_after[latest.sides[0][0]].append(part)
        else:
            lone_after[anchor].append(part)
    yield from (Row(([], [lone])) for lone in lone_after[None])
    for part in in_order[0]:
        if part not in row_of:
            yield Row(([part], []))
        elif row_of[part].sides[0][0] is part:
            yield row_of[part]
            yield from (Row(([], [lone])) for lone in lone_after[part])


def _with_table_rows(rows: list[Row]) -> list[Row]:
    """The cells of a table's row share one row, and a rule starts each block."""
    joined: list[Row] = []
    previous = None
    for row in rows:
        leaf = (row.sides[0] or row.sides[1])[0].leaf
        block = leaf.enclosing("row") or leaf
        if block is previous and block.kind == "row":
            for side, parts in zip(joined[-1].sides, row.sides, strict=True):
                side += parts
        else:
            row.starts_block = block is not previous
            joined.append(row)
        previous = block
    return joined
