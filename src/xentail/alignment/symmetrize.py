"""Combining two directions' links by Moses' heuristics, in Moses' order of sweeping."""

from itertools import islice
from pathlib import Path
from typing import get_args

import numpy as np

from xentail.alignment.links import Links, parse_links, read_link_lines
from xentail.alignment.settings import Heuristic
from xentail.corpus.kernel import kernel
from xentail.corpus.long_jobs import compressed
from xentail.corpus.shards import in_step
from xentail.errors import XentailError, unknown
from xentail.io.files import atomic_file, check_outputs, sole_writer

__all__ = ["symmetrize_files"]

BATCH_PAIRS = 10_000
LAST_POSITION = 9_999

_INTERSECT, _UNION, _GROW_DIAG, _FINAL, _FINAL_AND = range(5)
_FORWARD, _REVERSE, _CHOSEN = 1, 2, 3
# (target, source) steps, the straight ones first.
_NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))


def symmetrize_files(
    forward: Path,
    reverse: Path,
    output: Path,
    heuristic: Heuristic = "grow-diag-final-and",
    *,
    encoding: str | None = None,
) -> None:
    """Combine two files of `source-target` links, or of GIZA++'s A3.final records.

    Args:
        forward: The direction in which each target word has at most one link.
        reverse: The direction in which each source word has at most one.
        output: The file to write, compressed if its suffix says so.
        heuristic: One of Moses' heuristics.
        encoding: That of the two files, if it isn't UTF-8. GIZA++'s hold the sentences' words.

    Raises:
        XentailError: The files differ in length, or a line holds something other than links.
    """
    paths = [forward, reverse]
    check_outputs([output], paths)
    if heuristic not in get_args(Heuristic):
        raise unknown("heuristic", heuristic, get_args(Heuristic))
    readers = [
        read_link_lines(forward, reverse=False, encoding=encoding),
        read_link_lines(reverse, reverse=True, encoding=encoding),
    ]
    rows = in_step(paths, readers)
    with sole_writer(output), atomic_file(output) as scratch, scratch.open("wb") as file:
        line = 1
        while batch := list(islice(rows, BATCH_PAIRS)):
            one, other = (_parse([row[n] for row in batch], paths[n], line) for n in range(2))
            file.write(compressed(symmetrize(one, other, heuristic).to_text(), output.suffix))
            line += len(batch)


def symmetrize(forward: Links, reverse: Links, heuristic: Heuristic) -> Links:
    """Combine a batch's two directions, both given as (source, target) links."""
    points = np.empty((len(forward.points) + len(reverse.points), 2), np.int32)
    offsets = np.zeros_like(forward.offsets)
    sizes = np.zeros((len(offsets) - 1, 2), np.int32)
    for links in (forward, reverse):
        for side in range(2):
            np.maximum.at(sizes[:, side], links.sentences, links.points[:, side] + 1)
    # A border of empty cells spares the sweep its bounds checks.
    sources, targets = sizes.max(axis=0, initial=0) + 2
    grid = np.zeros((targets, sources), np.uint8)
    linked = np.zeros((2, max(sources, targets)), bool)
    rule = get_args(Heuristic).index(heuristic)
    _combine(*forward, *reverse, sizes, rule, grid, linked, points, offsets)
    return Links(points[: offsets[-1]], offsets)


def _parse(lines: list[str], path: Path, first_line: int) -> Links:
    links = parse_links(lines, path, first_line)
    too_far = links.sentences[(links.points > LAST_POSITION).any(axis=1)]
    if len(too_far):
        raise XentailError(
            f"{path}, line {first_line + too_far[0]}: a link is past position {LAST_POSITION}"
        )
    return links


@kernel
def _combine(
    forward: np.ndarray,
    forward_offsets: np.ndarray,
    reverse: np.ndarray,
    reverse_offsets: np.ndarray,
    sizes: np.ndarray,
    rule: int,
    grid: np.ndarray,
    linked: np.ndarray,
    points: np.ndarray,
    offsets: np.ndarray,
) -> None:
    found = 0
    for pair in range(len(sizes)):
        sources, targets = sizes[pair, 0] + 1, sizes[pair, 1] + 1
        for link in range(forward_offsets[pair], forward_offsets[pair + 1]):
            grid[forward[link, 1] + 1, forward[link, 0] + 1] = _FORWARD
        for link in range(reverse_offsets[pair], reverse_offsets[pair + 1]):
            i, j = reverse[link, 0] + 1, reverse[link, 1] + 1
            grid[j, i] |= _REVERSE
            if grid[j, i] == _CHOSEN:
                linked[0, i] = linked[1, j] = True
        if rule >= _GROW_DIAG:
            _grow(grid, linked, sources, targets)
        if rule >= _FINAL:
            _finish(grid, linked, sources, targets, rule == _FINAL_AND)
        for i in range(1, sources):
            linked[0, i] = False
            for j in range(1, targets):
                if grid[j, i] == _CHOSEN or (grid[j, i] and rule == _UNION):
                    points[found, 0], points[found, 1] = i - 1, j - 1
                    found += 1
                grid[j, i] = linked[1, j] = 0
        offsets[pair + 1] = found


@kernel
def _grow(grid: np.ndarray, linked: np.ndarray, sources: int, targets: int) -> None:
    """Choose candidates that touch a chosen link and have a word without one, while any do."""
    grew = True
    while grew:
        grew = False
        for target in range(1, targets):
            for source in range(1, sources):
                if grid[target, source] != _CHOSEN:
                    continue
                for down, across in _NEIGHBOURS:
                    j, i = target + down, source + across
                    if grid[j, i] and not (linked[0, i] and linked[1, j]):
                        grid[j, i] = _CHOSEN
                        linked[0, i] = linked[1, j] = grew = True


@kernel
def _finish(grid: np.ndarray, linked: np.ndarray, sources: int, targets: int, both: bool) -> None:
    """Choose remaining candidates that have one word, or `both`, without a link."""
    for direction in (_FORWARD, _REVERSE):
        for j in range(1, targets):
            for i in range(1, sources):
                if grid[j, i] == direction and linked[0, i] + linked[1, j] < (1 if both else 2):
                    grid[j, i] = _CHOSEN
                    linked[0, i] = linked[1, j] = True
