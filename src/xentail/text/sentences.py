"""Sentence boundaries: sentencex proposes them, and the language's own data can overrule it."""

import re
from collections.abc import Iterator
from functools import cache

from sentencex import get_sentence_boundaries

from xentail.text.language import Language
from xentail.text.words import Span

LONGEST_SENTENCE = 1000
"""In characters. Longer text is cut at a pause, so no model is given more than it can read."""
SHORTEST_CUT = 200
PAUSES = (". ", "; ", "；", ", ", "，", "、", "، ", " ")

_ENCLOSERS = str.maketrans(dict.fromkeys('"“”„«»()[]', " "))
_CLOSERS = re.compile(r"""["”»')\]]*(?:\.(?= ))?""")
_OPENING = re.compile(r"""[\s"“„«'(\[¿¡—-]{0,5}(\w)""")
_LAST_WORD = re.compile(r"(?:^|[^\w\u0900-\u0dff])([\w\u0900-\u0dff]+)\.$")
_NUMBERING = re.compile(r"(?:(?:\w+ )?(?:\d+|[A-Z])(?:\.\d+)+|(?:\w+ )?\d{1,2}|[IVX]+)\.")


def sentence_spans(text: str, language: Language | None = None) -> list[Span]:
    """The start and end of each sentence of one paragraph, without the space around it.

    Args:
        text: Prose in any script. Sentences inside quotes and brackets are split too, since
            translators set those differently.
        language: Supplies abbreviations. Without it the rules are neutral.
    """
    spans: list[Span] = []
    start = 0
    for end in (*_ends(text, language), len(text)):
        piece = text[start:end]
        if piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            spans += _bounded(text, first, start + len(piece.rstrip()))
        start = end
    return spans


def split_sentences(text: str, language: Language | None = None) -> list[str]:
    """The sentences that `sentence_spans` finds."""
    return [text[start:end] for start, end in sentence_spans(text, language)]


def _ends(text: str, language: Language | None) -> Iterator[int]:
    # sentencex never splits inside quotes, so one stray mark would join a whole paragraph.
    opened = text.translate(_ENCLOSERS).encode(errors="replace").decode()
    start = quotes = 0
    for boundary in get_sentence_boundaries(language.base if language else "xx", opened)[:-1]:
        stop = boundary["start_index"] + len(boundary["text"].rstrip())
        if stop <= start:
            continue
        is_quoted = (quotes + text.count('"', start, stop)) % 2 == 1
        end = _after_closers(text, stop, is_quoted)
        if _ends_sentence(text, start, stop, end, language):
            quotes += text.count('"', start, end)
            start = end
            yield end


def _after_closers(text: str, stop: int, is_quoted: bool) -> int:
    if (is_quoted and text.startswith(' " ', stop)) or text[stop:] == ' "':
        return stop + 2
    closers = _CLOSERS.match(text, stop)
    assert closers
    opens_the_next = closers[0] == '"' and not is_quoted and text[stop + 1 : stop + 2].strip()
    return stop if opens_the_next else closers.end()


def _ends_sentence(text: str, start: int, stop: int, end: int, language: Language | None) -> bool:
    opening = _OPENING.match(text, end)
    if text[stop - 1] in ".!?…":
        is_inside_a_word = text[end : end + 1].isascii() and not text[end : end + 1].isspace()
        if is_inside_a_word or (opening and opening[1].islower()):
            return False
    if not opening:
        return bool(re.search(r"\w", text[end : end + 40])) and text[end].isspace()
    last = _LAST_WORD.search(text[max(start, stop - 20) : stop])
    if not last or end > stop:
        return True
    if start == 0 and stop <= 20 and _NUMBERING.fullmatch(text, 0, stop):
        return False
    if language is None:
        return True
    is_ordinal = last[1].isdigit() and len(last[1]) <= 2 and _dots_its_ordinals(language)
    return not (is_ordinal or last[1] in language.abbreviations)


@cache
def _dots_its_ordinals(language: Language) -> bool:
    """As German does in `der 2. Weltkrieg`, and in its dates."""
    return language.locale is not None and "d. " in language.locale.date_formats["long"].pattern


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST_SENTENCE:
        least, limit = start + SHORTEST_CUT, start + LONGEST_SENTENCE
        pauses = (text.rfind(mark, least, limit) + len(mark) for mark in PAUSES)
        cut = next((pause for pause in pauses if pause > least), limit)
        yield start, start + len(text[start:cut].rstrip())
        start = end - len(text[cut:end].lstrip())
    yield start, end
