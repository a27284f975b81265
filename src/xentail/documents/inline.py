"""The prose, code, links and placeholders within one block of Markdown."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from xentail.documents import tags
from xentail.documents.fragment import Edit, Fragment
from xentail.documents.tags import BLOCK_TAGS, CODE_TAGS, COMMENT, TAG, TEMPLATE_TAG
from xentail.documents.tree import BREAK, Asides, Block, BlockKind, Verbatim, prose_block

Rule = Callable[[StateInline, bool], bool]

_EXTENSION = re.compile(
    rf"(?P<comment>{COMMENT})|(?P<tag>{TAG})|(?P<template>{TEMPLATE_TAG})"
    r"|\{(?P<role>[\w:+-]{1,40})\}`(?P<shown>[^`]{1,500})`"
    r"|\{:? ?[#.][^{}\n]{1,200}\}|\{: [^{}\n]{1,200}\}"  # attribute lists
    r"|\[\^[^\]\s]{1,50}\]|\A\[[ xX]\](?= )|\A\[![A-Za-z]{1,20}\]",  # footnotes, tasks, alerts
    re.DOTALL,
)
_TEMPLATE_AS_TARGET = re.compile(
    r"(?<=\]\()[^\s(){]{0,200}(?:\{\{[^{}\n]{1,300}\}\}|\{%[^{}\n]{1,300}%\})"
)
_SPACE_IN_TARGET = "\u2423"


def inline_block(kind: BlockKind, source: Fragment, references: Any, asides: Asides) -> Block:
    """Read the inline Markdown of one block.

    Args:
        kind: The kind of block to make.
        source: Its lines, without their markers. It may not be empty.
        references: The document's link definitions, as markdown-it collects them.
        asides: Receives the comments.
    """
    markup = _Markup(source, asides)
    # A template tag may stand for a link's target, where CommonMark allows no space.
    text = _TEMPLATE_AS_TARGET.sub(lambda tag: tag[0].replace(" ", _SPACE_IN_TARGET), source.text)
    parser = _parser()
    parser.inline.parse(text, parser, {"references": references, "markup": markup}, [])
    return prose_block(kind, source.span(), source.edited(markup.finished()), markup.verbatim)


@dataclass
class _Markup:
    """What the rules have matched. markdown-it itself keeps no positions inside a block.

    A method with the name of one of its rules is called after each match of that rule.
    """

    source: Fragment
    asides: Asides
    edits: list[Edit] = field(default_factory=list)
    verbatim: list[Verbatim] = field(default_factory=list)
    delimiters: list[tuple[int, Token, int]] = field(default_factory=list)
    """Each `*` or `_`, with its token and the length of its run."""
    code_start: int | None = None

    def finished(self) -> list[Edit]:
        """A run of asterisks is emphasis to most sites, even where CommonMark leaves it as text."""
        return self.edits + [
            (at, at + 1, "")
            for at, token, run in self.delimiters
            if token.type != "text" or not token.content or (run > 1 and token.content == "*")
        ]

    def keep(self, start: int, end: int, inner_start: int, inner_end: int) -> None:
        self.edits += [(start, inner_start, ""), (inner_end, end, "")]

    def add(self, kind: Any, value: str, start: int, end: int) -> None:
        if start < end:
            self.verbatim.append(Verbatim(kind, value, *self.source.span(start, end)))

    def backticks(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        if tokens and tokens[-1].type == "code_inline":
            inner = start + len(tokens[-1].markup), state.pos - len(tokens[-1].markup)
            self.keep(start, state.pos, *inner)
            self.add("code", " ".join(tokens[-1].content.split()), *inner)

    def escape(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        if not tokens[-1].content.startswith("\\") or tokens[-1].content == "\\":
            self.edits.append((start, start + 1, ""))

    def entity(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        self.edits.append((start, state.pos, tokens[-1].content))

    def emphasis(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        run = state.pos - start
        self.delimiters += [(start + n, token, run) for n, token in enumerate(tokens[-run:])]

    def strikethrough(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        self.edits.append((start, state.pos, ""))

    def autolink(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        self.edits.append((start, state.pos, ""))
        self.add("link", state.src[start + 1 : state.pos - 1], start + 1, state.pos - 1)

    def link(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        opening = next(token for token in tokens if token.type == "link_open")
        self._target("link", str(opening.attrs["href"]), state, start, start)

    def image(self, state: StateInline, start: int, tokens: list[Token]) -> None:
        self._target("image", str(tokens[-1].attrs["src"]), state, start, start + 1)

    def _target(self, kind: str, target: str, state: StateInline, start: int, bracket: int) -> None:
        label_end = state.md.helpers.parseLinkLabel(state, bracket)
        self.keep(start, state.pos, bracket + 1, label_end)
        written = state.src.find(target, label_end, state.pos)
        place = (written, written + len(target)) if written >= 0 else (start, state.pos)
        self.add(kind, target.replace(_SPACE_IN_TARGET, " "), *place)

    def extension(self, found: re.Match[str]) -> None:
        start, end = found.span()
        if found["comment"]:
            self.asides.comment(tags.comment_text(found[0]), self.source.span(start, end))
        if found["tag"] or found["template"]:
            self.verbatim += tags.tag_addresses(self.source[start:end])
        if found["tag"]:
            self._tag(found[0], start, end)
        elif found["template"]:
            self._template(found[0], start, end)
        elif found["role"]:
            inner, parts = found.start("shown"), tags.role_parts(found["role"], found["shown"])
            for part, (first, last) in parts.items():
                if part == "shown":
                    self.keep(start, end, inner + first, inner + last)
                else:
                    self.add(part, found["shown"][first:last], inner + first, inner + last)
        else:
            self.edits.append((start, end, ""))

    def _tag(self, tag: str, start: int, end: int) -> None:
        name = tags.tag_name(tag)
        self.edits.append((start, end, BREAK if name.lower() in BLOCK_TAGS else ""))
        self.verbatim += tags.tooltips(self.source[start:end], self.asides)
        if name in CODE_TAGS and not tag.startswith("</"):
            self.code_start = end
        elif name in CODE_TAGS and self.code_start is not None:
            code = self.source[self.code_start : start].without_entities().text
            self.add("code", " ".join(code.split()), self.code_start, start)
            self.code_start = None

    def _template(self, tag: str, start: int, end: int) -> None:
        if wording := tags.tag_wording(tag):
            self.keep(start, end, start + wording[0], start + wording[1])
            self.add("tag", " ".join((tag[: wording[0]] + tag[wording[1] :]).split()), start, end)
            return
        self.edits.append((start, end, ""))
        if re.match(r"\{\{[<%]|\{%", tag):
            self.add("tag", " ".join(tag.split()), start, end)
        else:
            self.add("placeholder", "".join(tag.split()), start, end)


def _recorded(name: str, rule: Rule) -> Rule:
    def recording(state: StateInline, silent: bool) -> bool:
        start, first, markup = state.pos, len(state.tokens), state.env["markup"]
        # An image's text is parsed as a string of its own, whose offsets are not the block's.
        is_whole_block = len(state.src) == len(markup.source)
        matched = rule(state, silent)
        if matched and not silent and is_whole_block:
            getattr(markup, name)(state, start, state.tokens[first:])
        return matched

    return recording


def _extension(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "<{[":
        return False
    if not (found := _EXTENSION.match(state.src, state.pos, state.posMax)):
        return False
    markup = state.env["markup"]
    if not silent and len(state.src) == len(markup.source):
        markup.extension(found)
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = keeping_targets(MarkdownIt("commonmark").enable("strikethrough"))
    parser.disable(["html_inline", "fragments_join"])
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if hasattr(_Markup, name):
            ruler.at(name, _recorded(name, rule))
    ruler.after("autolink", "extension", _extension)
    return parser


def keeping_targets(parser: Any) -> MarkdownIt:
    """Make a parser give every link's target as it was written: nothing here is rendered."""
    parser.normalizeLink = parser.normalizeLinkText = lambda target: target
    parser.validateLink = lambda target: True
    return parser
