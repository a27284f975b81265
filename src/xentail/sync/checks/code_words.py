"""Code as words and signs, less its comments, with the text that it holds for people told apart."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from xentail.documents.fragment import Span
from xentail.documents.tags import TAG, names

LONGEST_LEXED = 20_000
"""In characters. Longer code is read as if its language were unknown."""

_WORD = re.compile(r"(?<!\S)--?[A-Za-z][\w-]*|\w+|\S")
_ANY_SYNTAX = re.compile(
    r"(?P<comment>(?<!\S)(?:#(?![!\w])|//).*|/\*\s(?:(?!/\*)[\s\S])*?\*/|<!--(?:(?!<!--)[\s\S])*?-->)"
    r"""|(?P<blank>"?\{\{[^\W\d][^{}\n]*\}\}"?|<[^\W\d][\w -]*>)"""
    rf"""|(?P<text>"[^"\n]*"|(?<!\w)'[^'\n]*')|{_WORD.pattern}"""
)
_MARKUP = re.compile(rf"""{TAG}|</?(?:\{{\w+\}})?>|\{{["'] ["']\}}|[{{}}]""")
_TAG_NAME = re.compile(r"</?([\w.:{}-]*)")
_CLOSING_TAG = re.compile(r"</([\w.:{}-]*)\s*>")
_SESSIONS = names("console shell-session terminal termy pycon doscon")
_OF_TEXT = names("text txt plaintext markdown md mermaid rst output prose")
_OF_DATA = names("html xml vue svelte jinja yaml yml")
_PROMPT = re.compile(r"[ \t]*(?:[$>%]|>>>|\.\.\.|PS.*>) ")
_SHELL_PROMPT = re.compile(r"^[ \t]*(\$) ", re.MULTILINE)
_SENTENCE = re.compile(
    r"(?![a-z]|[A-Z]{3})[^\W\d_][^=;{}<>|/\\_]* [^=;{}<>|/\\_]*[.!?:]|[^\0-\x7f][^=;{}]*"
)
"""A line of prose, in a block that names no language."""
_NAME = re.compile(r"""\W*[\w-]*(?:[/_=:\\]|\.\w)[!-~]*\w\W*""", re.ASCII)


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_text: bool
    """Whether it is in a string, between tags, in a program's output, or a name to fill in."""


def code_words(code: str, syntax: str) -> list[Word]:
    """In order. A string that is a path or an identifier counts as code."""
    prompts = {prompt.start(1) for prompt in _SHELL_PROMPT.finditer(code)}
    parts, rest = [], list(code)
    for start, end in _between_tags(code):
        parts.append((start, code[start:end], _is_wording(code[start:end])))
        rest[start:end] = re.sub(r"\S", " ", code[start:end])
    lexer = _lexer(syntax) if len(code) <= LONGEST_LEXED else None
    parts += _lexed("".join(rest), lexer, syntax) if lexer else _unlexed("".join(rest), syntax)
    words = [
        Word(word[0].replace("'", '"'), start + word.start(), start + word.end(), is_text)
        for start, text, is_text in sorted(parts)
        for word in _WORD.finditer(text)
        if start + word.start() not in prompts
    ]
    # Each language joins a sentence from other pieces.
    return [
        word._replace(is_text=True)
        if word.text == "+" and any(near.is_text for near in words[max(at - 1, 0) : at + 2])
        else word
        for at, word in enumerate(words)
    ]


def _is_wording(text: str) -> bool:
    return not _NAME.fullmatch(text.strip())


def _between_tags(code: str) -> Iterator[Span]:
    """The text of the elements of HTML or JSX, in whatever language they stand.

    Only a tag that is closed somewhere opens an element, which `List<String>` does not.
    """
    closed = set(_CLOSING_TAG.findall(code))
    opened: list[str] = []
    reached = 0
    for found in _MARKUP.finditer(code) if closed else ():
        is_in_text = bool(opened) and opened[-1] not in ("{", "script", "style")
        if is_in_text and "<!--" not in code[reached : found.start()]:
            # JSX writes a space at the end of a line as an expression.
            yield reached, found.end() if found[0][:2] in ('{"', "{'") else found.start()
        tag, reached = _TAG_NAME.match(found[0]), found.end()
        name = tag[1] if tag else "{"
        if found[0].startswith(("}", "</")):
            while name in opened and opened.pop() != name:
                pass
        elif found[0] == "{" or (name in closed and not found[0].endswith("/>")):
            opened = [*opened[-100:], name]


def _lexed(code: str, lexer: Any, syntax: str) -> Iterator[tuple[int, str, bool]]:
    from pygments.token import Comment, Literal, Number, String, Text

    start = 0
    for _, kind, text in lexer.get_tokens_unprocessed(code + "\n"):
        is_comment = kind in Comment and kind not in (Comment.Preproc, Comment.PreprocFile)
        if not is_comment and kind not in String.Doc:
            is_data = syntax in _OF_DATA and (kind in Text or kind in Literal)
            is_text = kind in String or (is_data and kind not in Number)
            yield start, text, is_text and _is_wording(text)
        start += len(text)


def _unlexed(code: str, syntax: str) -> Iterator[tuple[int, str, bool]]:
    has_prompts = syntax in _SESSIONS and any(map(_PROMPT.match, code.split("\n")))
    tags = {f"<{name}>" for name in _CLOSING_TAG.findall(code)}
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
            is_blank = bool(found["blank"]) and found[0] not in tags
            is_text = bool(found["text"]) or is_output or syntax in _OF_TEXT
            yield found.start(), found[0], is_blank or (is_text and _is_wording(found[0]))


@cache
def _lexer(syntax: str) -> Any:
    if not syntax or syntax in _SESSIONS | _OF_TEXT:
        return None
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    is_known = any(syntax in aliases for _, aliases, _, _ in get_all_lexers(plugins=False))
    return get_lexer_by_name(syntax) if is_known else None
