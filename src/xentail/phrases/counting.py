"""The jobs that count and score phrase pairs. Each reads and writes files, so any worker can."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from xentail.corpus.arrays import load_array, run_starts, save_arrays, sum_by_key
from xentail.corpus.kernel import kernel
from xentail.corpus.long_jobs import compressed
from xentail.phrases import extraction
from xentail.phrases.external_sort import Piece, gather
from xentail.phrases.extraction import count_links, load_linked
from xentail.phrases.moses import LexicalTable, Spelling, format_entries
from xentail.phrases.settings import ExtractSettings
from xentail.phrases.table import Entries, entry_keys, position_weights

SAMPLED_EVERY = 256
SIDES = ("source", "target")


class TableJob(NamedTuple):
    """What all the jobs of one table have in common."""

    work: Path
    settings: ExtractSettings
    suffix: str
    keeps_entries: bool

    @property
    def spellings(self) -> list[Spelling]:
        return [Spelling.load(self.work / "spelling" / side) for side in SIDES]


def extract_shard(job: TableJob, shard: Path, folder: Path) -> None:
    """Leave a shard's phrase pairs, target phrases and linked words, each sorted and counted."""
    length, (source, target) = job.settings.max_length, job.spellings
    linked = load_linked(shard, [source.numbers, target.numbers])
    ends = int(source.end[0]), int(target.end[0])
    rows = extraction.distinct(extraction.extract(*linked, length, ends))
    targets, counts = sum_by_key(_hashes(rows, length, length, target), rows[:, -1])
    word_pairs, word_counts = count_links(*linked)
    save_arrays(
        folder,
        rows=rows,
        sample=extraction.source_strings(rows[SAMPLED_EVERY::SAMPLED_EVERY], length),
        targets=targets,
        target_counts=counts.astype(np.uint32),
        word_pairs=word_pairs,
        word_counts=word_counts,
    )


def count_targets(pieces: list[Piece], folder: Path) -> None:
    """Total a range of target phrases. Most occur once, and those need not be stored."""
    targets, counts = sum_by_key(gather(pieces, "targets"), gather(pieces, "target_counts"))
    repeated = counts > 1
    save_arrays(folder, targets=targets[repeated], counts=counts[repeated].astype(np.uint32))


def score_range(job: TableJob, pieces: list[Piece], folder: Path) -> None:
    """Finish the entries of a range of source phrases."""
    length, spellings = job.settings.max_length, job.spellings
    rows = extraction.distinct(gather(pieces, "rows"))
    sources = _hashes(rows, 0, length, spellings[0])
    targets = _hashes(rows, length, length, spellings[1])
    starts = np.flatnonzero(_differs(sources) | _differs(targets))
    sources, targets = sources[starts], targets[starts]
    of_pair = np.add.reduceat(rows[:, -1], starts, dtype=np.int64)
    firsts = run_starts(sources)
    of_source = np.repeat(np.add.reduceat(of_pair, firsts), np.diff(firsts, append=len(starts)))
    of_target = _target_counts(job.work / "totals", targets)
    entries = Entries.scored(entry_keys(sources, targets), of_pair, of_source, of_target)

    kept = (of_pair >= job.settings.min_count) & entries.passing(1, job.settings.min_probability)
    spans = np.stack([starts[kept], np.append(starts, len(rows))[1:][kept]], axis=1)
    counts = np.stack([of_target[kept], of_source[kept], of_pair[kept]], axis=1)
    lexical = LexicalTable(*(load_array(job.work / "totals", n) for n in LexicalTable._fields))
    text = format_entries(rows, length, spans, counts, spellings, lexical)
    (folder / "lines").write_bytes(compressed(text, job.suffix))
    if job.keeps_entries:
        save_arrays(folder, **entries.take(np.argsort(entries.keys))._asdict())


def order_entries(pieces: list[Piece], folder: Path) -> None:
    """Sort one range of the look-up table's entries by key."""
    entries = Entries(*(gather(pieces, name) for name in Entries._fields))
    save_arrays(folder, **entries.take(np.argsort(entries.keys))._asdict())


def _differs(values: np.ndarray) -> np.ndarray:
    return np.concatenate([np.ones(min(1, len(values)), bool), values[1:] != values[:-1]])


def _hashes(rows: np.ndarray, first: int, length: int, spelling: Spelling) -> np.ndarray:
    hashes = np.zeros(len(rows), np.uint64)
    _add_words(rows, first, position_weights(length), spelling.hashes, hashes)
    return hashes


def _target_counts(totals: Path, targets: np.ndarray) -> np.ndarray:
    known, known_counts = load_array(totals, "targets"), load_array(totals, "counts")
    counts = np.ones(len(targets), np.int64)
    order = np.argsort(targets)
    _look_up(known, known_counts, targets, order, counts)
    return counts


@kernel
def _add_words(
    rows: np.ndarray, first: int, weights: np.ndarray, word_hashes: np.ndarray, hashes: np.ndarray
) -> None:
    for row in range(len(rows)):
        for place in range(len(weights)):
            hashes[row] += weights[place] * word_hashes[rows[row, first + place]]


@kernel
def _look_up(
    known: np.ndarray, values: np.ndarray, wanted: np.ndarray, order: np.ndarray, out: np.ndarray
) -> None:
    """Walk through `known` once, in long strides and then short ones."""
    at = 0
    for index in order:
        for stride in (256, 16, 1):
            while at + stride <= len(known) and known[at + stride - 1] < wanted[index]:
                at += stride
        if at < len(known) and known[at] == wanted[index]:
            out[index] = values[at]
