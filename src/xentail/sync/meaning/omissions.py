"""From marked words to the sentences and phrases that the other document may lack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from xentail.sync.alignment import Alignment
from xentail.sync.findings import Finding, on_side, opposite
from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.sentences import CONTENT_WORD, PAUSES, SHORT
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.weights import Candidate

WHOLE = 0.8
"""A sentence with no partner is missing as a whole once this share of it is marked."""
WHOLE_IN_A_TRANSLATION = 0.2
"""The same where nearly every sentence has a partner, so that lacking one says more."""
LINKED_IN_A_TRANSLATION = 0.9
UNSUPPORTED = 0.6
"""From this probability, the judge's word alone marks a token."""
LOST = 1.5
"""In content words: by how much a sure omission must exceed what the partner has in its stead."""
PLAINLY_LOST, NOTHING = 1.2, 0.05
"""The same where it has next to nothing: a short clause, but never one word alone."""


@dataclass
class Marks:
    """Each token's probability of being new, and the phrases that those above `least` make."""

    evidence: Evidence
    signals: Sequence[Mapping[int, np.ndarray]]
    probabilities: Sequence[Mapping[int, np.ndarray]]
    least: float

    def share(self, side: int, numbers: Sequence[int]) -> float:
        """The share of some sentences that is marked."""
        is_marked = np.hstack([self.probabilities[side][n] >= self.least for n in numbers])
        weights = np.hstack([self.evidence.sentences[side][n].weights for n in numbers])
        return float(np.average(is_marked, weights=weights))

    def candidates(self, alignment: Alignment, conflicts: Sequence[Finding]) -> Iterator[Candidate]:
        """In the order of A and then of B, leaving out the words that conflict."""
        evidence = self.evidence
        linked = [n in alignment.link_of[side] for side in (0, 1) for n in evidence.sentences[side]]
        is_translation = np.mean(linked) >= LINKED_IN_A_TRANSLATION
        whole = WHOLE_IN_A_TRANSLATION if is_translation else WHOLE
        for side, document in enumerate(evidence.documents):
            settled: dict[int, list[tuple[int, int]]] = {}
            for span in (conflict.spans[side] for conflict in conflicts):
                for n in document.sentences_at(span):
                    settled.setdefault(n, []).append(document.sentences[n].prose_span(*span))
            for number, sentence in evidence.sentences[side].items():
                link, partners = (
                    alignment.link_of[side].get(number),
                    alignment.partners(side, number),
                )
                if not link and self.share(side, [number]) >= whole:
                    yield self._candidate(side, number, slice(None), sentence.weights, [])
                    continue
                is_settled = sentence.within(settled.get(number, ()))
                says = sentence.weights * ~(is_settled | evidence.is_literal(side, number))
                is_free = not (is_translation or evidence.is_label(side, number))
                close = evidence.backend.thresholds.close_translation
                # The regression never saw words whose sentence has no partner, or a distant one.
                is_loose = not link or (is_free and link.score < close)
                for tokens in self._phrases(side, number, says):
                    candidate = self._candidate(side, number, tokens, says, partners)
                    yield candidate._replace(is_always_shown=is_loose)

    def _phrases(self, side: int, number: int, says: np.ndarray) -> Iterator[slice]:
        """Runs of words that are likely to be new, or that the judge alone finds unsupported."""
        is_marked = self.probabilities[side][number] >= self.least
        is_marked |= self.signals[side][number][:, NAMES.index("unsupported.own")] >= UNSUPPORTED
        tokens = self.evidence.sentences[side][number].tokens
        for marked, run in groupby(range(len(says)), is_marked.__getitem__):
            positions = [at for at in run if tokens[at] not in PAUSES or tokens[at] in '()[]"']
            if marked and positions and says[positions].max() >= CONTENT_WORD:
                yield slice(positions[0], positions[-1] + 1)

    def _candidate(
        self, side: int, number: int, tokens: slice, says: np.ndarray, partners: Sequence[int]
    ) -> Candidate:
        weights, size = says[tokens], says[tokens].sum()
        score = float(self.probabilities[side][number][tokens] @ weights / size)
        column = dict(zip(NAMES, self.signals[side][number][tokens].T, strict=True))
        others, new = self.evidence.sentences[opposite(side)], self.probabilities[opposite(side)]
        unsupported = column["unsupported.own"] @ weights
        # Words that the partner has in their stead suggest a free translation, not a loss.
        instead = sum(new[n] @ others[n].weights for n in partners)
        signals = {
            "probability": score,
            "size": np.log1p(size),
            "unsupported_size": np.log1p(unsupported),
            "unsupported_odds": column["unsupported_odds.own"] @ weights / size,
            "link_score": column["link_score"][0],
            "matched": column["contested.own"] @ weights / size,
            "bracketed": column["bracketed"].mean(),
            "surplus": column["surplus"][0],
            "partner_rendered": column["partner_rendered"][0],
            "partner_new": np.log1p(instead),
        }
        # A few words may be a gloss in brackets, or name what the partner leaves to the next block,
        # as in `Run it with:`.
        is_aside = signals["bracketed"] > 0.5 or any(others[n].is_lead_in for n in partners)
        least = PLAINLY_LOST if instead < NOTHING else LOST
        is_lost = (unsupported or size) - min(instead, SHORT) >= least
        may_be_sure = is_lost and (size > SHORT or not is_aside)
        kind = "sentence" if tokens == slice(None) else "words"
        spans = on_side(side, self.evidence.span(side, number, tokens), (0, 0))
        finding = Finding(kind, spans, bool(may_be_sure), side, score)
        return Candidate(finding, signals, self.evidence.is_message(side, number))
