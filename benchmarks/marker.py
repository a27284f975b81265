"""Scores the shipped marker, and writes the tables of docs/marker.md.

`python benchmarks/marker.py [tests] [reported]`, in a workspace with the `paper` profile. `tests`
is quick once `features-marker` has run; `reported` only copies what the marker's stages wrote.
"""

import csv
import sys
from collections.abc import Iterable, Sequence

import numpy as np
from page import write_block

from xentail.claims.verdicts import judge_claims
from xentail.lab.data.analyses import load_pairs
from xentail.lab.marker import errors
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.marker.decisions import Evidence
from xentail.lab.training.statistics import paired_p_value, score
from xentail.lab.workspace.layout import Workspace
from xentail.marker.decision import FROZEN_MODEL_ALONE
from xentail.marker.model import Marker
from xentail.pairs.types import Label, Task

TESTS = {
    "CLTE subset": "clte-subset-test",
    "XNLI es-en": "xnli-es-en",
    "RTE5-Sp": "rte5-sp",
}
RELEASED, FROZEN = "86e3549's", "frozen model"


def write_table(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown, with shares as percentages."""

    def cell(value: object) -> str:
        return f"{100 * value:.1f}" if isinstance(value, float) else str(value)

    rule = ["---", *["---:"] * (len(header) - 1)]
    lines = "\n".join(f"| {' | '.join(map(cell, row))} |" for row in (header, rule, *rows))
    write_block(name, lines)
    print(lines)


def interval(value: float, low: float, high: float) -> str:
    return f"{100 * value:.1f} [{100 * low:.1f}, {100 * high:.1f}]"


def p_text(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"


def tests(plan: MarkerPlan) -> None:
    shipped, frozen = Marker(cache=True), Marker(cache=True)
    frozen.decision = FROZEN_MODEL_ALONE
    systems = {"marker": shipped, "`--strict`": shipped, FROZEN: frozen}
    rows = []
    for title, name in TESTS.items():
        pairs = load_pairs(plan.workspace, name)
        labels = [pair.label for pair in pairs if pair.label]
        own_task = Task.of(labels)
        directions = len(own_task.directions)
        task = own_task if own_task is Task.FOUR_WAY else Task.TWO_WAY
        gold = list(map(task.fold, labels))
        entailed = np.array([[label.forward, label.backward][:directions] for label in labels])
        evidence = Evidence(own_task, labels, np.zeros(0), entailed, np.zeros(0))
        said, chances = {}, {}
        for system, marker in systems.items():
            results = judge_claims(marker, pairs, strict=system == "`--strict`")
            both = [(one.forward_probabilities, one.backward_probabilities) for one in results]
            chances[system] = np.array(both)
            said[system] = [task.fold(Label.compose(*row)) for row in chances[system][..., 0] > 0.5]
        cells = []
        for system, own in said.items():
            estimate = getattr(score(gold, own, task.labels), task.headline_metric)
            p = paired_p_value(gold, said["marker"], own, balanced=task is Task.FOUR_WAY)
            is_ours = system == "marker"
            cells.append(
                interval(*estimate) if is_ours else f"{100 * estimate[0]:.1f}, {p_text(p)}"
            )
        calibration = evidence.scores(chances["marker"][:, :directions])["calibration_error"]
        rows.append([f"{title} ({len(pairs):,})", *cells, calibration])
    write_table("tests", ["test set (pairs)", *systems, "calibration error"], rows)


def reported(plan: MarkerPlan) -> None:
    def report(name: str) -> list[dict[str, str]]:
        return list(csv.DictReader(plan.report(name).read_text(encoding="utf-8").splitlines()))

    lines: dict[tuple[str, str], list[str]] = {}
    for row in report("errors.csv"):
        is_translation = row["data"] not in plan.config.errors.claims
        if row["part"] == "all" and (is_translation or row["metric"] != errors.FOUND):
            value, low, high = (float(row[name]) for name in ("value", "low", "high"))
            versus = row["p"] and f"{100 * value:.1f}, {p_text(float(row['p']))}"
            head = f"{row['data']} ({row['faulty']} + {row['sound']})", row["metric"]
            lines.setdefault(head, []).append(versus or interval(value, low, high))
    header = ["data (faulty + sound)", "metric", "marker", RELEASED, FROZEN]
    write_table("errors", header, ([*head, *cells] for head, cells in lines.items()))

    curve = report("trade-off.csv")
    rows = ([share, *map(float, scores)] for share, *scores in map(dict.values, curve))
    write_table("development", [f"`{name}`" for name in curve[0]], rows)


def main(*names: str) -> None:
    parts = {part.__name__: part for part in (tests, reported)}
    for name in names or parts:
        parts[name](MarkerPlan(Workspace.find("paper"), "main"))


if __name__ == "__main__":
    main(*sys.argv[1:])
