"""The expectation step on one shard, and the sum of all shards' counts."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xentail.alignment import hmm
from xentail.alignment.lattice import COUNT_UNITS, Tokens, collect_counts, model1_posteriors
from xentail.alignment.model import JUMP_SHAPE, Counts, Model
from xentail.alignment.settings import AlignerSettings
from xentail.alignment.vocabulary import CONTENT_WORD, FUNCTION_WORD, WordTraits
from xentail.corpus.arrays import Tally, load_array, save_arrays, sum_by_key
from xentail.corpus.shards import Sentences, load_shard

JUMPS_COUNTED_EVERY = 4


class Round(NamedTuple):
    """One round of training, on every `stride`-th pair; smaller expected counts are dropped."""

    uses_jumps: bool
    stride: int
    least_count: float


def trainable(source: Sentences, target: Sentences, settings: AlignerSettings) -> np.ndarray:
    """Which pairs are neither empty, too long nor too lopsided to learn from."""
    shorter, longer = np.sort([source.lengths, target.lengths], axis=0)
    return (
        (shorter > 0) & (longer <= settings.max_length) & (longer <= settings.max_ratio * shorter)
    )


def save_words(folder: Path, source: WordTraits, target: WordTraits) -> None:
    """Store what the model sees of each of a corpus's words, for the workers."""
    save_arrays(folder / "source", **source._asdict())
    save_arrays(folder / "target", **target._asdict())


def to_tokens(sides: Sequence[Sentences], chosen: np.ndarray, words: Path) -> tuple[Tokens, Tokens]:
    """Both sides of the chosen pairs, with the traits that `save_words` stored in `words`."""

    def side(sentences: Sentences, name: str) -> Tokens:
        columns = (load_array(words / name, field) for field in WordTraits._fields)
        return Tokens.of(sentences.select(chosen), WordTraits(*columns))

    return side(sides[0], "source"), side(sides[1], "target")


def count_shards(
    model_folder: Path,
    words: Path,
    settings: AlignerSettings,
    round_: Round,
    shards: Sequence[Path],
    folder: Path,
) -> None:
    """Store in `folder` the expected counts of one round on these shards."""
    sentences = [Sentences.join(side) for side in zip(*map(load_shard, shards), strict=True)]
    chosen = trainable(sentences[0], sentences[1], settings)
    chosen &= np.cumsum(chosen) % round_.stride == 0
    source, target = to_tokens(sentences, chosen, words)
    counts = expected_counts(Model.load(model_folder), source, target, settings.agreement, round_)
    # A shard has few of a large vocabulary's words.
    nulls = np.concatenate([counts.source_nulls, counts.target_nulls])
    present = np.flatnonzero(nulls)
    sparse = np.stack([present, nulls[present]])
    save_arrays(folder, keys=counts.keys, pairs=counts.pairs, nulls=sparse)
    save_arrays(folder, jumps=counts.jumps, implicit=counts.implicit)


def expected_counts(
    model: Model, source: Tokens, target: Tokens, agreement: bool, round_: Round
) -> Counts:
    """With `agreement`, both directions count the product of their posteriors."""
    lattice = model.lattice(source, target)
    jumps = np.zeros((2, *JUMP_SHAPE))
    for direction, chain in enumerate(lattice.chains):
        if round_.uses_jumps:
            jumps[direction] = hmm.forward_backward(chain, JUMPS_COUNTED_EVERY)
        else:
            model1_posteriors(*chain[:3], chain.cells, chain.nulls)
    keys = np.empty(lattice.cells.shape[1], np.int64)
    pairs = np.empty((len(keys), 2), np.int32)
    words = source.numbers, source.offsets, target.numbers, target.offsets
    found = collect_counts(*words, lattice.cells, agreement, round_.least_count, keys, pairs)
    forward, reverse = lattice.chains
    return Counts(
        *sum_by_key(keys[:found], pairs[:found]),
        source_nulls=_whole(np.bincount(source.numbers, reverse.nulls, len(model.source))),
        target_nulls=_whole(np.bincount(target.numbers, forward.nulls, len(model.target))),
        jumps=_whole(jumps),
        implicit=np.array([_implicit(source, reverse.nulls), _implicit(target, forward.nulls)]),
    )


def _implicit(side: Tokens, nulls: np.ndarray) -> np.int64:
    """The expected count of unlinked function words that stand before a content word.

    Each counts as many times as there are words before it. Those near the start of a sentence are
    mostly subjects and auxiliaries, which the other language expresses in its verb.
    """
    before_content = (side.kinds[:-1] == FUNCTION_WORD) & (side.kinds[1:] == CONTENT_WORD)
    tokens = np.flatnonzero(before_content)
    following = np.searchsorted(side.offsets, tokens + 1, side="right") - 1
    # A sentence's last word leads up to nothing, and gets a weight of 0.
    positions = np.maximum(tokens - side.offsets[following], 0)
    return _whole(nulls[tokens]) @ positions


def total_counts(folders: Iterable[Path], source_words: int, target_words: int) -> Counts:
    """The sum of the folders that `count_shards` filled; of no folders, all zeros."""
    tally = Tally()
    tally.add(np.empty(0, np.int64), np.empty((0, 2), np.int64))
    nulls = np.zeros(source_words + target_words, np.int64)
    jumps = np.zeros((2, *JUMP_SHAPE), np.int64)
    implicit = np.zeros(2, np.int64)
    for folder in folders:
        tally.add(load_array(folder, "keys").copy(), load_array(folder, "pairs").copy())
        present, counts = load_array(folder, "nulls")
        nulls[present] += counts
        jumps += load_array(folder, "jumps")
        implicit += load_array(folder, "implicit")
    return Counts(*tally.totals(), nulls[:source_words], nulls[source_words:], jumps, implicit)


def _whole(counts: np.ndarray) -> np.ndarray:
    return (counts * COUNT_UNITS).astype(np.int64)
