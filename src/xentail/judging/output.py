"""Judgements as rows of a file and as text for a terminal."""

from collections import Counter
from typing import Any

from xentail.judging.results import Explanation, Judgement, Unjudged
from xentail.pairs.types import Label, Pair, Task

VERDICT_FIELDS = ("label", "forward", "backward", "contradiction", "contradicts")
FIELDS = ("id", *VERDICT_FIELDS, "t1", "t2", "gold", "warning", "error")
DECIMALS = 4


def verdict_row(result: Judgement | Unjudged) -> dict[str, Any]:
    """Always the `VERDICT_FIELDS`; `warning`, `explanation` and `error` where there is one."""
    if isinstance(result, Unjudged):
        return dict.fromkeys(VERDICT_FIELDS) | {"error": result.error}
    row = {name: getattr(result, name) for name in VERDICT_FIELDS}
    row |= {name: round(value, DECIMALS) for name, value in row.items() if type(value) is float}
    if result.warning:
        row["warning"] = result.warning
    if result.explanation:
        row["explanation"] = _explanation_row(result.explanation)
    return row


def file_row(pair: Pair, result: Judgement | Unjudged) -> dict[str, Any]:
    gold = {"gold": pair.label} if pair.label else {}
    return {"id": pair.id, **verdict_row(result), "t1": pair.t1, "t2": pair.t2, **gold}


def _explanation_row(explanation: Explanation) -> dict[str, Any]:
    return {
        "matched": [{"t1": t1._asdict(), "t2": t2._asdict()} for t1, t2 in explanation.matched],
        "only_in_t1": [span._asdict() for span in explanation.only_in_t1],
        "only_in_t2": [span._asdict() for span in explanation.only_in_t2],
    }


def describe(result: Judgement) -> str:
    lines = [
        result.label.value,
        f"  T1 entails T2  {result.forward:.3f}",
        f"  T2 entails T1  {result.backward:.3f}",
    ]
    if result.contradiction is not None:
        verdict = "yes" if result.contradicts else "no"
        lines.append(f"  contradiction  {result.contradiction:.3f} ({verdict})")
    if explanation := result.explanation:
        sections = {
            "matched": [f"{t1.text} = {t2.text}" for t1, t2 in explanation.matched],
            "unmatched in T1": [span.text for span in explanation.only_in_t1],
            "unmatched in T2": [span.text for span in explanation.only_in_t2],
        }
        for title, phrases in sections.items():
            lines += [title, *(f"  {' '.join(phrase.split())}" for phrase in phrases or ["-"])]
    return "\n".join(lines)


def describe_scores(outcomes: Counter[tuple[Label, Label]]) -> str:
    """From counts of (gold, predicted). Any two-way gold label makes the scoring two-way."""
    from xentail.lab.experiments.scores import score

    is_two_way = any(gold in Task.TWO_WAY.labels for gold, _ in outcomes)
    task = Task.TWO_WAY if is_two_way else Task.FOUR_WAY
    gold, predicted = (
        [label.two_way() if is_two_way else label for label in side]
        for side in zip(*outcomes.elements(), strict=True)
    )
    scores = score(gold, predicted, task.labels)
    headline = {"accuracy": scores.accuracy, "balanced accuracy": scores.balanced_accuracy}
    return "\n".join(
        [
            *(
                f"{name:18} {it.value:.3f}  (95% interval {it.low:.3f} to {it.high:.3f})"
                for name, it in headline.items()
            ),
            f"{f'{len(gold):,} pairs':18} precision  recall     F1",
            *(
                f"  {label:16} {it.precision:9.3f} {it.recall:7.3f} {it.f1:6.3f}"
                for label, it in scores.by_class().items()
            ),
        ]
    )
