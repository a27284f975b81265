"""The best pairing of two sequences that keeps their order."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
Scores = Callable[[np.ndarray, np.ndarray], np.ndarray]
Pairs = list[tuple[int, int]]

MOST_CELLS = 1_000_000
"""A larger table is first cut in two, so that memory stays small."""
PROBE = 16


def ordered_pairs(
    rows: np.ndarray, columns: np.ndarray, scores: Scores, reentry: np.ndarray
) -> Pairs:
    """Pair items of A and of B, in order, for the highest total score.

    Args:
        rows: The numbers of A's items.
        columns: The numbers of B's.
        scores: Gives the matrix of scores for some rows and columns.
        reentry: By number of A's item, the cost of a pair that follows unpaired items. It makes
            gaps few, and makes them end where the cost is low.
    """
    if not (len(rows) and len(columns)):
        return []
    if len(rows) * len(columns) > MOST_CELLS and len(rows) > 2 * PROBE:
        i, j = _waypoint(rows, columns, scores)
        before = ordered_pairs(rows[:i], columns[:j], scores, reentry)
        return before + ordered_pairs(rows[i:], columns[j:], scores, reentry)
    found = best_path(scores(rows, columns), reentry[rows])
    return [(int(rows[i]), int(columns[j])) for i, j in found]


def best_path(scores: np.ndarray, reentry: np.ndarray) -> Pairs:
    """As `ordered_pairs`, for the rows and columns of a whole matrix."""
    height, width = scores.shape
    ending = np.full((height + 1, width + 1), -np.inf)
    ending[0, 0] = 0
    best = np.zeros_like(ending)
    for i in range(height):
        ending[i + 1, 1:] = scores[i] + np.maximum(ending[i, :-1], best[i, :-1] - reentry[i])
        best[i + 1] = np.maximum.accumulate(np.maximum(ending[i + 1], best[i]))
    pairs, i, j = [], height, width
    is_paired = ending[i, j] >= best[i, j] - reentry.min()
    while i and j:
        if is_paired or ending[i, j] == best[i, j]:
            i, j = i - 1, j - 1
            pairs.append((i, j))
            is_paired = ending[i, j] >= best[i, j] - reentry[i]
        elif best[i - 1, j] == best[i, j]:
            i -= 1
        else:
            j -= 1
    return pairs[::-1]


def _waypoint(rows: np.ndarray, columns: np.ndarray, scores: Scores) -> tuple[int, int]:
    """Where a few rows from the middle fit best, and in a tie nearest to the middle."""
    first = (len(rows) - PROBE) // 2
    probe = np.pad(scores(rows[first : first + PROBE], columns).clip(0), ((0, 0), (0, PROBE)))
    diagonals = np.stack([probe[n, n : n + len(columns)] for n in range(PROBE)])
    distance = np.abs(np.arange(len(columns)) / len(columns) - first / len(rows))
    column = int((diagonals.sum(axis=0) - distance).argmax())
    step = int(diagonals[:, column].argmax())
    return first + step, column + step


def in_order(items: Sequence[T], key: Callable[[T], Any]) -> list[T]:
    """A longest subsequence whose keys increase."""
    ends: list[Any] = []
    last: list[int] = []
    previous = []
    for position, value in enumerate(map(key, items)):
        length = bisect_left(ends, value)
        previous.append(last[length - 1] if length else -1)
        ends[length : length + 1], last[length : length + 1] = [value], [position]
    kept, position = [], last[-1] if last else -1
    while position >= 0:
        kept.append(items[position])
        position = previous[position]
    return kept[::-1]
