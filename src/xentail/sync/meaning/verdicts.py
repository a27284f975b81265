"""Having the judge read each link: once, and again in the other order if anything looks wrong."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.matching import Matching
from xentail.sync.meaning.passages import LOG_ODDS, Link, Passage, Verdict

if TYPE_CHECKING:
    from xentail.marker.model import Marker
    from xentail.neural.nli import NliModel

ENTAILMENT, CONTRADICTION = 0, 2
SUSPICIOUS_CONTRADICTION, SUSPICIOUS_CONFLICT = -1.5, -1.0
SECOND_READING = 0.45
"""Below this link score two passages differ plainly enough for one reading."""
RENDERED = 0.3
"""A sentence is rendered if the judge marks less than this share of it."""

Judge = Callable[[Sequence[Link], bool], list[Verdict]]
"""Gives the verdicts on some links, read in one order or in both."""


def read_links(evidence: Evidence, matching: Matching, judge: Judge | None) -> list[Link]:
    """A link for each group, with its verdict unless it is the same text twice.

    A sentence with no partner joins the group beside it if the judge finds it rendered there.
    """
    links = [Link(evidence, group) for group in matching.groups]
    unsettled = [link for link in links if not link.is_verbatim]
    for both_orders in (False, True):
        if judge and unsettled:
            for link, verdict in zip(unsettled, judge(unsettled, both_orders), strict=True):
                link.verdict = verdict
            unsettled = list(filter(_is_suspicious, unsettled))
    return [_with_rendered_neighbours(link, matching) for link in links]


def _with_rendered_neighbours(link: Link, matching: Matching) -> Link:
    if not any(link.group.beside):
        return link
    for side, beside in enumerate(link.group.beside):
        for number in [own for own in beside if link.marked_share(side, [own]) < RENDERED]:
            beside.remove(number)
            matching.join(link.group, side, number)
    return Link(link.evidence, link.group, link.verdict)


def _is_suspicious(link: Link) -> bool:
    assert link.verdict
    conflict = max(
        link.marks(side).conflicting[passage.is_wording].max(initial=-LOG_ODDS)
        for side, passage in enumerate(link.sides)
    )
    return link.group.score >= SECOND_READING and bool(
        link.verdict.contradiction.max() >= SUSPICIOUS_CONTRADICTION
        or conflict >= SUSPICIOUS_CONFLICT
    )


def _in_reading_order(link: Link) -> list[Passage]:
    """An order that doesn't depend on which document is A, so that swapping changes no score."""
    return sorted(link.surroundings, key=lambda passage: (passage.language.base, passage.text))


def _texts(link: Link) -> tuple[str, str]:
    first, second = _in_reading_order(link)
    return first.text, second.text


def _verdict(log_probabilities: np.ndarray) -> Verdict:
    """From a row of an NLI model's three scores for each order."""

    def log_odds(label: int) -> np.ndarray:
        others = np.logaddexp.reduce(np.delete(log_probabilities, label, axis=1), axis=1)
        return np.clip(log_probabilities[:, label] - others, -LOG_ODDS, LOG_ODDS)

    return Verdict(log_odds(CONTRADICTION), log_odds(ENTAILMENT), {})


def marker_judge(marker: "Marker") -> Judge:
    """The judge that also marks words."""

    def judge(links: Sequence[Link], both_orders: bool) -> list[Verdict]:
        readings = marker.read(list(map(_texts, links)), both_orders=both_orders)
        verdicts = [_verdict(reading.nli) for reading in readings]
        for link, reading, verdict in zip(links, readings, verdicts, strict=True):
            for passage, words in zip(_in_reading_order(link), reading.words, strict=True):
                tokens = words.over(passage.spans)
                rows = np.array([tokens.unsupported, tokens.conflicting]).clip(-LOG_ODDS, LOG_ODDS)
                parts = np.split(rows, passage.firsts[1:-1], axis=1)
                for number, part in zip(passage.numbers, parts, strict=True):
                    verdict.marks[passage.side, number] = part
        return verdicts

    return judge


def nli_judge(model: "NliModel") -> Judge:
    """A plain NLI model. One with two labels has its `not entailment` shared between the others."""

    def judge(links: Sequence[Link], both_orders: bool) -> list[Verdict]:
        pairs = list(map(_texts, links))
        orders = [pairs, [(second, first) for first, second in pairs]][: 1 + both_orders]
        rows = np.stack([model.logits(order) for order in orders], axis=1)
        if not model.knows_contradiction:
            rows[..., 1:] = rows[..., 1:2] - np.log(2)
        return list(map(_verdict, rows))

    return judge
