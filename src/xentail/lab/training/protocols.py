"""Training and predicting under a protocol. A system never sees a scored pair's label."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from xentail.errors import XentailError
from xentail.lab.training.experiments import Protocol
from xentail.lab.training.results import Predictions
from xentail.models.folds import Fold, sentence_groups, sentences, stratified_folds
from xentail.models.systems import System
from xentail.pairs.types import Pair, Task

MOST_SHUFFLES, PAIRS_SHUFFLED = 5, 3000
"""A small dataset is shuffled several times, so that its importances are as steady."""


def folds_of(protocol: Protocol, train: Sequence[Pair], scored: int, seed: int) -> list[Fold]:
    """For each fold, the rows of `train` to learn from and those of the `scored` rows to label."""
    if protocol.kind == "test":
        return [(np.arange(len(train)), np.arange(scored))]
    groups = sentence_groups(train) if protocol.grouped else None
    if protocol.kind == "folds":
        return stratified_folds([str(pair.label) for pair in train], protocol.folds, seed, groups)
    units = np.arange(len(train)) if groups is None else groups
    shuffled = np.random.default_rng(seed).permutation(np.unique(units))
    in_training = np.isin(units, shuffled[: round(protocol.train_share * len(shuffled))])
    fold = np.flatnonzero(in_training), np.flatnonzero(~in_training)
    if not all(map(len, fold)):
        raise XentailError(f"too little data for a {protocol.describe()}: {len(units)} pairs")
    return [fold]


def commonest_label(pairs: Sequence[Pair], folds: Sequence[Fold]) -> str:
    """The majority baseline of pairs that are held out from their own dataset.

    What a fold holds out, its training part lacks, so that part's commonest label is below chance.
    """
    counts = Counter(str(pairs[row].label) for _, rows in folds for row in rows)
    return max(sorted(counts), key=counts.__getitem__)


def predict(
    system: System,
    folds: Sequence[Fold],
    task: Task,
    train: Sequence[Pair],
    scored: Sequence[Pair],
    *,
    importances: bool = True,
) -> Predictions:
    """`scored` is the test set, or `train` again. Labels are reported as those of `task`."""
    gold = np.array([task.fold(str(pair.label)).value for pair in scored])
    rows = sorted(int(row) for _, held_out in folds for row in held_out)
    weights = _weights(gold, rows, task)
    repeats = max(1, min(MOST_SHUFFLES, PAIRS_SHUFFLED // len(rows)))
    predicted, fold_of = np.full(len(scored), "", dtype=object), np.zeros(len(scored), dtype=int)
    falls: dict[str, float] = defaultdict(float)
    learnt: list[dict[str, Any]] = []
    seen_in_training = 0
    for number, (train_rows, own) in enumerate(folds):
        known = [
            Pair(train[row].t1, train[row].t2, train[row].label, str(row)) for row in train_rows
        ]
        held_out = [Pair(scored[row].t1, scored[row].t2, None, str(row)) for row in own]
        learnt.append(system.fit(known))
        predicted[own], fold_of[own] = _folded(system.predict(held_out), task), number
        for name, labels in system.shuffled(held_out, repeats) if importances else ():
            still_right = (_folded(labels, task) == gold[own]).mean(axis=0)
            falls[name] += weights[own] @ ((predicted[own] == gold[own]) - still_right)
        seen = {sentence for pair in known for sentence in sentences(pair)}
        seen_in_training += sum(not seen.isdisjoint(sentences(pair)) for pair in held_out)
    learnt[0]["chosen"] = [own for fold in learnt for own in fold.get("chosen", ())]
    return Predictions(
        rows=rows,
        ids=[scored[row].id for row in rows],
        folds=fold_of[rows].tolist(),
        gold=gold[rows].tolist(),
        predicted=predicted[rows].tolist(),
        seen_in_training=seen_in_training,
        # Adding zero turns -0.0 into 0.0.
        importances={name: round(fall, 4) + 0.0 for name, fall in falls.items()},
        **learnt[0],
    )


def _folded(labels: Sequence[str] | np.ndarray, task: Task) -> np.ndarray:
    distinct, inverse = np.unique(labels, return_inverse=True)
    return np.array([label and task.fold(label).value for label in distinct.tolist()])[inverse]


def _weights(gold: np.ndarray, rows: Sequence[int], task: Task) -> np.ndarray:
    """What each pair's being right adds to the task's metric."""
    counts = Counter(gold[rows])
    if task.headline_metric == "accuracy":
        return np.full(len(gold), 1 / len(rows))
    return np.array([1 / (len(counts) * max(1, counts[label])) for label in gold])
