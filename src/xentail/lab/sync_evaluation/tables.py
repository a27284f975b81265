"""The three measurements as sheets for reading and as rows for programs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from xentail.lab.report.sheets import Grid, Sheet, percent
from xentail.lab.sync_evaluation.damage import EDITS_IN_A_COPY, LINES_IN_A_DOCUMENT
from xentail.lab.sync_evaluation.fitting import correlation, precision_recall_f1
from xentail.lab.sync_evaluation.measuring import FOLDS, UNDAMAGED, Predictions, Tally
from xentail.lab.sync_evaluation.samples import COPIES, SWISSGOV_LANGUAGES

EVERYTHING = "mark everything"
PUBLISHED_X_PARADE = {
    EVERYTHING: {"es-en": 0.617, "en-es": 0.570, "zh-en": 0.654, "en-zh": 0.525},
    "word alignment": {"es-en": 0.723, "en-es": 0.678, "zh-en": 0.702, "en-zh": 0.583},
    "GPT-4": {"es-en": 0.793, "en-es": 0.769, "zh-en": 0.782, "en-zh": 0.705},
}
PUBLISHED_SWISSGOV = {
    "sentences with no counterpart, by rule": {
        "de": 0.390,
        "fr": 0.108,
        "it": 0.320,
        "mean": 0.273,
    },
    "a trained head on 8 billion parameters": {
        "de": 0.428,
        "fr": 0.234,
        "it": 0.460,
        "mean": 0.374,
    },
    "the highest entry": {"mean": 0.395},
    "people with each other": {"mean": 0.549},
}
DAMAGE = {
    "deletion": "a line deleted",
    "move": "a line moved",
    "number": "a digit changed",
    "negation": "a negation added or removed",
    "name": "a name replaced",
    "opposite": "a word replaced by its opposite",
    "clause": "a last clause of 7 words or more deleted",
    "phrase": "a last phrase of 3 to 5 words deleted",
    UNDAMAGED: "false alarms: sentences of undamaged documents",
}
BY_FOLDS = (
    f"The weights and thresholds that score words are fitted in {FOLDS} folds by page, and each "
    "page is read with the fit that left it out."
)


class Table(NamedTuple):
    sheet: Sheet
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


def _grid(title: str, figures: Mapping[str, Mapping[str, float]]) -> Grid:
    """A row of percentages for each system, with a gap where it has no figure."""
    columns = list(dict.fromkeys(column for row in figures.values() for column in row))
    rows = [
        [name, *(percent(row[column]) if column in row else "" for column in columns)]
        for name, row in figures.items()
    ]
    return Grid(title, ["system", *columns], rows, 1)


def x_parade_table(systems: Mapping[str, Predictions]) -> Table:
    """Token F1 in each direction, beside marking everything and the published systems."""
    scores: dict[str, dict[str, tuple[float, float, float]]] = {name: {} for name in systems}
    for name, predictions in systems.items():
        for key in sorted(predictions, key=lambda key: (key[:-2], -int(key[-1]))):
            code, side = key.split(".")
            direction = f"{code}-en" if side == "1" else f"en-{code}"
            gold, marked = np.array(predictions[key]) > 0
            scores[name][direction] = precision_recall_f1(gold, marked)
            everything = precision_recall_f1(gold, np.ones_like(gold))
            scores.setdefault(EVERYTHING, {})[direction] = everything
    rows: list[list[object]] = [
        [name, "measured", "dev", direction, *figures]
        for name, own in scores.items()
        for direction, figures in own.items()
    ]
    rows += [
        [name, "published", "test", direction, "", "", f1]
        for name, own in PUBLISHED_X_PARADE.items()
        for direction, f1 in own.items()
    ]
    f1 = {name: {key: row[2] for key, row in own.items()} for name, own in scores.items()}
    sheet = Sheet(
        "sync-x-parade",
        "Marking new information in X-PARADE",
        "F1, in percent, of the tokens that xentail sync reports missing against those that "
        "people labelled new. In es-en the English paragraph is marked, given the Spanish one.",
        [
            _grid("Measured, on the development files", f1),
            _grid("Published, on the test files", PUBLISHED_X_PARADE),
        ],
        [
            BY_FOLDS,
            "The published figures (Rodriguez, Erk and Durrett 2024) are on other paragraphs, so "
            "compare the margins over marking everything.",
        ],
    )
    columns = ["system", "source", "files", "direction", "precision", "recall", "f1"]
    return Table(sheet, columns, rows)


def swissgov_table(systems: Mapping[str, Predictions]) -> Table:
    """Spearman's correlation in each language, beside the published systems."""
    measured = {}
    for name, predictions in systems.items():
        own = {
            code: correlation(*np.hstack([predictions[f"{code}.0"], predictions[f"{code}.1"]]))
            for code in SWISSGOV_LANGUAGES
        }
        measured[name] = own | {"mean": float(np.mean(list(own.values())))}
    sources = (("measured", "dev", measured), ("published", "test", PUBLISHED_SWISSGOV))
    rows = [
        [name, source, files, language, figure]
        for source, files, figures in sources
        for name, own in figures.items()
        for language, figure in own.items()
    ]
    sheet = Sheet(
        "sync-swissgov",
        "Scoring words in SwissGov-RSD",
        "Spearman's correlation, in percent, of the scores of xentail sync --scores with the "
        "differences that people gave the words of real government pages, over both sides.",
        [
            _grid("Measured, on a third of the development pages in each language", measured),
            _grid("Published, on the test pages", PUBLISHED_SWISSGOV),
        ],
        [
            BY_FOLDS,
            "The data is by Wastl, Vamvas and Sennrich. The published figures are on other pages. "
            "A few pages with large gaps decide much of a language's figure, so the two tables "
            "can't rank systems.",
        ],
    )
    return Table(sheet, ["system", "source", "files", "language", "spearman"], rows)


def _pooled(tallies: Sequence[Tally]) -> Tally:
    counters = zip(*(vars(tally).values() for tally in tallies), strict=True)
    return Tally(*(sum(own, Counter()) for own in counters))


def _share(tally: Tally, counter: Counter[str], kind: str) -> str:
    return percent(counter[kind] / tally.total[kind]) if tally.total[kind] else ""


def damage_table(systems: Mapping[str, Mapping[str, Tally]]) -> Table:
    """What each model finds of each kind of damage, in all and by language."""
    rows: list[list[object]] = []
    grids = []
    for name, tallies in systems.items():
        pooled = _pooled(list(tallies.values()))
        for code, tally in {"all": pooled, **tallies}.items():
            counters = vars(tally).values()
            rows += [[name, kind, *(own[kind] for own in counters), code] for kind in DAMAGE]
        whole = [
            [
                label,
                f"{pooled.total[kind]:,}",
                *(_share(pooled, counter, kind) for counter in (pooled.shown, pooled.sure)),
                _share(pooled, pooled.named, kind) if kind != UNDAMAGED else "",
            ]
            for kind, label in DAMAGE.items()
        ]
        header = ["damage", "cases", "% shown", "% failing --check", "% shown as that kind"]
        grids.append(Grid(f"The {name} model, in {', '.join(tallies)}", header, whole, 1))
        if len(tallies) > 1:
            failing = [
                [kind, *(_share(tally, tally.sure, kind) for tally in tallies.values())]
                for kind in DAMAGE
            ]
            title = f"The {name} model: % failing --check, by language"
            grids.append(Grid(title, ["damage", *tallies], failing, 1))
    sheet = Sheet(
        "sync-damage",
        "Finding seeded damage to parallel documents",
        f"Documents of {LINES_IN_A_DOCUMENT} consecutive NTREX lines against English, from the "
        f"half on which nothing was tuned. Each is compared as it is, and {COPIES} times with a "
        f"line deleted, a line moved, and up to {EDITS_IN_A_COPY} edits of each other kind.",
        grids,
        [
            "Damage is found if its line or that line's counterpart has a finding that the "
            "undamaged document lacks. Negations outside Spanish, opposites and phrases are "
            "edited in the English.",
            "A move fails --check only with --fail-on moved, and so is no false alarm.",
            "Every finding on an undamaged document counts as false, though the translators did "
            "leave out or change a few things. A conflict counts on both of its sentences.",
            "One language has few cases of a kind, and its own documents; the CSV file has the "
            "counts.",
        ],
    )
    columns = ["model", "damage", "cases", "shown", "failing_check", "right_kind", "language"]
    return Table(sheet, columns, rows)
