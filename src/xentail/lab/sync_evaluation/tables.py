"""The two measurements as sheets for reading and as rows for programs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from xentail.lab.experiments.sheets import Grid, Sheet, percent
from xentail.lab.sync_evaluation.damage import KINDS, LINES_IN_A_DOCUMENT
from xentail.lab.sync_evaluation.measuring import COPIES, FOLDS, UNDAMAGED, Tally
from xentail.lab.sync_evaluation.x_parade import Paragraph, precision_recall_f1

DIRECTIONS = {"es-en": 1, "en-es": 0}
"""Each direction, and the side whose tokens it marks."""
PUBLISHED = {
    "mark everything": (0.617, 0.570),
    "word alignment": (0.723, 0.678),
    "GPT-4": (0.793, 0.769),
}
DAMAGE = {
    "deletion": "a line deleted",
    "move": "a line moved",
    "number": "a digit changed",
    "negation": "a negation added or removed",
    "name": "a name replaced",
    "clause": "a last clause deleted",
    UNDAMAGED: "false alarms: sentences of undamaged documents",
}


class Table(NamedTuple):
    sheet: Sheet
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


def x_parade_table(
    pairs: Sequence[Sequence[Paragraph]], marks: Mapping[str, Sequence[np.ndarray]]
) -> Table:
    gold = [np.concatenate([pair[side].new for pair in pairs]) for side in (0, 1)]
    systems = {**marks, "mark everything": [np.ones_like(side) for side in gold]}
    rows: list[list[object]] = []
    measured, published = [], []
    for name, marked in systems.items():
        scores = {
            it: precision_recall_f1(gold[side], marked[side]) for it, side in DIRECTIONS.items()
        }
        rows += [[name, "measured", "dev", direction, *each] for direction, each in scores.items()]
        measured.append([name, *(percent(value) for each in scores.values() for value in each)])
    for name, figures in PUBLISHED.items():
        for direction, figure in zip(DIRECTIONS, figures, strict=True):
            rows.append([name, "published", "test", direction, "", "", figure])
        published.append([name, *map(percent, figures)])
    headings = [f"{direction} {it}" for direction in DIRECTIONS for it in ("P", "R", "F1")]
    sheet = Sheet(
        "sync-x-parade",
        "Marking new information in X-PARADE",
        "Precision, recall and F1, in percent, of the tokens that xentail sync marks against "
        "those that people labelled new. In es-en the English paragraph is marked, given the "
        "Spanish one.",
        [
            Grid(f"Measured: {len(pairs)} development pairs", ["system", *headings], measured, 1),
            Grid("Published, on the test files", ["system", *headings[2::3]], published, 1),
        ],
        [
            f"The word model's weights and threshold are fitted in {FOLDS} folds by page, and each "
            "page is marked by the fit that left it out.",
            "The published figures (Rodriguez, Erk and Durrett 2024) are on other paragraphs, "
            "where marking everything scores lower; compare the margins over that baseline.",
        ],
    )
    columns = ["system", "source", "files", "direction", "precision", "recall", "f1"]
    return Table(sheet, columns, rows)


def damage_table(tallies: Mapping[str, Tally], documents: int) -> Table:
    rows: list[list[object]] = [
        [name, kind, each.total[kind], each.shown[kind], each.sure[kind]]
        for name, each in tallies.items()
        for kind in (*KINDS, UNDAMAGED)
    ]
    grids = [
        Grid(
            f"The {name} model",
            ["damage", "cases", "% shown", "% failing --check"],
            [
                [
                    label,
                    f"{each.total[kind]:,}",
                    *(
                        percent(it[kind] / max(each.total[kind], 1))
                        for it in (each.shown, each.sure)
                    ),
                ]
                for kind, label in DAMAGE.items()
            ],
            1,
        )
        for name, each in tallies.items()
    ]
    sheet = Sheet(
        "sync-damage",
        "Finding seeded damage to parallel documents",
        f"{documents} documents of {LINES_IN_A_DOCUMENT} consecutive NTREX lines, from the half on "
        f"which nothing was tuned. Each is compared as it is, and {COPIES} times with one damage "
        "of each kind to a random side.",
        grids,
        [
            "Damage is found if a finding of its kind lies on the counterpart of its line. For a "
            "deleted line, half of the counterpart must be marked.",
            "A move fails --check only with --fail-on moved, and so is no false alarm.",
            "Every finding on an undamaged document counts as false, though the translators did "
            "leave out or change a few things. A conflict counts on both of its sentences.",
        ],
    )
    return Table(sheet, ["model", "damage", "cases", "shown", "failing_check"], rows)
