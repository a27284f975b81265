"""The parts of a generated answer that claim nothing: greetings, refusals, citations."""

from functools import cache
from pathlib import Path

import numpy as np
import regex

from xentail.claims.evidence import clauses, word_vectors
from xentail.claims.values import language_of
from xentail.text.words import word_spans

REMARK = 0.7
"""The cosine with one of `remarks.txt` from which a sentence claims nothing."""
REFUSAL = 0.78
"""The same for a sentence's first words, and a line there that ends in an ellipsis."""
OPENING_WORDS = slice(2, 10)
COMMA_BEFORE_A_TOPIC = ("de", "pl", "ru", "uk")

_CITATION_OR_BOLD = regex.compile(
    r"^\[\d+\]|(?<!\w)\[\^?\d+(?:, ?\d+)*\](?! \w)|(?<!\w)\*\*|\*\*(?!\w)"
)
_CONNECTIVE = regex.compile(r"^\s*\p{L}+(?: \p{L}+)?[,:] ")


def plain(text: str, strict: bool = False) -> str:
    """With spaces for markup and, unless strict, for words such as `according to the passage`."""
    for pattern in [_CITATION_OR_BOLD] if strict else [_CITATION_OR_BOLD, _attribution()]:
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    return text


def is_remark(sentence: str) -> bool:
    """Whether it claims nothing, in any language that the encoder knows."""
    vectors = word_vectors().sentences([sentence, *_openings(sentence)])
    whole, cosines, rivals = ((vectors @ own.T).max(1) for own in _examples())
    # `The text is not` is like a refusal too, until its next word.
    is_like = cosines[1:-1] + cosines[2:] >= 2 * REFUSAL
    is_refusal = np.any(is_like & (cosines[2:] > rivals[2:])) and cosines[0] > rivals[0]
    return bool(is_refusal or whole[0] >= max(REMARK, rivals[0]))


def _openings(sentence: str) -> list[str]:
    """A refusal may go on to name its topic, but a further clause could be a claim."""
    text = _CONNECTIVE.sub("", plain(sentence)).strip()
    has_comma = language_of(text).base in COMMA_BEFORE_A_TOPIC
    if len(clauses(text.replace(",", "", has_comma))) > 1:
        return []
    return [text[:end] for _, end in word_spans(text)[OPENING_WORDS]]


def _lines(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text("utf-8").splitlines()


@cache
def _attribution() -> regex.Pattern[str]:
    # In mid-sentence, the same words may be part of the claim: `he found it in the text.`
    phrases = "|".join(_lines("attributions.txt"))
    return regex.compile(rf"(?:^|, | (?=\())\s*(?:{phrases})[,:，：]?", regex.IGNORECASE)


@cache
def _examples() -> list[np.ndarray]:
    """The vectors of whole remarks, of refusals' openings, and of claims that look like those."""
    remarks = _lines("remarks.txt")
    openings = [line.rstrip("…") for line in remarks if line.endswith("…")]
    whole = [line for line in remarks if not line.endswith("…")]
    return [word_vectors().sentences(own) for own in (whole, openings, _lines("lookalikes.txt"))]
