"""What a profile's results come to, in sentences that claim no more than their tests support."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from xentail.lab.report.grids import STAND_IN_MARK, figure, p_text, percent, published
from xentail.lab.report.rows import Panel, Row, described, panels
from xentail.lab.training.results import Table
from xentail.lab.workspace.layout import DEFAULT_PROFILE

SIGNIFICANT = 0.05
SYSTEMS_TABLE = "systems"


@dataclass(frozen=True)
class Finding:
    """A paragraph of the answer."""

    subject: str
    verdict: str
    evidence: str


@dataclass(frozen=True)
class Answer:
    """The top of a report."""

    findings: list[Finding]
    panels: list[Panel]
    """What the chart shows."""
    glossary: dict[str, str]
    """A line on each system in the chart, by its printed name."""


def answer(profile: str, tables: Sequence[Table]) -> Answer:
    """Whether each paper was reproduced, and which system is best."""
    charted = _systems_panels(tables)
    findings = []
    best = _best_systems(charted)
    for rows in _published_rows(tables).values():
        # A paper's claim is its best figure on a test set. Its other tables cross-validate.
        panel, row = max(rows, key=lambda own: _prominence(own[1]))
        findings.append(_reproduction(profile, panel, row, [own for _, own in rows]))
        shown = {own.first.cell.published for chart in charted for own in chart.rows}
        if row.first.cell.published not in shown:
            charted.append(panel)
    glossary = {
        described(system)["name"]: described(system)["about"]
        for is_baseline in (False, True)
        for panel in charted
        for row in chart_rows(panel)
        if row.is_baseline == is_baseline and described(system := row.first.cell.system)
    }
    return Answer([*findings, *best], charted, glossary)


def chart_rows(panel: Panel) -> list[Row]:
    """Every system, and then the best baseline. A tie goes to the majority label."""
    baselines = [row for row in panel.rows if row.is_baseline]
    baselines.sort(key=lambda row: (-row.score, row.first.cell.system != "majority"))
    return [*panel.systems, *baselines[:1]]


def _systems_panels(tables: Sequence[Table]) -> list[Panel]:
    """Those of the table called `systems`, or else of the one that compares the most systems."""

    def breadth(table: Table) -> tuple[bool, int]:
        compared = {(row.scored.name, row.cell.system) for row in table.systems()}
        return table.name == SYSTEMS_TABLE and bool(compared), len(compared)

    return panels(max(tables, key=breadth)) if tables else []


def _published_rows(tables: Sequence[Table]) -> dict[str, list[tuple[Panel, Row]]]:
    """Each row that has a published figure, once, by system."""
    found: dict[str, dict[object, tuple[Panel, Row]]] = {}
    for table in sorted(tables, key=lambda own: own.name == SYSTEMS_TABLE):
        for panel in panels(table):
            for row in panel.systems:
                cell = row.first.cell
                if cell.published is not None:
                    key = cell.dataset, cell.test, cell.classifier, cell.protocol, cell.published
                    found.setdefault(cell.system, {}).setdefault(key, (panel, row))
    order = list(dict.fromkeys(row.cell.system for table in tables for row in table.lines))
    return {system: list(found[system].values()) for system in order if system in found}


def _prominence(row: Row) -> tuple[bool, float]:
    return bool(row.first.cell.test), row.first.cell.published or 0


def _position(row: Row) -> str:
    """Where our interval lies, seen from the published figure."""
    (low, high), theirs = row.bounds, row.first.cell.published or 0
    return "above" if low > theirs else "below" if high < theirs else "around"


def _reproduction(profile: str, panel: Panel, row: Row, rows: Sequence[Row]) -> Finding:
    result, position = row.first, _position(row)
    theirs = published(result.cell.published, result).removesuffix(STAND_IN_MARK)
    if result.stand_in:
        verdict = "not tested on the paper's data"
        if profile != DEFAULT_PROFILE:
            relation = "consistent with" if position == "around" else position
            verdict += f"; on a stand-in, {relation} its figure"
    else:
        verdict = {
            "above": "reproduced, and exceeded",
            "around": "reproduced, within our interval",
            "below": "not reproduced",
        }[position]
    trained = f", trained on {result.train.title}" if result.cell.test else ""
    sentences = [
        f"Our {panel.metric} is {figure([own.headline for own in row.results])} on "
        f"{panel.title}{trained}. The paper published {theirs}"
        f"{' for other data' if result.stand_in else ''}."
    ]
    if (baseline := panel.baseline_of(row)) and (test := row.against(baseline)):
        beats = test.difference > 0 and test.p < SIGNIFICANT
        if not beats:
            sentences.append(
                f"Ours is not significantly above the best baseline, {baseline.name} "
                f"({percent(baseline.score)}, p = {p_text(test.p)})."
                if test.difference > 0
                else f"Ours is not above the best baseline, {baseline.name} "
                f"({percent(baseline.score)})."
            )
    comparable = [own for own in rows if not own.first.stand_in]
    if len(comparable) > 1:
        reached = sum(_position(own) != "below" for own in comparable)
        sentences.append(
            f"Our intervals reach {reached or 'none'} of its {len(comparable)} figures for "
            "datasets that we have."
        )
    if not result.stand_in:
        sentences += dict.fromkeys([*result.train.notes, *result.scored.notes])
    paper = described(result.cell.system).get("paper", f"The published figure for {row.name}")
    return Finding(paper, verdict, " ".join(sentences))


def _best_systems(compared: Sequence[Panel]) -> Iterator[Finding]:
    """The system that is highest on each dataset, and whether its lead is significant."""
    if not compared:
        return
    wins: dict[str, list[Panel]] = {}
    undecided = []
    for panel in compared:
        best, title = panel.best(), panel.first.scored_title
        if any(row.is_baseline for row in best):
            undecided.append(f"On {title}, no system is above the baselines.")
        elif len(best) > 1:
            names = _listed(list(dict.fromkeys(map(panel.full_name, best))))
            undecided.append(f"On {title}, there is a tie at {percent(best[0].score)}: {names}.")
        else:
            wins.setdefault(panel.full_name(best[0]), []).append(panel)
    won = [panel for own in wins.values() for panel in own]
    significant = list(filter(_leads_significantly, won))
    ranked = sorted(wins, key=lambda name: -len(wins[name]))
    leaders = [name for name in ranked if len(wins[name]) == len(wins[ranked[0]])]
    if len(leaders) == 1:
        verdict, own = leaders[0], wins[leaders[0]]
        verdict += f", on {len(own)} of {len(compared)} datasets" if len(compared) > 1 else ""
        verdict += "" if set(own) & set(significant) else ", but by no significant margin"
    else:
        verdict = "it depends on the dataset" if leaders else "none stands out"
    sentences = []
    for name in ranked:
        scores = [
            f"{own.first.scored_title} ({percent(own.best()[0].score)})" for own in wins[name]
        ]
        sentences.append(f"{name[:1].upper()}{name[1:]} is highest on {_listed(scores)}.")
    sentences += _about_leads(won, significant)
    yield Finding("Best system", verdict, " ".join([*sentences, *undecided]))


def _runner_up(panel: Panel) -> Row | None:
    others = (row for row in panel.rows if row is not panel.best()[0])
    return max(others, key=lambda row: row.score, default=None)


def _leads_significantly(panel: Panel) -> bool:
    second = _runner_up(panel)
    p = panel.corrected_p(panel.best()[0], second) if second else None
    return p is not None and p < SIGNIFICANT


def _about_leads(won: Sequence[Panel], significant: Sequence[Panel]) -> Iterator[str]:
    def titles(own: Sequence[Panel]) -> str:
        return _listed([panel.first.scored_title for panel in own])

    subject = "Each lead" if len(won) > 1 else "Its lead"
    if 0 < len(significant) < len(won):
        yield f"The lead over the next row is significant only on {titles(significant)}."
    elif significant:
        yield f"{subject} over the next row is significant."
    elif won:
        yield "No lead over the next row is significant."
    unequal = [
        panel
        for panel in won
        if (second := _runner_up(panel))
        and second.first.train_key != panel.best()[0].first.train_key
    ]
    if unequal:
        yield f"On {titles(unequal)}, the next row was trained on other pairs."


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
