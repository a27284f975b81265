"""Code blocks are the same in every language, but for their comments."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.checks.base import Counterparts
from xentail.sync.checks.links import without_languages
from xentail.sync.findings import Finding
from xentail.sync.spelling import differ_by_translation

LONGEST_LEXED = 20_000
"""In characters. Longer code is read as if its language were unknown."""

_WORD = re.compile(r"\w+|\S")
_ANY_SYNTAX = re.compile(
    r"(?P<comment>(?<!\S)(?:#(?![!\w])|//).*|/\*\s(?:(?!/\*)[\s\S])*?\*/|<!--(?:(?!<!--)[\s\S])*?-->)"
    r"""|(?P<text>"[^"\n]*"|(?<!\w)'[^'\n]*'|<[^\W\d][\w -]*>)|\w+|\S"""
)
_SESSIONS = frozenset({"console", "shell-session", "terminal", "termy", "pycon", "doscon"})
_PROMPT = re.compile(r"[ \t]*(?:[$>%]|>>>|\.\.\.|PS.*>) ")
_SHELL_PROMPT = re.compile(r"^[ \t]*(\$) ", re.MULTILINE)
_SENTENCE = re.compile(
    r"(?![a-z]|[A-Z]{3})[^\W\d_][^=;{}<>|/\\_]* [^=;{}<>|/\\_]*[.!?:]|[^\0-\x7f][^=;{}]*"
)
"""A line of prose, in a block that names no language."""
_OF_TEXT = frozenset({"text", "txt", "plaintext", "markdown", "md", "mermaid", "rst", "output"})
_MARKUP = frozenset({"html", "xml", "jsx", "tsx", "vue", "svelte", "jinja", "yaml", "yml"})
_INDENTED = frozenset({"python", "py", "python3", "yaml", "yml"})
_NAME = re.compile(r"""\W*[\w-]*(?:[/_=:\\]|\.\w)\S*""")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_text: bool
    """Whether it is in a string or a program's output, which translators often localise."""


def check_code_blocks(counterparts: Counterparts) -> Iterator[Finding]:
    """One conflict for a pair of blocks. It is only possible if just their wording differs."""
    ours, theirs = (leaves[0] for leaves in counterparts.leaves)
    if ours.kind != "code" or theirs.kind != "code":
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
    syntax = (ours.syntax or theirs.syntax).lower()
    words = [list(_words(code_of(block), syntax)) for block in (ours, theirs)]
    opcodes = Levenshtein.opcodes(*([word.text for word in side] for side in words))
    changes = [
        (words[0][edit.src_start : edit.src_end], words[1][edit.dest_start : edit.dest_end], edit)
        for edit in opcodes
        if edit.tag != "equal"
    ]
    if not changes:
        is_reindented = (
            syntax in _INDENTED and len({_indents(ours, words[0]), _indents(theirs, words[1])}) > 1
        )
        whole = (ours.start, ours.end), (theirs.start, theirs.end)
        return Finding("code", whole, False) if is_reindented else None
    figures = [sorted(word.text for word in side if word.text.isdigit()) for side in words]
    sure = [
        change
        for change in changes
        if not _is_wording([*change[0], *change[1]], figures[0] == figures[1])
    ]
    names = (" ".join(word.text for change in sure for word in change[:2][side]) for side in (0, 1))
    is_only_names = all(
        word.text[0].isalpha() for change in sure for word in (*change[0], *change[1])
    )
    if is_only_names and differ_by_translation(next(names), next(names), languages):
        sure = []
    first, last = (sure or changes)[0][2], (sure or changes)[-1][2]
    spans = (
        _span(ours, words[0], first.src_start, last.src_end),
        _span(theirs, words[1], first.dest_start, last.dest_end),
    )
    return Finding("code", spans, bool(sure))


def _is_wording(words: list[Word], figures_agree: bool) -> bool:
    if not figures_agree and any(word.text.isdigit() for word in words):
        return False
    return all(word.is_text for word in words) or any(
        word.text.isalpha() and not word.text.isascii() for word in words
    )


def _indents(block: Block, words: list[Word]) -> tuple[int, ...]:
    """For each word, whether it starts a line that is indented less than the one before."""
    code, depth, dedents = code_of(block), 0, []
    for number, word in enumerate(words):
        if not number or "\n" in code[words[number - 1].end : word.start]:
            column = word.start - code.rfind("\n", 0, word.start)
            if column < depth and word.text not in ")]}":
                dedents.append(number)
            depth = column
    return tuple(dedents)


def _span(block: Block, words: list[Word], start: int, end: int) -> Span:
    """Of those words, widened to white space. If there are none, of the word before."""
    if not (words and block.text):
        return block.start, block.end
    if start == end:
        start, end = max(start - 1, 0), max(end, 1)
    code, first, last = code_of(block), words[start].start, words[end - 1].end
    while first > 0 and not code[first - 1].isspace() and words[start].start - first < 40:
        first -= 1
    while last < len(code) and not code[last].isspace() and last - words[end - 1].end < 40:
        last += 1
    return block.text.span(first, last)


def _words(code: str, syntax: str) -> Iterator[Word]:
    """The words and signs outside comments."""
    prompts = {prompt.start(1) for prompt in _SHELL_PROMPT.finditer(code)}
    lexer = _lexer(syntax) if len(code) <= LONGEST_LEXED else None
    for start, text, is_text in _lexed(code, lexer, syntax) if lexer else _unlexed(code, syntax):
        # A string that is a path or an identifier is code.
        is_text = is_text and not _NAME.fullmatch(text.strip())
        for word in _WORD.finditer(text):
            if start + word.start() in prompts:
                continue
            yield Word(word[0].replace("'", '"'), start + word.start(), start + word.end(), is_text)


def _lexed(code: str, lexer: Any, syntax: str) -> Iterator[tuple[int, str, bool]]:
    from pygments.token import Comment, Literal, Name, Number, String, Text

    start = 0
    for _, kind, text in lexer.get_tokens_unprocessed(code + "\n"):
        is_comment = kind in Comment and kind not in (Comment.Preproc, Comment.PreprocFile)
        if not is_comment and kind not in String.Doc:
            is_markup = syntax in _MARKUP and (
                kind in Text or kind in Literal or kind is Name.Other
            )
            yield start, text, kind in String or (is_markup and kind not in Number)
        start += len(text)


def _unlexed(code: str, syntax: str) -> Iterator[tuple[int, str, bool]]:
    has_prompts = syntax in _SESSIONS and any(map(_PROMPT.match, code.split("\n")))
    line_end, is_output = -1, False
    for found in _ANY_SYNTAX.finditer(code):
        if found.start() > line_end:
            line_start = code.rfind("\n", 0, found.start()) + 1
            line_end = code.find("\n", found.start()) % (len(code) + 1)
            is_continued = code.endswith("\\\n", 0, line_start) and not is_output
            if has_prompts:
                is_output = not (is_continued or _PROMPT.match(code, line_start))
            else:
                is_output = bool(_SENTENCE.fullmatch(code[line_start:line_end].strip()))
        if not found["comment"]:
            yield found.start(), found[0], bool(found["text"]) or is_output or syntax in _OF_TEXT


@cache
def _lexer(syntax: str) -> Any:
    if not syntax or syntax in _SESSIONS | _OF_TEXT:
        return None
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    is_known = any(syntax in aliases for _, aliases, _, _ in get_all_lexers(plugins=False))
    return get_lexer_by_name(syntax) if is_known else None
