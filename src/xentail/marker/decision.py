"""The few numbers that turn a marker's reading of a pair into probabilities of entailment.

Two questions can be asked. *Would a reader infer it?* allows other words and common sense, and
leans on the frozen model's own opinion. *Does it say anything more?*, the strict one, leans on the
marked words. Each is a logistic rule over the same signals.
"""

from collections.abc import Mapping

import numpy as np
from pydantic import field_validator

from xentail.errors import unknown
from xentail.io.settings import Settings
from xentail.marker.reading import Reading, WordScores
from xentail.neural.nli import CONTRADICTION, NEUTRAL, log_odds

LIMIT = 8.0
"""Log-odds beyond this say no more, and would let one signal outvote the others."""
STEM = 5
"""Two words that start with so many of the same letters are taken for forms of one."""
BIAS = "bias"


def sigmoid(odds: np.ndarray | float) -> np.ndarray:
    """The probability that has these log-odds."""
    return np.exp(-np.logaddexp(0, -np.asarray(odds)))


def _strongest(odds: np.ndarray) -> float:
    """A text of signs alone has no word, and so nothing that is marked."""
    return float(odds.max(initial=-LIMIT).clip(max=LIMIT))


def _summed(odds: np.ndarray) -> float:
    """The words' odds add up, so that several doubtful words count as one that is marked."""
    return float(np.logaddexp.reduce(odds, initial=-LIMIT).clip(max=LIMIT))


def _marked_share(words: WordScores) -> float:
    return float(sigmoid(words.differs).mean()) if len(words.spans) else 0.0


def _unseen(reading: Reading, texts: tuple[str, str]) -> float:
    """How many words are marked, of those that the premise lacks in any form."""
    ours, theirs = (
        [text[start:end].lower()[:STEM] for start, end in words.spans]
        for text, words in zip(texts, reading.words, strict=True)
    )
    return float(sigmoid(reading.words[1].differs) @ ~np.isin(theirs, ours))


def signals(
    reading: Reading, texts: tuple[str, str] = ("", ""), is_scattered: bool = False
) -> dict[str, float]:
    """The evidence on whether the first text entails the second.

    Args:
        reading: Of the two texts.
        texts: As they were read. Only the rule for claims needs them.
        is_scattered: Whether the premise is sentences from here and there in a long paragraph.
    """
    premise, hypothesis = reading.words
    nli, added = reading.nli[0], _strongest(hypothesis.differs)
    # Where the hypothesis repeats most of the premise, the two are near translations, and a
    # marked word is an addition. Where it doesn't, a marked word is often a mere rewording.
    repeated = 1 - _marked_share(premise)
    added_sum, entailment = _summed(hypothesis.differs), float(log_odds(nli).clip(-LIMIT, LIMIT))
    return {
        BIAS: 1.0,
        "entailment": entailment,
        "contradiction": float((nli[CONTRADICTION] - nli[NEUTRAL]).clip(-LIMIT, LIMIT)),
        "added": added,
        "added_share": _marked_share(hypothesis),
        "added_count": float(np.log1p(sigmoid(hypothesis.differs).sum())),
        "unseen_count": float(np.log1p(_unseen(reading, texts))),
        "length": float(np.log1p(len(hypothesis.spans))),
        "repeated": repeated,
        "added_if_repeated": added * repeated,
        "added_sum": added_sum,
        "added_sum_if_repeated": added_sum * repeated,
        "conflict": _strongest(np.concatenate([premise.conflicting, hypothesis.conflicting])),
        "conflict_added": _strongest(hypothesis.conflicting),
        # Out of context, sentences seem to say less than they do, most of all to the frozen model.
        "scattered": float(is_scattered),
        "entailment_if_scattered": entailment * is_scattered,
    }


_NO_WORDS = WordScores(np.zeros((0, 2), int), np.zeros((0, 3)))
SIGNALS = tuple(signals(Reading((_NO_WORDS, _NO_WORDS), np.zeros((2, 3)))))

Rule = Mapping[str, float]
"""The weight of each of some `SIGNALS`, in log-odds."""


class Decision(Settings, frozen=True):
    """A rule for each question, and one that splits the rest into neutral and contradiction."""

    inference: Rule
    strict: Rule
    contradiction: Rule
    """Of contradiction against neutral, given that the premise does not entail the hypothesis."""
    claim: Rule | None = None
    """Takes the place of `inference` for a claim against a source, read in one order."""
    sure_conflict: float | None = None
    """The log-odds from which one conflicting word of the hypothesis rules entailment out."""

    @field_validator("inference", "strict", "contradiction", "claim")
    @classmethod
    def _refuse_unknown_signals(cls, rule: Rule | None) -> Rule | None:
        for name in set(rule or ()) - set(SIGNALS):
            raise ValueError(unknown("signal", name, SIGNALS))
        return rule

    def of(
        self, evidence: Mapping[str, float], strict: bool = False, is_claim: bool = False
    ) -> list[float]:
        """The three probabilities of one direction, given its `signals`."""
        inferred, says_no_more, against, supported = (
            float(sigmoid(sum(weight * evidence[name] for name, weight in rule.items())))
            for rule in (self.inference, self.strict, self.contradiction, self.claim or {})
        )
        if is_claim and self.claim:
            # The rule learns from few contradictions, and may not overrule one.
            inferred = min(supported, 1 - (1 - inferred) * against)
        if self.sure_conflict is not None and evidence["conflict_added"] > self.sure_conflict:
            inferred = min(inferred, float(sigmoid(-evidence["conflict_added"])))
        # What a reader would not infer says something more.
        entailment = min(inferred, says_no_more) if strict else inferred
        return [entailment, (1 - entailment) * (1 - against), (1 - entailment) * against]


_OWN_OPINION = {"entailment": 1.0}
FROZEN_MODEL_ALONE = Decision(
    inference=_OWN_OPINION, strict=_OWN_OPINION, contradiction={"contradiction": 1.0}
)
"""Ignores the head, to show what it adds."""
