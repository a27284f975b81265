"""For each token, the signs that the other document does or doesn't say the same."""

from collections.abc import Sequence

import numpy as np

from xentail.sync.findings import on_side, opposite
from xentail.sync.meaning.evidence import WORD, Evidence
from xentail.sync.meaning.segments import LOG_ODDS, SegmentPair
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
    "unsupported_in_a_translation",
    "unsupported_odds_in_a_translation",
)
"""The best matches anywhere nearby, the same in the partner sentences, the judge's marks, how far
the judge and the vectors disagree, and the marks times the link's score."""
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


def token_signals(evidence: Evidence, pairs: Sequence[SegmentPair]) -> list[dict[int, np.ndarray]]:
    """For A and for B, a `[token, signal]` array for each sentence. Neither side may be empty."""
    signals = _Signals(evidence, pairs)
    return [{n: signals.of(side, n) for n in own} for side, own in enumerate(evidence.sentences)]


class _Signals:
    def __init__(self, evidence: Evidence, pairs: Sequence[SegmentPair]) -> None:
        self.evidence, self.alignment = evidence, evidence.alignment
        self.pools = [self._pools(side) for side in (0, 1)]
        self.claims = {
            (side, n): np.max(
                [evidence.views(side, n, other)[WORD].max(axis=1) for other in pool], 0
            )
            for side in (0, 1)
            for n, pool in self.pools[side].items()
        }
        self.marks = {
            key: np.array([sigmoid(unsupported), unsupported / LOG_ODDS + 1, sigmoid(conflicting)])
            for pair in pairs
            for key, (unsupported, conflicting) in (
                pair.verdict.marks if pair.verdict else {}
            ).items()
        }
        self.scores = [
            {n: linked[n].score if n in linked else 0 for n in numbers}
            for numbers, linked in zip(evidence.sentences, self.alignment.link_of, strict=True)
        ]
        scores = np.array([score for own in self.scores for score in own.values()])
        self.document = [(scores >= evidence.backend.thresholds.link).mean(), scores.mean()]

    def _pools(self, side: int) -> dict[int, list[int]]:
        """Where a sentence's information may be: its partners, its neighbours', its candidates."""
        pools = {}
        ours, theirs = map(list, on_side(side, *self.evidence.sentences))
        for n, candidates in self.evidence.nearest(side, ours, theirs).items():
            near = (
                other for own in (n, n - 1, n + 1) for other in self.alignment.partners(side, own)
            )
            pools[n] = list(dict.fromkeys([*near, *candidates]))
        return pools

    def of(self, side: int, number: int) -> np.ndarray:
        sentence, others = (
            self.evidence.sentences[side][number],
            self.evidence.sentences[opposite(side)],
        )
        pool, partners = self.pools[side][number], self.alignment.partners(side, number)
        views = [self.evidence.views(side, number, other) for other in pool]
        claims = (self.claims[opposite(side), other] for other in pool)
        matches = np.array(list(map(_matches, views, claims)))
        source = int((matches[:, 0] @ sentence.weights).argmax())
        # A word found in the sentence that matches best is worth more than one found anywhere.
        closest = matches[: len(partners)].max(axis=0) if partners else matches[source]
        marks = self.marks.get((side, number), np.zeros((3, len(sentence.spans))))
        scores = self.scores[side]
        products = marks[1] * closest[0], marks[:2] * scores[number]
        measures = np.vstack([matches.max(axis=0), closest[:2], marks, *products]).T
        offered = sum(others[partner].size for partner in partners)
        length = np.log1p(sentence.size)
        surplus = np.log((sentence.size + 2) / (offered + 2)) if partners else 0
        rendered = others[pool[source]]
        whole: list = [
            bool(partners),
            scores[number],
            max(self.evidence.cosine(side, number, other) for other in pool),
            views[source][WORD].max(axis=0) @ rendered.weights / rendered.size,
            length,
            length**2,
            surplus,
            abs(surplus),
            np.mean([scores[n] for n in range(number - 2, number + 3) if n in scores]),
            *self.document,
        ]
        columns = [
            *(_mixers(sentence) @ measures),
            _kinds(sentence),
            np.tile(whole, (len(measures), 1)),
        ]
        return np.hstack([measures, *columns], dtype=np.float32)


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
