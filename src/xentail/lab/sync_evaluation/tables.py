"""The three measurements as sheets for reading and as rows for programs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from xentail.lab.report.sheets import Grid, Sheet, percent
from xentail.lab.sync_evaluation.fitting import correlation, f1
from xentail.lab.sync_evaluation.measuring import FOLDS, Outcome, Predictions, resampled
from xentail.lab.sync_evaluation.samples import SWISSGOV_LANGUAGES

EVERYTHING = "mark everything"
PUBLISHED_X_PARADE = {
    EVERYTHING: {"es-en": 0.617, "en-es": 0.570, "zh-en": 0.654, "en-zh": 0.525},
    "word alignment": {"es-en": 0.723, "en-es": 0.678, "zh-en": 0.702, "en-zh": 0.583},
    "GPT-4": {"es-en": 0.793, "en-es": 0.769, "zh-en": 0.782, "en-zh": 0.705},
}
PUBLISHED_SWISSGOV = {
    "sentences with no counterpart, by rule": {"de": 0.39, "fr": 0.108, "it": 0.32, "mean": 0.273},
    "a head on 8 billion parameters": {"de": 0.428, "fr": 0.234, "it": 0.46, "mean": 0.374},
    "the highest entry": {"mean": 0.395},
    "people with each other": {"mean": 0.549},
}
ERRORS = {
    ("bio-MQM", "expert"): "bio-MQM: a major error that an expert marked",
    ("bio-MQM", ""): "bio-MQM: no error marked",
    ("NTREX", "deletion"): "NTREX: a line deleted",
    ("NTREX", "move"): "NTREX: a line moved",
    ("NTREX", "number"): "NTREX: a digit changed",
    ("NTREX", "negation"): "NTREX: a negation added or removed",
    ("NTREX", "name"): "NTREX: a name replaced",
    ("NTREX", "opposite"): "NTREX: a word replaced by its opposite",
    ("NTREX", "clause"): "NTREX: a last clause of 7 words or more deleted",
    ("NTREX", "phrase"): "NTREX: a last phrase of 3 to 5 words deleted",
    ("NTREX", ""): "NTREX: undamaged",
}
INTERVALS = "In brackets are 95% intervals, from resampling whole pages."
BY_FOLDS = (
    f"The weights and thresholds that score words are fitted in {FOLDS} folds by page, and each "
    f"page is read with the fit that left it out. {INTERVALS}"
)

Figures = Mapping[str, Mapping[str, np.ndarray | float]]
"""By row and column: a published figure, or what `resampled` gives."""


class Table(NamedTuple):
    sheet: Sheet
    rows: Sequence[Sequence[object]]
    columns: Sequence[str] = ("grid", "row", "column", "value", "low", "high")


def _table(
    name: str, title: str, caption: str, grids: Mapping[str, Figures], notes: Sequence[str]
) -> Table:
    drawn, rows = [], []
    for heading, figures in grids.items():
        cells: dict[tuple[str, str], str] = {}
        for row, own in figures.items():
            for column, figure in own.items():
                value, *draws = np.atleast_1d(figure).tolist()
                bounds = np.percentile(draws, (2.5, 97.5)).tolist() if draws else []
                rows.append([heading, row, column, value, *(bounds or ("", ""))])
                interval = f" ({'-'.join(map(percent, bounds))})" if bounds else ""
                cells[row, column] = percent(value) + interval
        columns = list(dict.fromkeys(column for _, column in cells))
        lines = [[row, *(cells.get((row, own), "") for own in columns)] for row in figures]
        drawn.append(Grid(heading, ["", *columns], lines, 1))
    return Table(Sheet(f"sync-{name}", title, caption, drawn, list(notes)), rows)


def x_parade_table(systems: Mapping[str, Predictions]) -> Table:
    """Token F1 in each direction, beside marking everything and the published systems."""
    scores: dict[str, dict[str, np.ndarray]] = {name: {} for name in (*systems, EVERYTHING)}
    for name, predictions in systems.items():
        for key in sorted(predictions, key=lambda key: (key[:-2], -int(key[-1]))):
            code, side = key.split(".")
            direction = f"{code}-en" if side == "1" else f"en-{code}"
            pages = list(map(np.array, predictions[key]))
            scores[name][direction] = resampled(pages, f1)
            scores[EVERYTHING][direction] = resampled(pages, lambda gold, _: f1(gold, gold + 1))
    return _table(
        "x-parade",
        "Marking new information in X-PARADE",
        "F1, in percent, of the tokens that xentail sync reports missing against those that "
        "people labelled new. In es-en the English paragraph is marked, given the Spanish one.",
        {
            "Measured, on the development files": scores,
            "Published, on the test files": PUBLISHED_X_PARADE,
        },
        [
            BY_FOLDS,
            "The published figures (Rodriguez, Erk and Durrett 2024) are on other paragraphs, so "
            "compare the margins over marking everything.",
        ],
    )


def swissgov_table(systems: Mapping[str, Predictions]) -> Table:
    """Spearman's correlation in each language, over both sides, beside the published systems."""
    measured = {}
    for name, predictions in systems.items():
        own = {}
        for code in SWISSGOV_LANGUAGES:
            sides = zip(predictions[f"{code}.0"], predictions[f"{code}.1"], strict=True)
            own[code] = resampled(list(map(np.hstack, sides)), correlation)
        measured[name] = own | {"mean": np.mean(list(own.values()), axis=0)}
    return _table(
        "swissgov",
        "Scoring words in SwissGov-RSD",
        "Spearman's correlation, in percent, of the scores of xentail sync --scores with the "
        "differences that people gave the words of real government pages, over both sides.",
        {
            "Measured, on a third of the development pages in each language": measured,
            "Published, on the test pages": PUBLISHED_SWISSGOV,
        },
        [
            BY_FOLDS,
            "The data is by Wastl, Vamvas and Sennrich. The published figures are on other pages, "
            "so the two tables can't rank systems.",
        ],
    )


def _shares(lines: Sequence[Outcome]) -> dict[str, np.ndarray]:
    pages = defaultdict(list)
    for line in lines:
        pages[line.document].append((line.shown, line.sure))
    shown, sure = zip(*(np.array(own).T[:, None] for own in pages.values()), strict=True)
    kept = slice(None if len(pages) > 1 else 1)  # One page gives no interval.
    return {"% shown": resampled(shown, np.mean)[kept], "% sure": resampled(sure, np.mean)[kept]}


def damage_table(systems: Mapping[str, Sequence[Outcome]]) -> Table:
    """What each model finds of each kind of error, and in each language."""
    grids = {}
    for name, outcomes in systems.items():
        rows = {
            label: [line for line in outcomes if (line.source, line.error) == key]
            for key, label in ERRORS.items()
        }
        for line in (line for line in outcomes if line.source == "NTREX"):
            state = "damaged" if line.error else "undamaged"
            rows.setdefault(f"NTREX in {line.language}: {state}", []).append(line)
        labels = [*ERRORS.values(), *sorted(rows.keys() - ERRORS.values())]
        grids[f"The {name} model"] = {
            f"{label} ({len(rows[label])})": _shares(rows[label]) for label in labels if rows[label]
        }
    return _table(
        "damage",
        "Finding errors in parallel documents",
        "The share of lines that have a finding, with the number of lines. bio-MQM's are from the "
        "marker's test documents. NTREX's are from the half on which nothing was tuned, in ten "
        "languages against English, with seeded damage to about half of them.",
        grids,
        [
            "bio-MQM is by Zouhar and others (2024). A finding on a line with no known error is a "
            "false alarm here, though raters miss errors and translators leave things out.",
            "Negations outside Spanish, opposites and phrases are edited in the English.",
            INTERVALS,
        ],
    )
