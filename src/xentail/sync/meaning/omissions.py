"""From marked words to the sentences and phrases that the other document may lack."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.matching import SHORT, Group
from xentail.sync.meaning.sentences import CONTENT_WORD, PAUSES
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.types import OmissionKind, Place

WHOLE = 0.8
"""A sentence with no partner is missing as a whole once this share of it is marked."""
WHOLE_IN_A_TRANSLATION = 0.2
"""The same where nearly every sentence has a partner, so that lacking one says more."""
LINKED_IN_A_TRANSLATION = 0.9
UNSUPPORTED = 0.6
"""From this probability, the judge's word alone marks a token."""


class Gap(NamedTuple):
    """Marked tokens of one sentence."""

    side: int
    place: Place
    kind: OmissionKind
    score: float
    signals: dict[str, float]
    completes_lead_in: bool
    """Whether it may only name what the partner leaves to the next block, as in `Run it with:`."""
    is_loose: bool = False
    """Whether its sentence has no partner, or a distant one in a text that is no translation. The
    regression of findings never saw such words, so they are shown whatever it says."""


class Marks:
    """Each token's probability of being new, and the phrases that those above `least` make."""

    def __init__(
        self,
        evidence: Evidence,
        signals: Sequence[Sequence[np.ndarray]],
        probabilities: Sequence[Sequence[np.ndarray]],
        least: float,
    ) -> None:
        self.evidence, self.signals = evidence, signals
        self.probabilities, self.least = probabilities, least

    def share(self, side: int, numbers: Sequence[int]) -> float:
        """The share of some sentences that is marked."""
        sentences = self.evidence.sentences[side]
        marked = sum(
            (self.probabilities[side][number] >= self.least) @ sentences[number].weights
            for number in numbers
        )
        return marked / sum(sentences[number].size for number in numbers)

    def gaps(self, groups: Sequence[Group], disputed: Sequence[set[Place]]) -> Iterator[Gap]:
        """In the order of A and then of B, leaving out each side's `disputed` words."""
        linked = sum(len(side) for group in groups for side in group.sides)
        is_translation = linked >= LINKED_IN_A_TRANSLATION * sum(map(len, self.evidence.sentences))
        whole = WHOLE_IN_A_TRANSLATION if is_translation else WHOLE
        close = self.evidence.backend.thresholds.close_translation
        for side, sentences in enumerate(self.evidence.sentences):
            group_of = {number: group for group in groups for number in group.sides[side]}
            settled = {n: list(prose.literals) for n, prose in enumerate(self.evidence.prose[side])}
            for place in disputed[side]:
                settled[place.sentence].append((place.start, place.end))
            for number, sentence in enumerate(sentences):
                group = group_of.get(number)
                if group is None and self.share(side, [number]) >= whole:
                    yield self._gap(side, number, slice(None), sentence.weights, None)
                    continue
                says = sentence.weights * ~sentence.within(tuple(settled[number]))
                is_free = not (is_translation or self.evidence.prose[side][number].is_label)
                is_loose = group is None or (is_free and group.score < close)
                for tokens in self._phrases(side, number, says):
                    yield self._gap(side, number, tokens, says, group)._replace(is_loose=is_loose)

    def _phrases(self, side: int, number: int, says: np.ndarray) -> Iterator[slice]:
        """Runs of words that are likely to be new, or that the judge alone finds unsupported."""
        is_marked = self.probabilities[side][number] >= self.least
        is_marked |= self.signals[side][number][:, NAMES.index("unsupported.own")] >= UNSUPPORTED
        tokens = self.evidence.sentences[side][number].tokens
        for marked, run in groupby(range(len(says)), is_marked.__getitem__):
            positions = [at for at in run if tokens[at] not in PAUSES or tokens[at] in '()[]"']
            if marked and positions and says[positions].max() >= CONTENT_WORD:
                yield slice(positions[0], positions[-1] + 1)

    def _gap(
        self, side: int, number: int, tokens: slice, says: np.ndarray, group: Group | None
    ) -> Gap:
        sentence = self.evidence.sentences[side][number]
        weights, size = says[tokens], says[tokens].sum()
        score = float(self.probabilities[side][number][tokens] @ weights / size)
        column = dict(zip(NAMES, self.signals[side][number][tokens].T, strict=True))
        partners = group.sides[1 - side] if group else []
        signals = {
            "probability": score,
            "size": np.log1p(size),
            "unsupported_size": np.log1p(column["unsupported.own"] @ weights),
            "unsupported_odds": column["unsupported_odds.own"] @ weights / size,
            "surplus": column["surplus"][0],
            "partner_rendered": column["partner_rendered"][0],
            # Words that the partner has in their stead suggest a free translation, not a loss.
            "partner_new": np.log1p(sum(self._new_size(1 - side, other) for other in partners)),
        }
        spans = sentence.spans[tokens]
        place = Place(number, int(spans[0, 0]), int(spans[-1, 1]))
        kind: OmissionKind = "sentence" if tokens == slice(None) else "words"
        leads_in = any(self.evidence.sentences[1 - side][other].is_lead_in for other in partners)
        values = {name: float(value) for name, value in signals.items()}
        return Gap(side, place, kind, score, values, leads_in and size <= SHORT)

    def _new_size(self, side: int, number: int) -> float:
        return self.probabilities[side][number] @ self.evidence.sentences[side][number].weights
