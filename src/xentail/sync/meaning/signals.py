"""For each token, the signs that the other document does or doesn't say the same."""

from collections.abc import Sequence

import numpy as np

from xentail.sync.meaning.evidence import WORD, Evidence
from xentail.sync.meaning.matching import Matching
from xentail.sync.meaning.passages import LOG_ODDS, Link
from xentail.sync.meaning.sentences import Sentence
from xentail.sync.meaning.weights import sigmoid

MATCHES = ("contested", "in_phrase", "word", "sense", "spelling")
"""A token's best match in one sentence: less what other tokens claim of it, with the matches of
its neighbours, and by each view of the evidence."""
MEASURES = (
    *MATCHES,
    *(f"partner_{name}" for name in MATCHES[:2]),
    "unsupported",
    "unsupported_odds",
    "conflicting",
    "unsupported_yet_matched",
)
"""The best matches anywhere nearby, the same in the partner sentences, the judge's marks, and how
far the judge and the vectors disagree."""
REACHES = ("own", "left", "right", "far_left", "far_right", "clause", "sentence")
DECAYS = (0.5, 0.85)
"""How much a neighbour counts for each token of distance: a phrase's reach, and a clause's."""
OF_THE_TOKEN = ("weight", "punctuation", "capital", "digit", "bracketed", "position")
OF_THE_SENTENCE = (
    "linked",
    "link_score",
    "best_cosine",
    "partner_rendered",
    "length",
    "length_squared",
    "surplus",
    "imbalance",
    "neighbours_linked",
    "document_linked",
    "document_link_score",
)
NAMES = (
    *(f"{measure}.{reach}" for reach in REACHES for measure in MEASURES),
    *OF_THE_TOKEN,
    *OF_THE_SENTENCE,
)
"""The columns of `token_signals`."""


def token_signals(
    evidence: Evidence, matching: Matching, links: Sequence[Link]
) -> list[list[np.ndarray]]:
    """For A and for B, a `[token, signal]` array for each sentence. Neither side may be empty."""
    signals = _Signals(evidence, matching, links)
    return [
        [signals.of(side, number) for number in range(len(sentences))]
        for side, sentences in enumerate(evidence.sentences)
    ]


class _Signals:
    def __init__(self, evidence: Evidence, matching: Matching, links: Sequence[Link]) -> None:
        self.evidence, self.matching = evidence, matching
        self.pools = [self._pools(side) for side in (0, 1)]
        self.claims = [
            [
                np.max([evidence.views(side, number, other)[WORD].max(axis=1) for other in pool], 0)
                for number, pool in enumerate(self.pools[side])
            ]
            for side in (0, 1)
        ]
        self.marks = _marks(links)
        self.scores = [
            np.array([linked[n].score if n in linked else 0 for n in range(len(sentences))])
            for sentences, linked in zip(evidence.sentences, matching.group_of, strict=True)
        ]
        scores = np.concatenate(self.scores)
        is_firm = scores >= evidence.backend.thresholds.link
        self.document = [is_firm.mean(), scores.mean()]

    def _pools(self, side: int) -> list[list[int]]:
        """Where a sentence's information may be: its partners, its neighbours', its candidates."""
        ours, theirs = (range(len(self.evidence.sentences[own])) for own in (side, 1 - side))
        candidates = self.evidence.nearest(side, ours, theirs)
        partners = [self.matching.partners(side, number) for number in (*ours, -1)]
        return [
            list(dict.fromkeys([*partners[n], *partners[n - 1], *partners[n + 1], *candidates[n]]))
            for n in ours
        ]

    def of(self, side: int, number: int) -> np.ndarray:
        sentence, others = self.evidence.sentences[side][number], self.evidence.sentences[1 - side]
        pool, partners = self.pools[side][number], self.matching.partners(side, number)
        views = [self.evidence.views(side, number, other) for other in pool]
        claims = (self.claims[1 - side][other] for other in pool)
        matches = np.array(list(map(_matches, views, claims)))
        source = int((matches[:, 0] @ sentence.weights).argmax())
        # A word found in the sentence that matches best is worth more than one found anywhere.
        closest = matches[: len(partners)].max(axis=0) if partners else matches[source]
        marks = self.marks.get((side, number), np.zeros((3, len(sentence.spans))))
        measures = np.vstack([matches.max(axis=0), closest[:2], marks, marks[1] * closest[0]]).T
        offered = sum(others[partner].size for partner in partners)
        length = np.log1p(sentence.size)
        surplus = np.log((sentence.size + 2) / (offered + 2)) if partners else 0
        rendered = others[pool[source]]
        scores = self.scores[side]
        whole = [
            bool(partners),
            scores[number],
            max(self.evidence.cosine(side, number, other) for other in pool),
            views[source][WORD].max(axis=0) @ rendered.weights / rendered.size,
            length,
            length**2,
            surplus,
            abs(surplus),
            scores[max(number - 2, 0) : number + 3].mean(),
            *self.document,
        ]
        columns = [*(_mixers(sentence) @ measures), _kinds(sentence), [whole] * len(measures)]
        return np.hstack([measures, *columns], dtype=np.float32)


def _marks(links: Sequence[Link]) -> dict[tuple[int, int], np.ndarray]:
    """The judge's three measures for each sentence that it has read."""
    marks = {}
    for link in links:
        for key, (unsupported, conflicting) in link.verdict.marks.items() if link.verdict else ():
            marks[key] = np.array(
                [sigmoid(unsupported), unsupported / LOG_ODDS + 1, sigmoid(conflicting)]
            )
    return marks


def _matches(views: np.ndarray, claims: np.ndarray) -> np.ndarray:
    """`MATCHES` in one sentence, whose own tokens have the best matches `claims`."""
    similarity = views[WORD]
    contested = (similarity - 2 * (claims - similarity).clip(0)).clip(0)
    mutual = similarity * (similarity >= claims - 0.01)
    nearby = mutual.copy()
    for shift in (1, 2):
        np.maximum(nearby[:, shift:], mutual[:, :-shift], out=nearby[:, shift:])
        np.maximum(nearby[:, :-shift], mutual[:, shift:], out=nearby[:, :-shift])
    padded = np.concatenate([nearby[:1], nearby, nearby[-1:]])
    in_phrase = (contested + padded[:-2] + padded[2:]) / 3
    return np.array([contested, in_phrase, *views]).max(axis=2)


def _mixers(sentence: Sentence) -> np.ndarray:
    """Matrices that average over each token's `REACHES`, but for its own."""
    positions = np.arange(len(sentence.spans))
    distance = positions - positions[:, None]
    reaches = [
        (decay**positions)[abs(distance)] * (direction * distance >= 0)
        for decay in DECAYS
        for direction in (-1, 1)
    ]
    reaches += [sentence.clauses == sentence.clauses[:, None], np.ones_like(distance)]
    weighted = np.array(reaches) * sentence.weights
    return weighted / weighted.sum(axis=2, keepdims=True)


def _kinds(sentence: Sentence) -> np.ndarray:
    tokens = sentence.tokens
    depth = np.cumsum([(token in "(（") - (token in ")）") for token in tokens])
    return np.column_stack(
        [
            sentence.weights,
            ~sentence.is_word,
            [token[:1].isupper() for token in tokens],
            [token[:1].isdigit() for token in tokens],
            depth > 0,
            np.arange(len(tokens)) / len(tokens),
        ]
    )
