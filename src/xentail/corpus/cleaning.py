"""From parallel files as they are published to tokenised pairs worth learning from."""

import hashlib
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from xentail.text.language import Language
from xentail.text.normalising import normalise

DROP_REASONS = ("empty", "too_long", "length_ratio", "held_out", "duplicate")

Tokens = list[str]

_ESCAPE = re.compile(r"& ?(amp|apos|quot|lt|gt|nbsp|mdash|ndash|hellip|#\d+) ?;")
# Part of the definition of a held-out key, so that a better splitter changes no corpus.
_SENTENCE_BREAK = re.compile(r"(?:(?<=\w\w[.!?])|(?<=[.!?][\"”’)]))\s+(?=[^\sa-z])")
_NOT_LETTERS = re.compile(r"[\W_]+")


def as_running_text(line: str, language: Language) -> str:
    """Undo Moses' escapes and its `don 't`, so that our tokeniser sees what it sees in a pair."""
    line = _ESCAPE.sub(lambda escape: html.unescape(f"&{escape[1]};"), line)
    return _split_clitics(language.clitics).sub(r"'\1", normalise(line))


@cache
def _split_clitics(clitics: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<=\w) ' ?({'|'.join(map(re.escape, clitics)) or '(?!)'})(?= |$)")


def with_capitals_of(translation: Tokens, tokens: Tokens) -> Tokens:
    """Give `Catherine ashton` its capital back, where the translation has `Ashton`."""
    capitalised = {word.lower(): word for word in translation[1:] if word.istitle()}
    restored = tokens[:1]
    for word in tokens[1:]:
        restored.append(capitalised.get(word, word) if restored[-1].istitle() else word)
    return restored


def sentence_key(text: str) -> int:
    """The same 64 bits for a sentence however it is tokenised, punctuated or capitalised."""
    letters = _NOT_LETTERS.sub("", normalise(text).lower())
    return int.from_bytes(hashlib.blake2b(letters.encode(), digest_size=8).digest())


def sentence_keys(texts: Iterable[str]) -> set[int]:
    """The keys of whole texts and of each sentence in them."""
    keys = {
        sentence_key(part)
        for text in texts
        for part in (text, *_SENTENCE_BREAK.split(text.strip()))
    }
    return keys - {sentence_key("")}


class PairFilter:
    """Decides which tokenised pairs stay, and counts the first reason against each other one.

    Args:
        max_tokens: The most tokens on either side.
        max_ratio: The greatest ratio of the longer side's tokens to the shorter side's.
        held_out: The `sentence_keys` of test data, which no pair may repeat.
    """

    def __init__(self, max_tokens: int, max_ratio: float, held_out: set[int]) -> None:
        self.max_tokens = max_tokens
        self.max_ratio = max_ratio
        self.held_out = held_out
        self.dropped = Counter(dict.fromkeys(DROP_REASONS, 0))
        self._seen: set[int] = set()

    @property
    def kept(self) -> int:
        return len(self._seen)

    def keep(self, pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        """The pairs that stay, in order. The others are counted in `dropped`."""
        for source, target in pairs:
            if reason := self._reason_to_drop(source, target):
                self.dropped[reason] += 1
            else:
                yield source, target

    def _reason_to_drop(self, source: str, target: str) -> str | None:
        shorter, longer = sorted((len(source.split()), len(target.split())))
        if shorter == 0:
            return "empty"
        if longer > self.max_tokens:
            return "too_long"
        if longer > self.max_ratio * shorter:
            return "length_ratio"
        source_key, target_key = sentence_key(source), sentence_key(target)
        if source_key in self.held_out or target_key in self.held_out:
            return "held_out"
        pair_key = source_key << 64 | target_key
        if pair_key in self._seen:
            return "duplicate"
        self._seen.add(pair_key)
        return None
