"""The `marker-errors` stage: how well a marker finds the faults that people found in real texts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir
from typing import NamedTuple

import numpy as np

from xentail.io.files import write_text
from xentail.lab.marker.cases import Case, claim_cases, translation_cases
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace
from xentail.marker.examples import ratings

FALSE_ALARMS = 0.02
RESAMPLES, LEAST_FAULTY = 2000, 10
MARKER, BASELINE, FROZEN = "marker", "baseline", "frozen model"
AUC, FOUND, BALANCED = "AUC", "found at 2% false alarms", "balanced accuracy"
NOTES = (
    "Figures are percentages, with 95% intervals from resampling whole documents, or for TED and "
    "for claims whole sources. p is two-sided, from the same resamples of the difference from the "
    "marker, and is not corrected for the number of rows.",
    "A translation is faulty if a rater found a major mistranslation, omission or addition, and "
    "sound if none found an error of accuracy or terminology. Its score is the lower probability "
    "of judge --strict. A claim's is the forward one. Balanced accuracy cuts both at a half.",
    "A kind of fault is set against all sound cases. Every system is given the same evidence and "
    "the same comparison of values.",
)


class Figure(NamedTuple):
    """A row of `errors.csv`."""

    data: str
    part: str
    faulty: int
    sound: int
    metric: str
    system: str
    value: float
    low: float
    high: float
    p: float | None


def metrics(
    chances: np.ndarray, is_faulty: np.ndarray, counts: np.ndarray
) -> dict[str, np.ndarray]:
    """Each metric for each row of `counts`, which says how often a resample holds each case.

    Args:
        chances: The probability that each case is sound.
        is_faulty: Whether it isn't.
        counts: Resamples x cases.
    """
    ours, theirs = chances[is_faulty], chances[~is_faulty]
    faulty, sound = (
        counts[:, kept] / counts[:, kept].sum(1, keepdims=True) for kept in (is_faulty, ~is_faulty)
    )
    below, up_to = (sound @ compare(theirs[:, None], ours) for compare in (np.less, np.less_equal))
    return {
        AUC: (faulty * (1 - (below + up_to) / 2)).sum(1),
        FOUND: (faulty * (up_to <= FALSE_ALARMS + 1e-9)).sum(1),
        BALANCED: (faulty @ (ours <= 0.5) + sound @ (theirs > 0.5)) / 2,
    }


def figures(
    data: str, cases: Sequence[Case], chances: Mapping[str, np.ndarray]
) -> Iterator[Figure]:
    """Each system's figures: on all cases, in each language, and on each kind of fault."""
    is_faulty = np.array([bool(case.faults) for case in cases])
    parts = {"all": np.ones(len(cases), bool)}
    if len(languages := sorted({case.languages for case in cases})) > 1:
        parts |= {one: np.array([case.languages == one for case in cases]) for one in languages}
    for kind in sorted({kind for case in cases for kind in case.faults}):
        parts[kind] = ~is_faulty | [kind in case.faults for case in cases]
    for part, kept in parts.items():
        faulty = is_faulty[kept]
        if faulty.sum() < LEAST_FAULTY or faulty.all():
            continue
        counts = _resamples([case.group for case, one in zip(cases, kept, strict=True) if one])
        counts = counts[(counts @ faulty > 0) & (counts @ ~faulty > 0)]
        found = {system: metrics(own[kept], faulty, counts) for system, own in chances.items()}
        sizes = int(faulty.sum()), int((~faulty).sum())
        for metric, reference in found[MARKER].items():
            for system, own in found.items():
                value, *resampled = own[metric].tolist()
                low, high = np.quantile(resampled, [0.025, 0.975]).tolist()
                p = None if system == MARKER else _p_value((reference - own[metric])[1:])
                yield Figure(data, part, *sizes, metric, system, value, low, high, p)


def _resamples(groups: Sequence[str]) -> np.ndarray:
    """How often each case is drawn when whole groups are. The first row is the sample itself."""
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    size = len(numbers)
    draws = np.random.default_rng(0).multinomial(size, [1 / size] * size, RESAMPLES)
    return np.vstack([np.ones(size), draws])[:, [numbers[group] for group in groups]]


def _p_value(differences: np.ndarray) -> float:
    rarer = min((differences <= 1e-12).sum(), (differences >= -1e-12).sum())
    return min(1.0, float(2 * (rarer + 1) / (len(differences) + 1)))


def held_out_sets(plan: MarkerPlan) -> Iterator[tuple[str, list[Case], bool]]:
    """Each one's name, its cases, and whether they are translations."""
    config, file = plan.config, plan.workspace.file
    if config.ratings and config.errors.ratings:
        rated = ratings.sample(plan.rated_pairs()["test"], config.errors.ratings)
        yield config.ratings.title, list(translation_cases(rated)), True
    if config.errors.ted:
        rated = ratings.read_ted(map(file, config.errors.ted_files))
        # There are only five talks in each language, too few to resample.
        yield "TED", list(translation_cases(ratings.sample(rated, config.errors.ted), False)), True
    for title, name in config.errors.claims.items():
        yield title, list(claim_cases(file(name))), False


def measure(workspace: Workspace, name: str) -> None:
    """Write `errors.csv` and `errors.md`."""
    from xentail.claims.verdicts import judge_claims
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.decision import FROZEN_MODEL_ALONE
    from xentail.marker.model import Marker

    plan, rows = MarkerPlan(workspace, name), list[Figure]()
    folders = {MARKER: plan.model, FROZEN: plan.model}
    if baseline := plan.config.errors.baseline:
        folders = {MARKER: plan.model, BASELINE: workspace.file(baseline), FROZEN: plan.model}
    markers = {system: Marker(folder.absolute(), cache=True) for system, folder in folders.items()}
    markers[FROZEN].decision = FROZEN_MODEL_ALONE
    for data, cases, strict in list(held_out_sets(plan)):
        chances = {}
        for system, marker in markers.items():
            with chdir(workspace.root):
                results = judge_claims(marker, [case.pair for case in cases], strict)
            both = np.array([(result.forward, result.backward) for result in results])
            chances[system] = both.min(1) if strict else both[:, 0]
        rows += figures(data, cases, chances)
    write_text(plan.report("errors.csv"), csv_text(Figure._fields, rows))
    write_text(plan.report("errors.md"), _page(rows, baseline))


def _page(rows: Sequence[Figure], baseline: str | None) -> str:
    from xentail.lab.report.grids import Grid, Sheet, percent
    from xentail.lab.report.markup import markdown

    def cell(row: Figure) -> str:
        p = "" if row.p is None else f", p = {row.p:.3f}"
        return f"{percent(row.value)} [{percent(row.low)}, {percent(row.high)}]{p}"

    tables: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for row in rows:
        head = row.part, str(row.faulty), str(row.sound)
        tables.setdefault(f"{row.data}: {row.metric}", {}).setdefault(head, []).append(cell(row))
    header = ["part", "faulty", "sound", *dict.fromkeys(row.system for row in rows)]
    grids = [
        Grid(title, header, [[*head, *cells] for head, cells in lines.items()], text_columns=1)
        for title, lines in tables.items()
    ]
    caption = f"The baseline is the marker in {baseline}." if baseline else ""
    return markdown(Sheet("errors", "The marker on real errors", caption, grids, NOTES))
