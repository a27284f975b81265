"""Tokenised parallel text as word numbers, in shards on disk."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice, pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from xentail.corpus.arrays import load_array, offsets_of, save_arrays
from xentail.corpus.kernel import kernel
from xentail.errors import XentailError
from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory

# A cell is a pair of a source and a target token. The aligner holds a shard's cells in memory.
SHARD_CELLS = 1 << 22
SHARD_PAIRS = 20_000

_TAB, _NEWLINE, _RETURN, _SPACE = b"\t\n\r "
_FNV_BASIS, _FNV_PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)


class Sentences(NamedTuple):
    """Sentence `n` is `words[offsets[n]:offsets[n + 1]]`."""

    words: np.ndarray
    offsets: np.ndarray

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """The sentences of several parts, end to end."""
        lengths = np.concatenate([part.lengths for part in parts])
        return cls(np.concatenate([part.words for part in parts]), offsets_of(lengths))

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.offsets)

    def between(self, start: int, stop: int) -> "Sentences":
        """The sentences from `start` up to `stop`."""
        offsets = self.offsets[start : stop + 1]
        return Sentences(self.words[offsets[0] : offsets[-1]], offsets - offsets[0])

    def select(self, chosen: np.ndarray) -> "Sentences":
        """The same sentences, of which those not chosen are now empty."""
        lengths = self.lengths
        return Sentences(self.words[np.repeat(chosen, lengths)], offsets_of(lengths * chosen))


@dataclass(frozen=True)
class ShardedCorpus:
    """Words are numbered in order of first appearance on their side."""

    shards: list[Path]
    source_words: list[str]
    target_words: list[str]

    @classmethod
    def encode(
        cls,
        folder: Path,
        paths: Sequence[Path],
        save_rest: Callable[[Path, int, list[tuple[str, ...]]], None] | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Shard a corpus into `folder`, unless that is already done.

        Args:
            folder: Where the shards go.
            paths: The source, the target, and any further files with a line for each pair.
            save_rest: Stores what the further files hold, given a shard's folder, the number of its
                first line, and its lines.
            encoding: That of the source and the target, if it isn't UTF-8.
        """
        if not folder.is_dir():
            with atomic_directory(folder) as scratch:
                _write_shards(scratch, paths, save_rest, encoding)
        shards, source_words, target_words = json.loads((folder / "index.json").read_bytes())
        return cls([folder / str(number) for number in range(shards)], source_words, target_words)


def load_shard(shard: Path) -> tuple[Sentences, Sentences]:
    """A shard's source and target sentences."""
    source_offsets, target_offsets = load_array(shard, "offsets")
    return (
        Sentences(load_array(shard, "source"), source_offsets),
        Sentences(load_array(shard, "target"), target_offsets),
    )


def in_step(paths: Sequence[Path], readers: Sequence[Iterator[str]]) -> Iterator[tuple[str, ...]]:
    """Zip the lines of files that must have equally many."""
    for done, lines in enumerate(zip_longest(*readers)):
        if None in lines:
            counts = (
                f"{path} has {done + (line is not None) + sum(1 for _ in rest)}"
                for path, line, rest in zip(paths, lines, readers, strict=True)
            )
            raise XentailError(f"the files must have equally many lines: {', '.join(counts)}")
        yield lines


def _write_shards(
    folder: Path,
    paths: Sequence[Path],
    save_rest: Callable[[Path, int, list[tuple[str, ...]]], None] | None,
    encoding: str | None,
) -> None:
    vocabularies = [defaultdict[bytes, int](count().__next__) for _ in range(2)]
    rows = in_step(
        paths, [read_lines(path, encoding if n < 2 else None) for n, path in enumerate(paths)]
    )
    first_line, shards = 1, 0
    # No lines make one empty shard.
    while (batch := list(islice(rows, SHARD_PAIRS))) or not shards:
        sides = [_encode([row[n] for row in batch], vocabularies[n]) for n in range(2)]
        for start, stop in pairwise(_even_cuts(sides[0].lengths * sides[1].lengths)):
            source, target = (side.between(start, stop) for side in sides)
            offsets = np.stack([source.offsets, target.offsets])
            shard = folder / str(shards)
            save_arrays(shard, source=source.words, target=target.words, offsets=offsets)
            if save_rest:
                save_rest(shard, first_line + start, batch[start:stop])
            shards += 1
        first_line += len(batch)
    words = [[word.decode() for word in vocabulary] for vocabulary in vocabularies]
    (folder / "index.json").write_text(json.dumps([shards, *words]), encoding="ascii")


def _even_cuts(cells: np.ndarray) -> list[int]:
    """Where to cut a batch of pairs into shards of about equally many cells."""
    before = offsets_of(np.minimum(cells, SHARD_CELLS))
    shards = 1 + before[-1] // SHARD_CELLS
    cuts = np.searchsorted(before, np.arange(shards) * before[-1] // shards)
    return [*np.unique(cuts).tolist(), len(cells)]


def _encode(lines: list[str], vocabulary: defaultdict[bytes, int]) -> Sentences:
    text = np.frombuffer("\n".join([*lines, ""]).encode(), np.uint8)
    most_tokens = len(text) // 2 + 1
    tokens, offsets = np.empty(most_tokens, np.int32), np.zeros(len(lines) + 1, np.int64)
    slots = np.zeros(1 << most_tokens.bit_length(), np.int32)
    spelling, starts = np.empty(len(text), np.uint8), np.zeros(most_tokens, np.int64)
    found = _number_tokens(text, slots, spelling, starts, tokens, offsets)
    words = spelling[: starts[found]].tobytes().split()
    numbers = np.fromiter(map(vocabulary.__getitem__, words), np.int32, found)
    return Sentences(numbers.take(tokens[: offsets[-1]]), offsets)


@kernel
def _number_tokens(
    text: np.ndarray,
    slots: np.ndarray,
    spelling: np.ndarray,
    starts: np.ndarray,
    tokens: np.ndarray,
    offsets: np.ndarray,
) -> int:
    """Number the tokens of `text` through the hash table `slots`, and return how many differ.

    Word `n` is copied to `spelling[starts[n]:]`, with a space after it. Only ASCII white space
    ends a token, as in GIZA++; a no-break space doesn't.
    """
    words = found = lines = length = 0
    digest, mask = _FNV_BASIS, np.uint64(len(slots) - 1)
    for byte in text:
        if byte != _SPACE and not _TAB <= byte <= _RETURN:
            spelling[np.uint64(starts[words] + length)] = byte
            digest, length = (digest ^ np.uint64(byte)) * _FNV_PRIME, length + 1
            continue
        if length:
            new = starts[words]
            spelling[new + length] = _SPACE
            slot = (digest ^ digest >> np.uint64(32)) & mask
            while slots[slot]:
                old, same = starts[slots[slot] - 1], 0
                while same <= length and spelling[old + same] == spelling[new + same]:
                    same += 1
                if same > length:
                    break
                slot = (slot + np.uint64(1)) & mask
            if not slots[slot]:
                words += 1
                slots[slot], starts[words] = words, new + length + 1
            tokens[found] = slots[slot] - 1
            found, digest, length = found + 1, _FNV_BASIS, 0
        if byte == _NEWLINE:
            lines += 1
            offsets[lines] = found
    return words
