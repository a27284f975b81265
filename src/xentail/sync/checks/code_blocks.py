"""Code blocks are the same in every language, but for their comments and their text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.checks.base import Counterparts
from xentail.sync.checks.code_words import Word, code_words
from xentail.sync.checks.links import without_languages
from xentail.sync.findings import Finding
from xentail.sync.spelling import differ_by_translation

_INDENTED = frozenset({"python", "py", "python3", "yaml", "yml"})
_FIGURE = re.compile(r"\d+")
_GROUPING = re.compile(r"(?<=\d) ?[., ] ?(?=\d{3}\b)")
LONGEST_WIDENING = 40

Change = tuple[list[Word], list[Word]]


def check_code_blocks(counterparts: Counterparts) -> Iterator[Finding]:
    """One conflict for a pair of blocks, unless both hold prose, which is read as such."""
    ours, theirs = (leaves[0] for leaves in counterparts.leaves)
    if ours.kind != "code" or theirs.kind != "code" or all(counterparts.sentences):
        return
    if ours.syntax == "include":
        first, second = (
            without_languages(code_of(block), counterparts.languages) for block in (ours, theirs)
        )
        if first.split() == second.split():
            return
    if difference := code_difference(ours, theirs, counterparts.languages):
        yield difference


def code_of(block: Block) -> str:
    """The text of a code block."""
    return block.text.text if block.text else ""


def code_difference(
    ours: Block, theirs: Block, languages: Sequence[str] = ("", "")
) -> Finding | None:
    """From the first difference between two code blocks to the last, if they have any."""
    if code_of(ours).strip() == code_of(theirs).strip():
        return None
    syntax = "prose" if theirs.syntax == "prose" else (ours.syntax or theirs.syntax).lower()
    a, b = (code_words(code_of(block), syntax) for block in (ours, theirs))
    sure = sure_changes(a, b, languages)
    if changes := sure or _changes(a, b):
        first, second = ([word for change in changes for word in change[side]] for side in (0, 1))
        return Finding("code", (_span(ours, first), _span(theirs, second)), bool(sure))
    if syntax in _INDENTED and _dedents(ours, a) != _dedents(theirs, b):
        return Finding("code", ((ours.start, ours.end), (theirs.start, theirs.end)), False)
    return None


def sure_changes(a: list[Word], b: list[Word], languages: Sequence[str]) -> list[Change]:
    """The differences that no translator makes: in the code itself, or in its text's figures."""
    code = [[word for word in side if not word.is_text] for side in (a, b)]
    changes = [
        change
        for change in _changes(*code)
        if not any(
            word.text.isalpha() and not word.text.isascii() for word in change[0] + change[1]
        )
    ]
    ours, theirs = ([w.text for own in changes for w in own[side] if w.text] for side in (0, 1))
    are_names = all(text[0].isalpha() for text in ours + theirs)
    is_translated = are_names and differ_by_translation(" ".join(ours), " ".join(theirs), languages)
    # A sentence between tags may take its expressions and emphasis in another order.
    is_reordered = sorted(ours) == sorted(theirs) and any(word.text == "<" for word in code[0])
    is_reordered &= [word.text for word in a if word.is_text] != [w.text for w in b if w.is_text]
    if changes and not (is_translated or is_reordered):
        return changes
    texts = [" ".join(word.text for word in side if word.is_text) for side in (a, b)]
    first, second = (Counter(_FIGURE.findall(_GROUPING.sub("", text))) for text in texts)
    if not (first - second and second - first):
        return []
    figures = [
        [word for word in side if word.is_text and _FIGURE.search(word.text)] for side in (a, b)
    ]
    return _changes(*figures)


def _changes(a: list[Word], b: list[Word]) -> list[Change]:
    """Where a side has nothing, it gets an empty word in the place of the one before."""

    def part(words: list[Word], start: int, end: int) -> list[Word]:
        before = words[max(start - 1, 0) : start or 1]
        return words[start:end] or [word._replace(text="") for word in before]

    return [
        (part(a, edit.src_start, edit.src_end), part(b, edit.dest_start, edit.dest_end))
        for edit in Levenshtein.opcodes([word.text for word in a], [word.text for word in b])
        if edit.tag != "equal"
    ]


def _dedents(block: Block, words: list[Word]) -> list[int]:
    """The numbers of the words that start a line which is indented less than the one before."""
    code, depth, dedents = code_of(block), 0, []
    for number, word in enumerate(words):
        if not number or "\n" in code[words[number - 1].end : word.start]:
            column = word.start - code.rfind("\n", 0, word.start)
            if column < depth and word.text not in ")]}":
                dedents.append(number)
            depth = column
    return dedents


def _span(block: Block, words: list[Word]) -> Span:
    """From the first of those words to the last, widened to white space."""
    if not (words and block.text):
        return block.start, block.end
    code, start, end = code_of(block), words[0].start, words[-1].end
    before = re.split(r"\s", code[max(start - LONGEST_WIDENING, 0) : start])[-1]
    after = re.split(r"\s", code[end : end + LONGEST_WIDENING])[0]
    return block.text.span(start - len(before), end + len(after))
