"""`xentail compare`: one table of predictions that were made elsewhere, with no workspace."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from xentail.errors import XentailError
from xentail.io.files import value_digest
from xentail.lab.training.experiments import Cell, Heading, Protocol
from xentail.lab.training.results import SIGNATURE_LENGTH, Data, Predictions, Result, Table
from xentail.lab.training.statistics import NO_LABEL
from xentail.pairs.columns import Columns
from xentail.pairs.predictions import read_gold, read_predictions
from xentail.pairs.types import Pair, Task

NAME = "compare"
RECORD = f"{NAME}.json"
FOLDS, FEWEST_PAIRS = 5, 50


class Compared(Table):
    """A table with the way back to its texts, which it doesn't hold."""

    gold: dict[str, Any]
    """The arguments of `gold_pairs`."""

    def pairs(self) -> list[Pair]:
        pairs = gold_pairs(**self.gold)
        if _digest(pairs) != self.lines[0].scored.digest:
            raise XentailError(f"{self.gold['path']} has changed; run `xentail compare` again")
        return pairs


def gold_pairs(path: str, columns: dict[str, Any], task: str | None, **options: Any) -> list[Pair]:
    return read_gold(Path(path), Columns(**columns), task=Task(task) if task else None, **options)


def compare(gold: dict[str, Any], files: Sequence[Path], metric: Any = None) -> Compared:
    """Score each file's predictions, and the baselines, on the gold pairs that have labels."""
    pairs, stem = gold_pairs(**gold), Path(gold["path"]).stem
    rows = [row for row, pair in enumerate(pairs) if pair.label]
    if not rows:
        raise XentailError(f"{gold['path']} has no labels; name their column with --label")
    options = {key: gold[key] for key in ("labels", "encoding")}
    said = {file: read_predictions(file, pairs, **options) for file in files}
    truth = [pair.label for pair in pairs if pair.label]
    task = gold["task"] or Task.of({*truth, *(own for file in said for own in said[file] if own)})
    unknown = Data(name="", title="", size=0, digest="")
    scored = Data(name=stem, title=stem, size=len(pairs), digest=_digest(pairs))

    def result(system: str, answers: Sequence[str | None], file: str = "") -> Result:
        predicted = [task.fold(own).value if own else NO_LABEL for own in answers]
        return Result(
            cell=Cell("", stem, "", "", "test", system=system, baseline=not file, predictions=file),
            signature=value_digest([system, scored.digest, predicted])[:SIGNATURE_LENGTH],
            classifier={},
            protocol=Protocol.model_validate({"kind": "test"}),
            task=task,
            train=unknown,
            scored=scored,
            predictions=Predictions(
                rows=rows,
                ids=[pairs[row].id for row in rows],
                folds=[0] * len(rows),
                gold=[task.fold(label).value for label in truth],
                predicted=predicted,
                unlabelled=predicted.count(NO_LABEL),
            ),
        )

    lines, stems = [], Counter(file.stem for file in said)
    for file, answers in said.items():
        name = file.stem if stems[file.stem] == 1 else file.as_posix()
        try:
            lines.append(result(name, [answers[row] for row in rows], file.name))
        except XentailError as error:
            raise XentailError(f"{file}: {error}") from None
    baselines = _baselines([pairs[row] for row in rows], lines[0].predictions.gold)
    lines += [result(name, answers) for name, answers in baselines.items()]
    notes = {
        "The majority label is that of the gold pairs.": True,
        f"The other baselines are cross-validated on the gold pairs, in {FOLDS} folds that share "
        "no sentence.": len(baselines) > 1,
        "Too few gold pairs share no sentence to fit other baselines.": len(baselines) == 1,
        "Labels are scored as entailment or not, since not every file has finer ones.": (
            task is Task.TWO_WAY is not Task.of(truth)
        ),
        f"Left out for having no gold label: {len(pairs) - len(rows):,} pairs.": (
            len(rows) < len(pairs)
        ),
    }
    heading = Heading(title="Results", notes=tuple(filter(notes.get, notes)), metric=metric)
    return Compared(name=NAME, profile="", heading=heading, lines=lines, gold=gold)


def _digest(pairs: Sequence[Pair]) -> str:
    return value_digest([(pair.id, pair.label, pair.t1, pair.t2) for pair in pairs])


def _baselines(pairs: Sequence[Pair], gold: Sequence[str]) -> dict[str, list[str]]:
    """Each baseline's answers. They read characters, so they need to know no language."""
    answers = {"majority": [Counter(gold).most_common(1)[0][0]] * len(gold)}
    if len(pairs) < FEWEST_PAIRS:
        return answers
    from sklearn.feature_extraction.text import HashingVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict

    from xentail.models.folds import sentence_groups, stratified_folds

    groups = sentence_groups(pairs)
    if len(set(groups)) < FOLDS or max(Counter(gold).values()) == len(gold):
        return answers
    folds = stratified_folds(gold, FOLDS, 0, groups)
    if any(len({gold[row] for row in train}) < 2 for train, _ in folds):
        return answers
    letters = HashingVectorizer(analyzer="char_wb", ngram_range=(2, 4), n_features=2**14)
    features = {
        "length": np.log1p([(len(pair.t1), len(pair.t2)) for pair in pairs]),
        "hypothesis": letters.transform(pair.t2 for pair in pairs),
    }
    for name, values in features.items():
        model = LogisticRegression(max_iter=1000)
        answers[name] = cross_val_predict(model, values, np.array(gold), cv=folds).tolist()
    return answers
