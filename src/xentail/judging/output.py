"""Judgements as rows of a file and as text for a terminal."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from xentail.pairs.judgements import (
    Explanation,
    Judgement,
    MarkedSpan,
    Probabilities,
    Sentence,
    Span,
    Unjudged,
)
from xentail.pairs.types import Pair, Task

VERDICT_FIELDS = ("label", "forward", "backward", "contradiction", "contradicts")
FIELDS = ("id", *VERDICT_FIELDS, "t1", "t2", "gold", "warning", "error")
PROBABILITY_FIELDS = tuple(
    f"{direction}_{name}" for direction in ("forward", "backward") for name in Probabilities._fields
)
DECIMALS = 4

Painter = Callable[[str, str], str]
"""Gives a text the look of its kind of mark, `unsupported` or `conflicting`."""

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """A user's text on one line, with whatever a terminal would take for a command spelt out."""
    line = re.sub(r"\s+", " ", text)
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), line)


def verdict_row(result: Judgement | Unjudged, task: Task = Task.FOUR_WAY) -> dict[str, Any]:
    """The `VERDICT_FIELDS`, and those of the other fields that the result has."""
    if isinstance(result, Unjudged):
        return dict.fromkeys(VERDICT_FIELDS) | {"error": result.error}
    row = {name: getattr(result, name) for name in VERDICT_FIELDS}
    row["label"] = result.label_in(task)
    if result.forward_probabilities and result.backward_probabilities:
        values = (*result.forward_probabilities, *result.backward_probabilities)
        row |= zip(PROBABILITY_FIELDS, values, strict=True)
    if result.warning:
        row["warning"] = result.warning
    if result.explanation:
        row["explanation"] = _explanation_row(result.explanation)
    return _rounded(row)


def _rounded(row: dict[str, Any]) -> dict[str, Any]:
    return {
        name: round(value, DECIMALS) if isinstance(value, float) else value
        for name, value in row.items()
    }


def _explanation_row(explanation: Explanation) -> dict[str, Any]:
    matched = [{"t1": t1._asdict(), "t2": t2._asdict()} for t1, t2 in explanation.matched]
    sentences = [
        _rounded(sentence._asdict()) | {"evidence": [span._asdict() for span in sentence.evidence]}
        for sentence in explanation.sentences
    ]
    return {"matched": matched, "sentences": sentences} | {
        name: [_rounded(span._asdict()) for span in getattr(explanation, name)]
        for name in ("only_in_t1", "only_in_t2", "conflicting_in_t1", "conflicting_in_t2")
    }


def describe(result: Judgement, task: Task = Task.FOUR_WAY) -> str:
    """The label, and a line for each probability."""
    lines = [result.label_in(task).value]
    for title, entailment, three in (
        ("T1 entails T2", result.forward, result.forward_probabilities),
        ("T2 entails T1", result.backward, result.backward_probabilities),
    ):
        rest = three and f"  (neutral {three.neutral:.3f}, contradiction {three.contradiction:.3f})"
        lines.append(f"  {title}  {entailment:.3f}{rest or ''}")
    if result.contradiction is not None:
        verdict = "yes" if result.contradicts else "no"
        lines.append(f"  contradiction  {result.contradiction:.3f} ({verdict})")
    return "\n".join(lines)


def describe_phrases(explanation: Explanation) -> str:
    """What a saved model's tables match, and what they don't."""
    sections = {
        "matched": [f"{t1.text} = {t2.text}" for t1, t2 in explanation.matched],
        "unmatched in T1": [span.text for span in explanation.only_in_t1],
        "unmatched in T2": [span.text for span in explanation.only_in_t2],
    }
    return "\n".join(
        line
        for title, phrases in sections.items()
        for line in (title, *(f"  {printable(phrase)}" for phrase in phrases or ["-"]))
    )


def describe_marks(pair: Pair, explanation: Explanation, paint: Painter) -> str:
    """Each text with its marked words, and T2's sentences unless the pair was judged whole."""
    first = _marked_text(pair.t1, explanation.only_in_t1, explanation.conflicting_in_t1, paint)
    second = _marked_text(pair.t2, explanation.only_in_t2, explanation.conflicting_in_t2, paint)
    evidence = [span.text for sentence in explanation.sentences for span in sentence.evidence]
    if evidence == [pair.t1] and len(explanation.sentences) == 1:
        return f"T1 {first}\nT2 {second}"
    shown = [f"T1 {first}"] if explanation.only_in_t1 or explanation.conflicting_in_t1 else []
    return "\n".join([*shown, f"T2 {second}", *map(_described, explanation.sentences)])


def _described(sentence: Sentence) -> str:
    chance = "" if sentence.entailment is None else f"{sentence.entailment:.2f}"
    lines = [f"{sentence.verdict:13}  {chance:4}  {printable(sentence.text)}"]
    for text, start, end in sentence.evidence:
        lines.append(f"  T1 {f'{start}-{end}':14}  {printable(text)}")
    return "\n".join(lines)


def _marked_text(
    text: str,
    unsupported: Sequence[Span | MarkedSpan],
    conflicting: Sequence[MarkedSpan],
    paint: Painter,
) -> str:
    marks = [(span, "unsupported") for span in unsupported if isinstance(span, MarkedSpan)]
    marks += [(span, "conflicting") for span in conflicting]
    painted, lines, end = "", [], 0
    for span, kind in sorted(marks, key=lambda mark: mark[0].start):
        words = paint(printable(span.text), kind)
        painted, end = painted + printable(text[end : span.start]) + words, span.end
        lines.append(f"  {kind}  {span.score:.2f}  {f'{span.start}-{span.end}':7}  {words}")
    return "\n".join([painted + printable(text[end:]), *(lines or ["  nothing marked"])])
