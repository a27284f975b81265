"""Passages that were left in the source's language, and messages with no translation."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from xentail.sync.checks.base import Counterparts, is_empty_entry
from xentail.sync.checks.placeholders import PLACEHOLDER
from xentail.sync.findings import Finding
from xentail.text.detection import Guess, detect_language
from xentail.text.words import word_spans

NEARLY_THE_SAME = 0.9
CLEAR_MAJORITY = 4
LONGEST_PASSAGE = 20_000
"""In characters. A longer one is compared sentence by sentence."""
FEWEST_WORDS, SURE_WORDS = 3, 5
"""Counted without code and names, which stay as they are in most translations. A catalogue's
messages are short, so one word fewer is enough there."""

_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)')
_OUTPUT = re.compile("prose|console|terminal|output|shell|stdout|stderr", re.IGNORECASE)
"""A fence or a component of such a name shows what a program prints."""
_NOT_CODE = re.compile(r"\S+")


def check_untranslated(counterparts: Counterparts) -> Iterator[Finding]:
    """An empty or fuzzy entry, or else prose that is the same on both sides."""
    spans = counterparts.span(0), counterparts.span(1)
    for side in (0, 1):
        if is_empty_entry(counterparts.leaves[side][0]):
            if not is_empty_entry(counterparts.leaves[1 - side][0]):
                yield Finding("untranslated", spans, True, side)
            return
    if counterparts.leaves[1][0].state == "fuzzy":
        yield Finding("outdated", spans, True, side=1)
    elif len({code.split("-")[0] for code in counterparts.languages}) == 2:
        yield from _copies(counterparts)


def _copies(counterparts: Counterparts) -> Iterator[Finding]:
    """The whole passage, or failing that its single sentences."""
    ours, theirs = counterparts.sentences
    if not (ours and theirs):
        return
    a, b = counterparts.documents
    if len(counterparts.prose(0)) <= LONGEST_PASSAGE and Indel.normalized_similarity(
        counterparts.prose(0), counterparts.prose(1), score_cutoff=NEARLY_THE_SAME
    ):
        candidates = [(ours, theirs)]
    else:
        numbers = {b.sentences[number].prose: number for number in theirs}
        same = ((number, numbers.get(a.sentences[number].prose)) for number in ours)
        candidates = [([i], [j]) for i, j in same if j is not None]
    for first, second in candidates:
        spans = a.span_of(first), b.span_of(second)
        prose = [_plain_prose(counterparts, *own) for own in enumerate((first, second))]
        words = [_common_words(text) for text in prose]
        shared = list(filter(set(words[1]).__contains__, words[0]))
        is_entry = counterparts.leaves[0][0].kind == "entry"
        if len(shared) < max(FEWEST_WORDS - is_entry, 0.8 * max(map(len, words))):
            continue
        if guess := _language_of(shared, counterparts):
            side = 1 - counterparts.languages.index(guess.code)
            is_quotation = len(_common_words(_QUOTED.sub(" ", prose[0]))) < SURE_WORDS
            leaf = counterparts.leaves[0][0]
            is_quotation |= any(_OUTPUT.search(own.syntax) for own in (leaf, *leaf.ancestors()))
            yield Finding("untranslated", spans, guess.sure and not is_quotation, side)


def _language_of(words: list[str], counterparts: Counterparts) -> Guess | None:
    """That of the document which uses them elsewhere too. Only a doubt loads the detector."""
    a, b = (document.vocabulary for document in counterparts.documents)
    surplus = [a[word] - b[word] for word in set(map(str.lower, words))]
    votes = sum(count > 0 for count in surplus), sum(count < 0 for count in surplus)
    if max(votes) >= SURE_WORDS and max(votes) > CLEAR_MAJORITY * min(votes):
        return Guess(counterparts.languages[votes[1] > votes[0]], True)
    return detect_language(" ".join(words), counterparts.languages)


def _plain_prose(counterparts: Counterparts, side: int, sentences: list[int]) -> str:
    words = (found[0] for found, _ in counterparts.matches(side, _NOT_CODE, sentences))
    return PLACEHOLDER.sub(" ", " ".join(words))


def _common_words(prose: str) -> list[str]:
    words = (prose[start:end] for start, end in word_spans(prose))
    return [
        word
        for number, word in enumerate(words)
        if word.isalpha() and (word == word.lower() or (number == 0 and word.istitle()))
    ]
