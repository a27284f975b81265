"""Markdown as sites write it: CommonMark with tables, front matter and generators' extensions."""

import re
from bisect import insort
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, takewhile
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from xentail.documents.directives import ADMONITIONS, read_directive
from xentail.documents.fragment import Fragment, Span
from xentail.documents.front_matter import FRONT_MATTER, read_front_matter
from xentail.documents.html import read_html
from xentail.documents.inline import inline_block, keeping_targets
from xentail.documents.limits import MAX_NESTING, too_deep
from xentail.documents.markers import Marker, marker_rule
from xentail.documents.tags import comment_text, tag_addresses, tag_wordings
from xentail.documents.tree import Asides, Block, BlockKind

_SIGNS = re.compile(
    r"(?:^|\r)(?:#{1,6} \S|```|~~~|\|? ?:?-{3,}:? ?\||\|(?: ?:?-+:? ?\|)+|(?:!!!|///|:::) ?[a-z])"
    r"|\]\([^\s()]{1,2000}[ )]|\]\(data:|\*\*\w|(?<![`\w])`[^`\s'][^`\r\n]{0,200}`",
    re.MULTILINE,
)
_ANCHOR = re.compile(r"\{(?::? ?(?:/\* ?)?#|/\*(?!xentail)(?=\S+\*/))([^\s{}*]+)[^{}]*\}\s*$")
_DIRECTIVE = re.compile(r"\{([A-Za-z][\w:-]*)\}")
_BOXES = (ADMONITIONS - {"error"}) | {"admonish", "info", "quote", "smart", "warn"}
"""Fences by these names hold Markdown."""
_SENTENCES = re.compile(r"\s*+(?![a-z]|[A-Z]{2})[^\W\d_][^=;{}<>|\\_$#]*(?:\w[.!?]|[。！？])\s*")
_CELL = re.compile(r"((?:\\.|[^|\\]|\\$)*+)\|?")
_CONTAINERS: dict[str, BlockKind] = {
    "bullet_list_open": "list",
    "ordered_list_open": "list",
    "list_item_open": "item",
    "blockquote_open": "box",
    "table_open": "table",
}


def looks_like_markdown(text: str) -> bool:
    """Whether a text has headings, links, code, tables, admonitions or front matter."""
    return bool(FRONT_MATTER.match(text) or _SIGNS.search(text))


def read_markdown(source: Fragment, asides: Asides, indented_code: bool = True) -> list[Block]:
    """The blocks of a Markdown page.

    Args:
        source: The page, with line feeds as its line ends.
        asides: Receives its comments, and the names of what is skipped.
        indented_code: Whether an indented block is code. In MDX it is not.
    """
    blocks = []
    if front := FRONT_MATTER.match(source.text):
        blocks = read_front_matter(source[: front.end()], asides)
        source = source[front.end() :]
    return blocks + _Reader(source, asides, indented_code, {}).blocks()


@cache
def _parser(indented_code: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable("table")
    parser.disable(["inline"] if indented_code else ["inline", "code"])
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "marker", marker_rule, {"alt": interrupts})
    return keeping_targets(parser)


class _Reader:
    def __init__(self, source: Fragment, asides: Asides, indented_code: bool, references: Any):
        # A no-break space after `#` or `-` is a slip of the keyboard.
        self.source = Fragment(re.sub("[\0\u00a0]", " ", source.text), source.sources)
        self.asides, self.indented_code, self.references = asides, indented_code, references
        ends = (end.end() for end in re.finditer("\n", source.text))
        self.line_starts = [0, *ends, len(source) + 1]

    def blocks(self) -> list[Block]:
        tokens = _parser(self.indented_code).parse(
            self.source.text, {"references": self.references}
        )
        if any(token.level >= MAX_NESTING - 1 for token in tokens):
            raise too_deep()
        return self._children(iter(tokens))

    def _children(self, tokens: Iterator[Token]) -> list[Block]:
        """The blocks up to the token that closes the present container."""
        blocks: list[Block] = []
        open_boxes: dict[str, list[tuple[int, int, Marker]]] = {}
        for token in takewhile(lambda token: token.nesting >= 0, tokens):
            marker = token.meta.get("marker")
            if marker and marker.closes and open_boxes.get(marker.name):
                first, start, _ = open_boxes[marker.name].pop()
                end = self._span(token)[1]
                blocks[first:] = [Block("box", start, end, blocks[first:], syntax=marker.name)]
                for others in open_boxes.values():
                    while others and others[-1][1] > start:
                        others.pop()
            elif marker and marker.name and not marker.closes:
                opened = len(blocks), self._span(token)[0], marker
                open_boxes.setdefault(marker.name, []).append(opened)
            blocks += self._blocks_of(token, tokens)
        # A shortcode or component that is never closed stands for content, as an include does.
        for _, _, marker in chain(*open_boxes.values()):
            if marker.is_a_call:
                call = self.source[slice(*marker.match.span())].strip()
                include = Block("code", *call.span(), text=call, syntax="include")
                insort(blocks, include, key=lambda block: block.start)
        return blocks

    def _blocks_of(self, token: Token, tokens: Iterator[Token]) -> list[Block]:
        match token.type:
            case "paragraph_open" | "heading_open":
                inline, _ = next(tokens), next(tokens)
                return self._prose(token, inline)
            case "tr_open":
                inner = takewhile(lambda own: own.type != "tr_close", tokens)
                return [self._row(token, sum(own.type == "inline" for own in inner))]
            case "fence" | "code_block":
                return self._code(token)
            case "html_block":
                return read_html(self._content(token), self.asides)
            case "marker_open":
                return self._marked(token.meta["marker"], self._span(token), self._children(tokens))
            case "thead_open" | "tbody_open":
                return self._children(tokens)
            case container if container in _CONTAINERS:
                return [Block(_CONTAINERS[container], *self._span(token), self._children(tokens))]
        return []

    def _lines(self, token: Token) -> Span:
        first, following = token.map or (0, 0)
        return self.line_starts[first], self.line_starts[following] - 1

    def _span(self, token: Token) -> Span:
        start, end = self._lines(token)
        return (self.source[start:end].strip() or self.source).span()

    def _content(self, token: Token, first_line: int = 0) -> Fragment:
        """A token's lines as they stand in the file, less the markers of quotations and lists."""
        first = (token.map or [0])[0] + first_line
        lines = []
        for number, line in enumerate(token.content.removesuffix("\n").split("\n")):
            if first + number + 1 >= len(self.line_starts):
                break
            start, end = self.line_starts[first + number], self.line_starts[first + number + 1] - 1
            # The parser may have turned a tab into spaces, so the indentation is not looked for.
            found = self.source.text.rfind(line.strip(), start, end) if line.strip() else -1
            indent = line[: len(line) - len(line.lstrip())]
            if found < 0:
                lines.append(self.source[end : end + 1])
            else:
                found -= len(indent) * self.source.text.endswith(indent, start, found)
                lines += [self.source[found:end], self.source[end : end + 1]]
        return Fragment.joined(lines)

    def _inline(self, kind: BlockKind, source: Fragment) -> list[Block]:
        source = source.strip()
        return [inline_block(kind, source, self.references, self.asides)] if source else []

    def _prose(self, opening: Token, inline: Token) -> list[Block]:
        if opening.type == "paragraph_open":
            return self._inline("paragraph", self._content(inline))
        start = self._lines(inline)[0]
        if opening.markup.startswith("#"):
            start = self.source.text.index(opening.markup, start) + len(opening.markup)
        lines = self.source.lines_of(inline.content, start)
        text = Fragment.joined((self.source[start:end] for start, end in lines), " ")
        anchor = _ANCHOR.search(text.text[-300:])
        headings = self._inline("heading", text[: len(text) - len(anchor[0])] if anchor else text)
        for heading in headings:
            heading.start, heading.end = self._span(opening)
            heading.level, heading.key = int(opening.tag[1]), anchor[1] if anchor else ""
        return headings

    def _row(self, token: Token, count: int) -> Block:
        start, end = self._lines(token)
        line = self.source[start:end]
        line = line[len(line) - len(line.text.lstrip(" \t>")) :].strip()
        row = Block("row", *self._span(token))
        # The parser drops the cells beyond the header's, and adds empty ones up to it.
        cells = (own.span(1) for own in _CELL.finditer(line.text, line.text.startswith("|")))
        for text in (line[slice(*next(cells, (0, 0)))] for _ in range(count)):
            empty = Block("cell", *(text.span() if text else (row.end, row.end)))
            bare = text.substituted(re.compile(r"\\\|"), "|")
            row.children += self._inline("cell", bare) or [empty]
        return row

    def _code(self, token: Token) -> list[Block]:
        span = self._span(token)
        body = self._content(token, token.type == "fence") if token.content else Fragment.of("")
        if directive := _DIRECTIVE.match(token.info.strip()):
            start = self.source.text.index(directive[0], self._lines(token)[0]) + len(directive[0])
            argument = self.source[start : self.source.text.find("\n", start) + 1]
            content = Fragment.joined([argument, body])
            # In R Markdown and Quarto, `{r}` and `{python}` name the language of a cell.
            if directive[1].lower() not in ("r", "python", "julia", "bash", "sql", "ojs"):
                return read_directive(directive[1], content, span, self._nested, self.asides)
        named = re.match(r"[{. ]*([\w+#-]*)", token.info)
        syntax = named[1].lower() if named else ""
        if syntax.removeprefix("ad-") in _BOXES:
            opening = self.source[slice(*self._lines(token))]
            title = self._tag_blocks(opening[: len(opening.text.partition("\n")[0])])
            return [Block("box", *span, title + self._nested(body))]
        if token.type == "fence" and _SENTENCES.fullmatch(re.sub("`[^`]+`", "Code", body.text)):
            [prose] = self._inline("code", body)
            return [replace(prose, start=span[0], end=span[1], syntax="prose")]
        return [Block("code", *span, text=body, syntax=syntax)]

    def _nested(self, body: Fragment) -> list[Block]:
        return _Reader(body, self.asides, self.indented_code, self.references).blocks()

    def _marked(self, marker: Marker, span: Span, content: list[Block]) -> list[Block]:
        def part(name: str) -> Fragment:
            return self.source[slice(*marker.match.span(name))]

        whole = self.source[marker.match.start() : marker.match.end()].strip()
        match marker.kind:
            case "comment":
                self.asides.comment(comment_text(whole.text), span)
            case "import":
                self.asides.skip("import or export", span)
            case "code" | "math":
                syntax = marker.match.groupdict().get("syntax", "")
                return [Block("code", *span, text=part("code"), syntax=syntax)]
            case "include":
                return [Block("code", *span, text=whole, syntax="include")]
            case "directive":
                name = marker.match["name"]
                return read_directive(name, part("code"), span, self._nested, self.asides)
            case "note" | "abbreviation":
                content = self._inline("paragraph", part("title")) + content
            case "box":
                content = self._inline("label", part("title")) + content
            case "fence":
                content = self._inline("label", part("title") or part("bracketed")) + content
            case "tags":
                content = self._tag_blocks(whole) + content
        # A marker with a name is boxed together with what follows, once it is closed.
        return content if marker.name or not content else [Block("box", *span, content)]

    def _tag_blocks(self, tags: Fragment) -> list[Block]:
        blocks = [
            label
            for start, end in tag_wordings(tags.text)
            for label in self._inline("label", tags[start:end])
        ]
        if addresses := list(tag_addresses(tags)):
            blocks.append(Block("paragraph", *tags.span(), verbatim=addresses))
        return blocks
