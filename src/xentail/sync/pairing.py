"""Which blocks of two documents stand for each other. This comes before any sentence is read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from math import log

import numpy as np

from xentail.documents.tree import Block
from xentail.neural import word_vectors
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.collation import mend_sorted_lists
from xentail.sync.findings import Documents, Spans, on_side
from xentail.sync.meaning import Reader
from xentail.sync.ordering import MOST_CELLS, Pairs, best_path, in_order
from xentail.sync.units import MEANING, Scorer, Unit, length_ratio, units_of
from xentail.text.language import language_for

Group = tuple[list[Unit], list[Unit]]

MOVED, MOVED_PAIR, MOVED_RUN = 1.2, 0.3, 1.0
"""Blocks out of order are paired if one pair scores `MOVED`, and the run around it scores
`MOVED_RUN` after paying `MOVED_PAIR` for each pair."""
REACH = 100
"""That run is sought within so many blocks of the pair. A longer one is found in parts."""
MOST_CANDIDATES = 4_000_000
"""With more possible pairs than this, blocks are not sought out of order."""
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
    reader = reader if reader and reader.understands_words else None
    units = units_of(documents[0]), units_of(documents[1])
    a, b = ([unit for unit in side if unit.role != "entry"] for side in units)
    ours, theirs = ({own.block.key: own for own in side if own.role == "entry"} for side in units)
    entries = [(unit, theirs[key]) for key, unit in ours.items() if key in theirs]
    scorer = Scorer(a, b, length_ratio(*documents))
    numbers = {unit.block: number for number, unit in enumerate(b)}
    for i, unit in enumerate(a):
        if known and (partner := known.get(unit.block)) in numbers:
            scorer.known[0][i] = scorer.known[1][numbers[partner]] = i + 1
    pairer = _Pairer(scorer, reader)
    pairs = entries + [(a[i], b[j]) for i, j in sorted(pairer.partner.items())]
    alignment = Alignment(documents, units, pairs, guessed=Spans(pairer.guessed))
    _Grouper(alignment, scorer, is_read=bool(reader)).fill(pairer.in_place)
    return alignment


class _Pairer:
    """Pairs units in order, and then mends that.

    Attributes:
        partner: For each unit of A the number of its partner in B.
        in_place: The pairs that have not moved.
        guessed: As in `Alignment`.
    """

    def __init__(self, scorer: Scorer, reader: Reader | None):
        self.scorer, self.units, self.reader = scorer, scorer.units, reader
        if reader and max(map(len, self.units)) > 1:
            self._add_meaning(reader)
        ordered = scorer.pairs(*(range(len(side)) for side in self.units))
        self.partner = dict(ordered)
        for rows, columns in self._stretches(ordered):
            self._take_better_partners(rows, columns)
        self._pair_moved_runs()
        if not reader:
            self._pair_moved_sections()
        self.in_place = [(i, j) for i, j in ordered if self.partner.get(i) == j]
        unmended = dict(self.partner)
        self._undo_swaps_of_figures()
        self.guessed = [] if reader else mend_sorted_lists(scorer, self.partner)
        if self.partner != unmended:
            self.in_place = in_order(sorted(self.partner.items()), lambda pair: pair[1])

    def _free(self) -> list[np.ndarray]:
        """For each side, the numbers of the units with no partner."""
        taken = list(self.partner), list(self.partner.values())
        return [np.delete(np.arange(len(self.units[side])), taken[side]) for side in (0, 1)]

    def _add_meaning(self, reader: Reader) -> None:
        unsettled = [
            [[] if known else unit.sentences for unit, known in zip(side, settled, strict=True)]
            for side, settled in zip(self.units, self.scorer.known, strict=True)
        ]
        if all(map(any, unsettled)):
            texts = [
                [[units[0].document.sentences[number].prose for number in own] for own in side]
                for units, side in zip(self.units, unsettled, strict=True)
            ]
            vectors = self._vectors(reader, (list(chain(*side)) for side in texts))
            ours, theirs = map(_unit_vectors, texts, vectors)
            self.scorer.meaning = ours, theirs, reader.backend.thresholds.cosines

    def _vectors(self, reader: Reader, texts: Iterable[list[str]]) -> list[np.ndarray]:
        languages = (language_for(side[0].document.language or "") for side in self.units)
        return reader.backend.vectors(*map(reader.backend.sentences, texts, languages))

    def _stretches(self, ordered: Pairs) -> Iterator[tuple[range, range]]:
        """The whole documents, or parts of long ones, cut outside their lists and tables."""
        (a, b), cuts = self.units, [(0, 0)]
        for i, j in ordered if len(a) * len(b) > MOST_CANDIDATES else ():
            is_outside = a[i].role == "heading" or not (a[i].depth or a[i].shape > 0)
            if is_outside and (i - cuts[-1][0]) * (j - cuts[-1][1]) >= MOST_CELLS // 4:
                cuts.append((i, j))
        for (i, j), (next_i, next_j) in pairwise([*cuts, (len(a), len(b))]):
            if 0 < (next_i - i) * (next_j - j) <= MOST_CANDIDATES:
                yield range(i, next_i), range(j, next_j)

    def _take_better_partners(self, rows: range, columns: range) -> None:
        """Two blocks that are each other's best, by far, leave the partners of their places."""
        scores = self.scorer.scores(np.array(rows), np.array(columns))
        partner = {
            i: columns.index(self.partner[n]) for i, n in enumerate(rows) if n in self.partner
        }
        best_row, row_of = scores.argmax(axis=0), {j: i for i, j in partner.items()}
        better = {
            i: j
            for i, j in enumerate(scores.argmax(axis=1).tolist())
            if best_row[j] == i
            and (broken := [scores[n, partner[n]] for n in (i, row_of.get(j, -1)) if n in partner])
            and scores[i, j] >= max(RESORTED, max(broken) + BETTER)
        }
        taken = set(better.values())
        for i, j in list(better.items()):
            # A likeness far away that would break two pairs, and mend no other, is chance.
            is_far = i in partner and j in row_of and abs(i - row_of[j]) > LONGEST_SWAP
            if is_far and row_of[j] not in better and partner[i] not in taken:
                taken.remove(better.pop(i))
        for j in taken & row_of.keys():
            del self.partner[rows[row_of[j]]]
        self.partner.update((rows[i], columns[j]) for i, j in better.items())

    def _pair_moved_runs(self) -> None:
        """Among the blocks left over, the runs that clearly translate each other."""
        rows, columns = self._free()
        if not 0 < len(rows) * len(columns) <= MOST_CANDIDATES:
            return
        scores = self.scorer.scores(rows, columns)
        free = set(rows.tolist()), set(columns.tolist())
        for row in np.argsort(-scores.max(axis=1), kind="stable"):
            i, j = int(rows[row]), int(columns[scores[row].argmax()])
            if scores[row].max() >= MOVED and i in free[0] and j in free[1]:
                ours, theirs = _run_around(i, free[0]), _run_around(j, free[1])
                paid = scores[np.ix_(rows.searchsorted(ours), columns.searchsorted(theirs))]
                path = best_path(paid - MOVED_PAIR, self.scorer.reentry[ours])
                if sum(paid[cell] - MOVED_PAIR for cell in path) >= MOVED_RUN:
                    for down, across in path:
                        self.partner[ours[down]] = theirs[across]
                        free[0].remove(ours[down])
                        free[1].remove(theirs[across])

    def _pair_moved_sections(self) -> None:
        """With no model: sections that are left over whole, and are alike in every block's size."""
        shapes: list[dict[tuple, list[range]]] = [defaultdict(list), defaultdict(list)]
        for units, free, own in zip(self.units, map(set, self._free()), shapes, strict=True):
            starts = [number for number, unit in enumerate(units) if unit.role == "heading"]
            for start, end in pairwise([*starts, len(units)]):
                if end - start > 1 and free.issuperset(range(start, end)):
                    shape = tuple((unit.role, len(unit.sentences)) for unit in units[start:end])
                    own[shape].append(range(start, end))
        for shape, [ours, *others] in shapes[0].items():
            if len(shapes[1][shape]) == 1 and not others:
                [theirs] = shapes[1][shape]
                stretch = self.scorer.lengths[0][ours] - self.scorer.lengths[1][theirs]
                if np.abs(stretch).max() <= SAME_SIZE:
                    self.partner.update(zip(ours, theirs, strict=True))

    def _undo_swaps_of_figures(self) -> None:
        """Put back blocks that seem to have changed places only because their figures did."""
        ours, theirs = (
            {(units[at].role, *units[at].figures): at for at in free.tolist() if units[at].figures}
            for units, free in zip(self.units, self._free(), strict=True)
        )
        partner = self.partner | {i: theirs[key] for key, i in ours.items() if key in theirs}
        in_place = dict(zip(sorted(partner), sorted(partner.values()), strict=True))
        row_of = {j: i for i, j in in_place.items()}
        for i in partner:
            cycle = [i]
            while (following := row_of[partner[cycle[-1]]]) != i and len(cycle) <= LONGEST_SWAP:
                cycle.append(following)
            is_swap = 1 < len(cycle) <= LONGEST_SWAP and i == min(cycle)
            if is_swap and self._only_figures_moved(cycle, [in_place[own] for own in cycle]):
                self.partner |= {own: in_place[own] for own in cycle}

    def _only_figures_moved(self, rows: list[int], columns: list[int]) -> bool:
        """Each row stands in the place of its column, and is paired with the next one."""
        if not all(self.units[0][i].figures for i in rows):
            return False
        scores = self.scorer.scores(np.array(rows), np.array(columns), figures=False)
        if self.reader:
            texts = (
                [re.sub(r"\d+", "1", units[at].text) for at in own]
                for units, own in zip(self.units, (rows, columns), strict=True)
            )
            ours, theirs = self._vectors(self.reader, texts)
            scores += MEANING * ours @ theirs.T
        gain = np.roll(scores, -1, axis=1).diagonal() - scores.diagonal()
        return bool(gain.mean() < SWAPPED)


def _run_around(inside: int, free: set[int]) -> range:
    start = end = inside
    while start > inside - REACH and start - 1 in free:
        start -= 1
    while end < inside + REACH and end in free:
        end += 1
    return range(start, end)


def _unit_vectors(texts: list[list[str]], sentences: np.ndarray) -> np.ndarray:
    """For each unit the mean of its sentences' vectors, by length. With no texts it has zeros."""
    vectors, rows = np.zeros((len(texts), sentences.shape[1]), np.float32), iter(sentences)
    for vector, own in zip(vectors, texts, strict=True):
        if own:
            weighted = np.array([len(text) * next(rows) for text in own])
            # As long as its sentences' vectors are on average, which tf-idf leaves short of 1.
            size = np.linalg.norm(weighted, axis=1).sum() / sum(map(len, own))
            vector += size * word_vectors.unit(weighted.sum(axis=0))
    return vectors


class _Grouper:
    """From pairs of units to the leaves and passages of an alignment.

    If a model will read them, more of the unpaired prose joins the pairs beside it.
    """

    def __init__(self, alignment: Alignment, scorer: Scorer, is_read: bool):
        self.alignment, self.scorer, self.is_read = alignment, scorer, is_read
        self.taken = set(chain(*alignment.pairs))
        self.touched = {block for unit in self.taken for block in unit.block.ancestors()}
        self.columns: dict[tuple[Block | None, Block | None], Pairs] = {}

    def fill(self, in_place: Pairs) -> None:
        for ours, theirs in self.alignment.pairs:
            if (ours.role == "row") == (theirs.role == "row"):
                for a, b in self._passages([ours], [theirs]):
                    self.alignment.leaves += zip(a, b if len(a) == len(b) else b[:1], strict=False)
        stayed = {self.scorer.units[0][i] for i, _ in in_place}
        groups = [([ours], [theirs]) for ours, theirs in self.alignment.pairs if ours not in stayed]
        for group in groups + self._with_neighbours(in_place):
            self.alignment.passages += self._passages(*group)

    def _with_neighbours(self, in_place: Pairs) -> list[Group]:
        """The pairs, grown by the unpaired prose beside them, and the gaps that both sides fill."""
        a, b = self.scorer.units
        groups = [([a[i]], [b[j]]) for i, j in in_place]
        edges = pairwise([(-1, -1), *in_place, (len(a), len(b))])
        filled_gaps = []
        for (before, after), (earlier, later) in zip(
            edges, pairwise([None, *groups, None]), strict=True
        ):
            gap = [
                [unit for unit in side[start + 1 : end] if unit.is_prose and unit not in self.taken]
                for side, start, end in zip((a, b), before, after, strict=True)
            ]
            if all(gap):
                # Each side has something here, in another form: a list for a table, perhaps.
                self.alignment.mergeable.update(gap[0] + gap[1])
            if all(gap) and self.is_read:
                filled_gaps.append((gap[0], gap[1]))
                continue
            for side, loose in enumerate(gap):
                first = self._joining(loose, earlier, side)
                last = self._joining(loose[::-1], later, side)
                if self.is_read and earlier and later and len(first) + len(last) > len(loose):
                    # Only reading can tell to which of the two they belong.
                    for ours, theirs, between in zip(earlier, later, gap, strict=True):
                        theirs[:0] = ours + between
                        ours.clear()
                    break
                if earlier:
                    earlier[side].extend(first)
                if later:
                    later[side][:0] = loose[max(len(first), len(loose) - len(last)) :]
        return [group for group in groups if group[0]] + filled_gaps

    def _joining(self, loose: list[Unit], group: Group | None, side: int) -> list[Unit]:
        """The first of the loose units, as far as they may be parts of a neighbouring paragraph."""
        if not (loose and group) or any(part[-1].role != "paragraph" for part in group):
            return []
        ours, theirs = on_side(side, *group)
        scale = 1 / self.scorer.ratio if side else self.scorer.ratio
        own, other = (sum(len(unit.text) for unit in part) for part in (ours, theirs))
        to_spare = sum(len(unit.sentences) for unit in theirs) - sum(len(u.sentences) for u in ours)
        # Where only the other side stops in mid-sentence, its paragraphs are cut otherwise.
        breaks_off = theirs[-1].text[-1:].isalnum() and not ours[-1].text[-1:].isalnum()
        joining = []
        for unit in loose:
            item = unit.block.enclosing("item")
            is_missing_item = item and item not in self.touched and item.parent in self.touched
            if unit.role != "paragraph" or (is_missing_item and theirs[-1].depth):
                break
            grown = own + len(unit.text)
            gain = abs(log(scale * own / other)) - abs(log(scale * grown / other))
            if gain > (-MERGED if to_spare > 0 or breaks_off else 2 * MERGED):
                self.alignment.mergeable.add(unit)
            elif not self.is_read:
                break
            joining.append(unit)
            own, to_spare = grown, to_spare - len(unit.sentences)
        return joining

    def _passages(self, ours: list[Unit], theirs: list[Unit]) -> list[Passage]:
        """One, unless these are two rows: then one for each column."""
        if len(ours) == len(theirs) == 1 and ours[0].role == theirs[0].role == "row":
            a, b = ours[0].block.children, theirs[0].block.children
            columns = self._columns(ours[0].block, theirs[0].block)
            return [Passage(a[i].leaves(), b[j].leaves()) for i, j in columns]
        return [
            Passage(*([leaf for unit in own for leaf in unit.leaves] for own in (ours, theirs)))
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
                for document, row in zip(self.alignment.documents, (ours, theirs), strict=True)
            )
            scores = Scorer(a, b, self.scorer.ratio).scores(np.arange(len(a)), np.arange(len(b)))
            self.columns[tables] = best_path(scores, np.zeros(len(a)))
        return [(i, j) for i, j in self.columns[tables] if i < widths[0] and j < widths[1]]


def _column(row: Block, number: int) -> Block:
    rows = row.parent.children if row.parent else [row]
    return Block("row", 0, 0, [cell for row in rows for cell in row.children[number : number + 1]])
