"""Which blocks of two documents stand for each other. This comes before any sentence is read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import log

import numpy as np

from xentail.documents.tree import Block
from xentail.neural import word_vectors
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.findings import Documents, on_side, opposite
from xentail.sync.meaning import Reader
from xentail.sync.ordering import MOST_CELLS, Pairs, best_path, in_order, ordered_pairs
from xentail.sync.units import MEANING, Scorer, Unit, units_of
from xentail.text.language import language_for

REENTRY = {"heading": 0.1, "block": 0.25, "inside": 0.35}
"""The cost of ending a gap before a heading, another block, or the rest of an item or box."""
MOVED, MOVED_PAIR, MOVED_RUN = 1.2, 0.3, 1.0
"""Blocks out of order are paired if one pair scores `MOVED`, and the run around it scores
`MOVED_RUN` after paying `MOVED_PAIR` for each pair."""
RESORTED, BETTER = 1.0, 0.5
"""A block leaves its partner for one that scores `RESORTED`, and `BETTER` more."""
LONGEST_SWAP, SWAPPED = 3, 0.2
"""Up to so many blocks changed places only if their words, less figures, score so much more."""
MERGED = 0.15
"""With no model: how much nearer, as a logarithm, a further block must bring two lengths."""
SAME_SIZE = 0.25
"""As a logarithm: how much the lengths of a moved section's blocks may differ."""


def pair_blocks(
    documents: Documents, reader: Reader | None = None, known: Mapping[Block, Block] | None = None
) -> Alignment:
    """Pair entries by key, and other blocks by their place, role and content.

    Args:
        documents: Both with their languages.
        reader: Adds what the blocks mean to the evidence, if it has a model.
        known: Units of A whose partners in B are settled.
    """
    return _Pairer(documents, reader, known or {}).pairing()


class _Pairer:
    def __init__(self, documents: Documents, reader: Reader | None, known: Mapping[Block, Block]):
        self.documents = documents
        self.reader = reader if reader and reader.understands_words else None
        self.result = Alignment(documents, (units_of(documents[0]), units_of(documents[1])))
        a, b = ([unit for unit in side if unit.role != "entry"] for side in self.result.units)
        self.units = a, b
        self.scorer = Scorer(a, b)
        numbers = {unit.block: number for number, unit in enumerate(b)}
        for i, unit in enumerate(a):
            if (partner := known.get(unit.block)) in numbers:
                self.scorer.known[0][i] = self.scorer.known[1][numbers[partner]] = i + 1
        self.reentry = np.array([_reentry(unit.block) for unit in a])
        self.columns: dict[tuple[Block | None, Block | None], Pairs] = {}

    def pairing(self) -> Alignment:
        a, b = self.units
        self._add_meaning()
        kept = ordered_pairs(np.arange(len(a)), np.arange(len(b)), self.scorer.scores, self.reentry)
        kept, moved = self._resorted(kept)
        moved += self._moved(kept + moved)
        moved += self._moved_sections(kept + moved) if not self.reader else []
        kept, moved = self._unswapped(kept, moved)
        entries = list(self._entries())
        self.result.has_moves = bool(moved)
        self.result.pairs = entries + [(a[i], b[j]) for i, j in sorted(kept + moved)]
        for ours, theirs in self.result.pairs:
            self.result.leaves += self._leaves(ours.block, theirs.block)
        groups = [([ours], [theirs]) for ours, theirs in entries]
        groups += [([a[i]], [b[j]]) for i, j in moved]
        for group in (*groups, *self._with_neighbours(kept, moved)):
            self.result.passages += self._passages(*group)
        return self.result

    def _add_meaning(self) -> None:
        free = [
            [
                unit
                for unit, known in zip(side, settled, strict=True)
                if unit.sentences and not known
            ]
            for side, settled in zip(self.units, self.scorer.known, strict=True)
        ]
        if not (self.reader and all(free)) or len(self.units[0]) == len(self.units[1]) == 1:
            return
        texts = [
            [document.sentences[number].prose for unit in side for number in unit.sentences]
            for document, side in zip(self.documents, free, strict=True)
        ]
        ours, theirs = map(_unit_vectors, self.units, free, texts, self._vectors(texts))
        self.scorer.meaning = ours, theirs, self.reader.backend.thresholds.cosines

    def _vectors(self, texts: Iterable[list[str]]) -> list[np.ndarray]:
        assert self.reader
        languages = (language_for(document.language or "") for document in self.documents)
        return self.reader.backend.vectors(*map(self.reader.backend.sentences, texts, languages))

    def _entries(self) -> Iterator[tuple[Unit, Unit]]:
        ours, theirs = (
            {unit.block.key: unit for unit in side if unit.role == "entry"}
            for side in self.result.units
        )
        return ((unit, theirs[key]) for key, unit in ours.items() if key in theirs)

    def _resorted(self, kept: Pairs) -> tuple[Pairs, Pairs]:
        """The pairs that stay, and those of blocks that have a far better partner elsewhere.

        Each language may sort a table by its own alphabet.
        """
        a, b = self.units
        if not kept or len(a) * len(b) > 4 * MOST_CELLS:
            return kept, []
        scores = self.scorer.scores(np.arange(len(a)), np.arange(len(b)))
        present = np.full(len(a), -np.inf), np.full(len(b), -np.inf)
        for i, j in kept:
            present[0][i] = present[1][j] = scores[i, j]
        best_row = scores.argmax(axis=0)
        better = {
            i: j
            for i, j in enumerate(scores.argmax(axis=1).tolist())
            if best_row[j] == i
            and np.isfinite(now := max(present[0][i], present[1][j]))
            and scores[i, j] >= max(RESORTED, now + BETTER)
        }
        taken = set(better.values())
        partner, row_of = dict(kept), {j: i for i, j in kept}
        for i, j in list(better.items()):
            # A likeness far away that would break two pairs, and mend no other, is chance.
            is_far = i in partner and j in row_of and abs(i - row_of[j]) > LONGEST_SWAP
            if is_far and row_of[j] not in better and partner[i] not in taken:
                taken.remove(better.pop(i))
        return [(i, j) for i, j in kept if i not in better and j not in taken], list(better.items())

    def _moved(self, kept: Pairs) -> Pairs:
        """Among the blocks left over, the runs that clearly translate each other."""
        free = [np.ones(len(side), bool) for side in self.units]
        for i, j in kept:
            free[0][i] = free[1][j] = False
        rows, columns = map(np.flatnonzero, free)
        if not 0 < len(rows) * len(columns) <= 4 * MOST_CELLS:
            return []
        scores = self.scorer.scores(rows, columns)
        moved: Pairs = []
        for row in np.argsort(-scores.max(axis=1), kind="stable"):
            i, j = rows[row], columns[scores[row].argmax()]
            if scores[row].max() >= MOVED and free[0][i] and free[1][j]:
                ours, theirs = _free_run(free[0], i), _free_run(free[1], j)
                paid = self.scorer.scores(ours, theirs) - MOVED_PAIR
                path = best_path(paid, self.reentry[ours])
                if sum(paid[cell] for cell in path) >= MOVED_RUN:
                    for down, across in path:
                        moved.append((int(ours[down]), int(theirs[across])))
                        free[0][ours[down]] = free[1][theirs[across]] = False
        return moved

    def _moved_sections(self, made: Pairs) -> Pairs:
        """With no model: sections that are left over whole, and are alike in every block's size."""
        shapes: list[dict[tuple, list[list[int]]]] = [defaultdict(list), defaultdict(list)]
        for side, units in enumerate(self.units):
            taken = {pair[side] for pair in made}
            starts = [number for number, unit in enumerate(units) if unit.role == "heading"]
            for start, end in pairwise([*starts, len(units)]):
                if end - start > 1 and taken.isdisjoint(range(start, end)):
                    shape = tuple((unit.role, len(unit.sentences)) for unit in units[start:end])
                    shapes[side][shape].append(list(range(start, end)))
        moved: Pairs = []
        for shape, [ours, *others] in shapes[0].items():
            if len(shapes[1][shape]) == 1 and not others:
                [theirs] = shapes[1][shape]
                stretch = self.scorer.lengths[0][ours] - self.scorer.lengths[1][theirs]
                if np.abs(stretch).max() <= SAME_SIZE:
                    moved += zip(ours, theirs, strict=True)
        return moved

    def _unswapped(self, kept: Pairs, moved: Pairs) -> tuple[Pairs, Pairs]:
        """Put back blocks that seem to have changed places only because their figures did."""
        taken = [{pair[side] for pair in kept + moved} for side in (0, 1)]
        ours, theirs = (
            {
                (unit.role, *unit.figures): at
                for at, unit in enumerate(units)
                if at not in own and unit.figures
            }
            for units, own in zip(self.units, taken, strict=True)
        )
        displaced = moved + [(i, theirs[key]) for key, i in ours.items() if key in theirs]
        partner = dict(kept + displaced)
        in_place = dict(zip(sorted(partner), sorted(partner.values()), strict=True))
        row_of = {j: i for i, j in in_place.items()}
        restored: dict[int, int] = {}
        for i, _ in displaced:
            cycle = [i]
            while (following := row_of[partner[cycle[-1]]]) != i and len(cycle) <= LONGEST_SWAP:
                cycle.append(following)
            if 1 < len(cycle) <= LONGEST_SWAP and self._only_figures_moved(cycle, in_place):
                restored |= {own: in_place[own] for own in cycle}
        if not restored:
            return kept, moved
        pairs = sorted((dict(kept + moved) | restored).items())
        kept = in_order(pairs, lambda pair: pair[1])
        return kept, sorted(set(pairs) - set(kept))

    def _only_figures_moved(self, cycle: list[int], in_place: Mapping[int, int]) -> bool:
        """Each block of the cycle is paired with what stands in the place of the next."""
        rows, columns = np.array(cycle), np.array([in_place[i] for i in cycle])
        if not all(self.units[0][i].figures for i in cycle):
            return False
        scores = self.scorer.scores(rows, columns, figures=False)
        if self.reader:
            ours, theirs = self._vectors(
                [re.sub(r"\d+", "1", units[at].text) for at in own]
                for units, own in zip(self.units, (rows, columns), strict=True)
            )
            scores += MEANING * ours @ theirs.T
        gain = np.roll(scores, -1, axis=1).diagonal() - scores.diagonal()
        return bool(gain.mean() < SWAPPED)

    def _with_neighbours(self, kept: Pairs, moved: Pairs) -> list[tuple[list[Unit], list[Unit]]]:
        """The pairs, grown by the unpaired prose beside them, and the gaps that both sides fill."""
        a, b = self.units
        taken = {a[i] for i, _ in kept + moved} | {b[j] for _, j in kept + moved}
        touched = {block for unit in taken for block in unit.block.ancestors()}
        groups = [([a[i]], [b[j]]) for i, j in kept]
        edges = [(-1, -1), *kept, (len(a), len(b))]
        filled_gaps = []
        for number, (before, after) in enumerate(pairwise(edges)):
            gap = [
                [unit for unit in side[start + 1 : end] if unit.is_prose and unit not in taken]
                for side, start, end in zip(self.units, before, after, strict=True)
            ]
            if all(gap):
                # Each side has something here, in another form: a list for a table, perhaps.
                self.result.mergeable.update(gap[0] + gap[1])
            if all(gap) and self.reader:
                filled_gaps.append((gap[0], gap[1]))
                continue
            for side in (0, 1):
                earlier = groups[number - 1] if number else None
                later = groups[number] if number < len(groups) else None
                rest = gap[side]
                first = self._joining(rest, earlier, side, touched)
                last = self._joining(rest[::-1], later, side, touched)[::-1]
                if self.reader and earlier and later and set(first) & set(last):
                    # Only reading can tell to which of the two they belong.
                    for ours, theirs, between in zip(earlier, later, gap, strict=True):
                        theirs[:0] = ours + between
                        ours.clear()
                    break
                if earlier:
                    earlier[side].extend(first)
                if later:
                    later[side][:0] = [unit for unit in last if unit not in first]
        return [group for group in groups if group[0]] + filled_gaps

    def _joining(
        self,
        loose: list[Unit],
        group: tuple[list[Unit], list[Unit]] | None,
        side: int,
        touched: set[Block],
    ) -> list[Unit]:
        """The first of the loose units, as far as they may be parts of a neighbouring paragraph."""
        if not (loose and group) or any(part[-1].role != "paragraph" for part in group):
            return []
        scale = (self.scorer.ratio, 1.0)
        own, other = (
            sum(len(unit.text) for unit in group[n]) * scale[n] for n in (side, opposite(side))
        )
        # Where only the other side stops in mid-sentence, its paragraphs are cut otherwise.
        ours, theirs = (part[-1].text[-1:].isalnum() for part in on_side(side, *group))
        breaks_off = theirs and not ours
        joining: list[Unit] = []
        for unit in loose:
            item = unit.block.enclosing("item")
            is_missing_item = item and item not in touched and item.parent in touched
            if unit.role != "paragraph" or (is_missing_item and group[opposite(side)][-1].depth):
                break
            grown = own + len(unit.text) * scale[side]
            gain = abs(log(own / other)) - abs(log(grown / other))
            counts = [len(part.sentences) for part in (*group[side], *joining)]
            to_spare = sum(len(part.sentences) for part in group[opposite(side)]) - sum(counts)
            if gain > (-MERGED if to_spare > 0 or breaks_off else 2 * MERGED):
                self.result.mergeable.add(unit)
            elif not self.reader:
                break
            joining.append(unit)
            own = grown
        return joining

    def _passages(self, ours: list[Unit], theirs: list[Unit]) -> list[Passage]:
        if len(ours) == len(theirs) == 1 and ours[0].role == theirs[0].role == "row":
            return self._cells(ours[0].block, theirs[0].block)
        a, b = ([leaf for unit in side for leaf in unit.leaves] for side in (ours, theirs))
        return [Passage(a, b)]

    def _leaves(self, ours: Block, theirs: Block) -> list[tuple[Block, Block]]:
        if not (ours.children or theirs.children):
            return [(ours, theirs)]
        if ours.kind != theirs.kind:
            return []
        return [
            pair
            for a, b in self._cells(ours, theirs)
            for pair in zip(a, b if len(a) == len(b) else b[:1], strict=False)
        ]

    def _cells(self, ours: Block, theirs: Block) -> list[Passage]:
        return [
            Passage(ours.children[i].leaves(), theirs.children[j].leaves())
            for i, j in self._columns(ours, theirs)
        ]

    def _columns(self, ours: Block, theirs: Block) -> Pairs:
        """By position, unless a table lacks a column; then by the content of whole columns."""
        widths = len(ours.children), len(theirs.children)
        if widths[0] == widths[1] or widths[0] * widths[1] > MOST_CELLS:
            return [(number, number) for number in range(min(widths))]
        tables = ours.parent, theirs.parent
        if tables not in self.columns:
            a, b = (
                [Unit(document, _column(row, number)) for number in range(len(row.children))]
                for document, row in zip(self.documents, (ours, theirs), strict=True)
            )
            scores = Scorer(a, b).scores(np.arange(len(a)), np.arange(len(b)))
            self.columns[tables] = best_path(scores, np.zeros(len(a)))
        return [(i, j) for i, j in self.columns[tables] if i < widths[0] and j < widths[1]]


def _column(row: Block, number: int) -> Block:
    rows = row.parent.children if row.parent else [row]
    return Block("row", 0, 0, [cell for row in rows for cell in row.children[number : number + 1]])


def _reentry(block: Block) -> float:
    if block.kind == "heading":
        return REENTRY["heading"]
    holder = block.parent
    is_inside = holder and holder.kind in ("item", "box") and holder.children[0] is not block
    return REENTRY["inside" if is_inside else "block"]


def _free_run(free: np.ndarray, inside: int) -> np.ndarray:
    reach = int(MOST_CELLS**0.5) // 2
    start = end = inside
    while start > max(inside - reach, 0) and free[start - 1]:
        start -= 1
    while end < min(inside + reach, len(free)) and free[end]:
        end += 1
    return np.arange(start, end)


def _unit_vectors(
    units: list[Unit], chosen: list[Unit], texts: list[str], sentences: np.ndarray
) -> np.ndarray:
    """For each chosen unit the mean of its sentences' vectors, by length; zeros for the others."""
    lengths = np.array([len(text) for text in texts], np.float32)
    weighted = sentences * lengths[:, None]
    firsts = np.cumsum([0, *(len(unit.sentences) for unit in chosen)])[:-1]
    sums = np.add.reduceat(weighted, firsts)
    vectors = np.zeros((len(units), sums.shape[1]), np.float32)
    wanted = set(chosen)
    rows = [number for number, unit in enumerate(units) if unit in wanted]
    # As long as its sentences' vectors are on average, which tf-idf leaves short of 1.
    sizes = np.add.reduceat([np.linalg.norm(weighted, axis=1), lengths], firsts, axis=1)
    vectors[rows] = word_vectors.unit(sums) * (sizes[0] / sizes[1])[:, None]
    return vectors
