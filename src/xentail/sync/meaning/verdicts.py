"""Having the judge read each link: once, and again in the other order if anything looks wrong."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from xentail.sync.meaning.passages import Link, Verdict

if TYPE_CHECKING:
    from xentail.marker.model import Marker
    from xentail.neural.nli import NliModel

ENTAILMENT, CONTRADICTION = 0, 2
LOG_ODDS = 8.0
"""Log-odds are cut off here, so that no one signal decides alone."""
SUSPICIOUS_CONTRADICTION, SUSPICIOUS_CONFLICT = -1.5, -1.0
SECOND_READING = 0.45
"""Below this link score two passages differ plainly enough for one reading."""

Judge = Callable[[Sequence[Link], bool], list[Verdict]]
"""Gives the verdicts on some links, read in one order or in both."""


def read_links(links: Sequence[Link], judge: Judge) -> None:
    """Give each link that isn't the same text twice its verdict."""
    links = [link for link in links if not link.is_verbatim]
    for both_orders in (False, True):
        for link, verdict in zip(links, judge(links, both_orders) if links else [], strict=True):
            link.verdict = verdict
        links = list(filter(_is_suspicious, links))


def _is_suspicious(link: Link) -> bool:
    assert link.verdict
    conflicts = [
        scores[passage.is_wording].max(initial=-LOG_ODDS)
        for scores, passage in zip(link.verdict.conflicting or [], link.sides, strict=False)
    ]
    return link.group.score >= SECOND_READING and bool(
        link.verdict.contradiction.max() >= SUSPICIOUS_CONTRADICTION
        or max(conflicts, default=-LOG_ODDS) >= SUSPICIOUS_CONFLICT
    )


def _order(link: Link) -> list[int]:
    """The side to read first and the other, so that swapping the documents changes no score."""
    return sorted((0, 1), key=lambda side: (link.sides[side].language.base, link.sides[side].text))


def _texts(link: Link) -> tuple[str, str]:
    first, second = _order(link)
    return link.sides[first].text, link.sides[second].text


def _log_odds(log_probabilities: np.ndarray, label: int) -> np.ndarray:
    others = np.logaddexp.reduce(np.delete(log_probabilities, label, axis=-1), axis=-1)
    return np.clip(log_probabilities[..., label] - others, -LOG_ODDS, LOG_ODDS)


def marker_judge(marker: "Marker") -> Judge:
    """The judge that also marks words."""

    def judge(links: Sequence[Link], both_orders: bool) -> list[Verdict]:
        verdicts = []
        readings = marker.read(list(map(_texts, links)), both_orders=both_orders)
        for link, reading in zip(links, readings, strict=True):
            words = [
                reading.words[position].over(passage.spans)
                for position, passage in zip(_order(link), link.sides, strict=True)
            ]
            verdicts.append(
                Verdict(
                    _log_odds(reading.nli, CONTRADICTION),
                    _log_odds(reading.nli, ENTAILMENT),
                    [side.unsupported.clip(-LOG_ODDS, LOG_ODDS) for side in words],
                    [side.conflicting.clip(-LOG_ODDS, LOG_ODDS) for side in words],
                )
            )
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
        return [Verdict(_log_odds(row, CONTRADICTION), _log_odds(row, ENTAILMENT)) for row in rows]

    return judge
