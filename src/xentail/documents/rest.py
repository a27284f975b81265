"""reStructuredText with Sphinx's directives and roles, on docutils' parser."""

import re
from collections import defaultdict, deque
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from xentail.documents.directives import read_directive
from xentail.documents.fragment import Edit, Fragment
from xentail.documents.limits import check_limit
from xentail.documents.tags import role_parts
from xentail.documents.tree import Asides, Block, BlockKind, Verbatim, holding, prose_block
from xentail.errors import XentailError

LONGEST_LINE, LONGEST_PARAGRAPH = 10_000, 200_000
MOST_UNCLOSED = 500
"""Marks such as `*` that open and never close. docutils reads to the paragraph's end for each."""

_DIRECTIVE = re.compile(r"(?<![^\s|])(\.\. +(?:\|[^|\n]+\| +)?[\w.:+-]{1,60}?) ?::(?=\s|\Z)")
_DIRECTIVE_START = re.compile(r"(\|[^|\n]+\| +)?([\w.:+-]+?) ?::(?=\s|\Z)")
_TARGET = re.compile(r"^( *)(?:\.\. _`?([^`:\n]+)`?:|__(?=\s))(.*(?:\n\1 +\S.*)*)", re.MULTILINE)
_ANONYMOUS = "_"
_ROLE = re.compile(r":([\w.:+-]+):`(.+)`", re.DOTALL)
_OTHER_LINE_ENDS = re.compile("[\0\t\v\f\x1c-\x1e\x85\u2028\u2029]")
_CONTAINERS: dict[str, BlockKind] = {
    **dict.fromkeys(("bullet_list", "enumerated_list", "definition_list"), "list"),
    **dict.fromkeys(("field_list", "option_list"), "list"),
    **dict.fromkeys(("list_item", "definition_list_item", "field", "option_list_item"), "item"),
    **dict.fromkeys(("block_quote", "footnote", "citation"), "box"),
    "table": "table",
}
_PROSE = frozenset({"paragraph", "term", "line", "attribution", "classifier"})
_NAMES = frozenset({"field_name", "label", "option_group", "target", "transition"})


def read_rest(source: Fragment, asides: Asides) -> list[Block]:
    """The blocks of a page. No directive is run, so no other file is ever read.

    Raises:
        XentailError: If a line or a paragraph is too long, or too much markup is never closed.
    """
    source = source.substituted(
        _OTHER_LINE_ENDS, lambda found: " " * (8 if found[0] == "\t" else 1)
    )
    if max(map(len, source.text.split("\n"))) > LONGEST_LINE:
        raise XentailError(f"a line is over the limit of {LONGEST_LINE:,} characters; wrap it")
    if max(map(len, re.split(r"\n *\n", source.text))) > LONGEST_PARAGRAPH:
        raise XentailError(
            f"a paragraph or table is over the limit of {LONGEST_PARAGRAPH:,} characters; split it"
        )
    targets: dict[str, deque[str]] = defaultdict(deque)
    for _, name, address in _TARGET.findall(source.text):
        targets[_name(name or _ANONYMOUS)].append("".join(address.split()))
    return _Reader(source, asides, targets).blocks()


def _name(reference: str) -> str:
    return " ".join(reference.lower().split())


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    settings.report_level = settings.halt_level = utils.Reporter.SEVERE_LEVEL + 1
    settings.file_insertion_enabled = settings.raw_enabled = False
    return settings


class _Reader:
    """docutils keeps each node's source text but not its place, so the text is found again."""

    def __init__(self, source: Fragment, asides: Asides, targets: dict[str, deque[str]]):
        self.source, self.asides, self.targets = source, asides, targets
        # Without its colons a directive is a comment, which keeps its whole text.
        masked = _DIRECTIVE.sub(lambda found: found[0][:-2] + ";;", source.text)
        self.parsed = Fragment(masked, source.sources)
        self.reached = 0
        self.level = 0
        self.unclosed = 0

    def blocks(self) -> list[Block]:
        document = utils.new_document("page", _settings())
        document.reporter.attach_observer(self._count_unclosed)
        Parser().parse(self.parsed.text, document)
        return self._children(document)

    def _count_unclosed(self, message: Any) -> None:
        self.unclosed += "without end-string" in message.children[0].astext()
        check_limit(self.unclosed, MOST_UNCLOSED, "marks of reStructuredText that are never closed")

    def _children(self, node: Any) -> list[Block]:
        return [block for child in node.children for block in self._blocks_of(child)]

    def _blocks_of(self, node: Any) -> list[Block]:
        if isinstance(node, nodes.Text) or node.tagname in _NAMES:
            return []
        match node.tagname:
            case "system_message":
                return self._unparsed(node)
            case "section":
                self.level += 1
                blocks = self._children(node)
                self.level -= 1
                return blocks
            case "title":
                return self._heading(node)
            case "literal_block" | "doctest_block":
                code = self._find(node.rawsource or node.astext())
                return [Block("code", *code.span(), text=code)] if code else []
            case "comment":
                return self._comment(node)
            case "row":
                return self._row(node)
            case name if name in _PROSE:
                return self._prose("paragraph", node)
            case name if name in _CONTAINERS:
                children = self._children(node)
                return [holding(_CONTAINERS[name], children)] if children else []
        return self._children(node)

    def _find(self, content: str) -> Fragment:
        lines = self.parsed.lines_of(content, self.reached)
        if lines:
            self.reached = lines[-1][1]
        return Fragment.joined((self.source[start:end] for start, end in lines), "\n")

    def _unparsed(self, message: Any) -> list[Block]:
        """An error quotes the text that it concerns, which is then not in the tree."""
        if message["level"] >= utils.Reporter.ERROR_LEVEL:
            for quoted in message.findall(nodes.literal_block):
                if text := self._find(quoted.astext()):
                    self.asides.skip("text that docutils cannot parse", text.span())
        return []

    def _heading(self, title: Any) -> list[Block]:
        headings = self._prose("heading", title)
        for heading in headings:
            heading.level = self.level
            if underline := re.compile(r" *\n *\S+").match(self.source.text, self.reached):
                heading.end = self.source.span(*underline.span())[1]
        return headings

    def _row(self, row: Any) -> list[Block]:
        """A cell's lines alternate with its neighbours', so each is sought from the row's top."""
        cells, start, end = [], self.reached, self.reached
        for entry in row.children:
            self.reached = start
            written = next((node.rawsource for node in entry.findall(nodes.TextElement)), "")
            if first_line := self.parsed.lines_of(entry.rawsource or written, start)[:1]:
                start = first_line[0][1]
            children = self._children(entry)
            cells.append(holding("cell", children) if children else None)
            end = max(end, self.reached)
        self.reached = end
        if not (filled := [cell for cell in cells if cell]):
            return []
        block = holding("row", filled)
        block.start = min(cell.start for cell in filled)
        block.children = [cell or Block("cell", block.end, block.end) for cell in cells]
        return [block]

    def _comment(self, comment: Any) -> list[Block]:
        lines = self.parsed.lines_of(comment.astext(), self.reached)
        if not lines:
            return []
        start, self.reached = lines[0][0], lines[-1][1]
        text = self.source[start : self.reached]
        dots = self.source.text.rfind("..", max(start - 10, 0), start)
        span = self.source.span(dots if dots >= 0 else start, self.reached)
        if not (directive := _DIRECTIVE_START.match(text.text)):
            self.asides.comment(text.text, span)
            return []
        if directive[1]:
            self.asides.skip("substitution", span)
            return []
        body = text.text.find("\n") + 1 or len(text)
        content = Fragment.joined([text[directive.end() : body], text[body:].dedented()])
        return read_directive(directive[2], content, span, self._nested, self.asides)

    def _nested(self, body: Fragment) -> list[Block]:
        return _Reader(body, self.asides, self.targets).blocks()

    def _prose(self, kind: BlockKind, node: Any) -> list[Block]:
        text = self._find(node.rawsource)
        if not text:
            return []
        edits: list[Edit] = []
        verbatim: list[Verbatim] = []
        done = 0
        for child in node.children:
            written = "" if isinstance(child, nodes.Text) else child.rawsource
            if written and child.tagname != "target" and (lines := text.lines_of(written, done)):
                start, done = lines[0][0], lines[-1][1]
                first, last = self._inline(child, text[start:done], verbatim)
                edits += [(start, start + first, ""), (start + last, done, "")]
        if literal_follows := re.search(r"(?<=\S:):\Z|\s::\Z", text.text):
            edits.append((*literal_follows.span(), ""))
        prose = text.edited(edits).substituted(re.compile(r"\\(.)"), lambda escape: escape[1])
        return [prose_block(kind, text.span(), prose, verbatim)]

    def _inline(self, node: Any, written: Fragment, verbatim: list[Verbatim]) -> tuple[int, int]:
        """Add what a piece of inline markup carries over, and return the span of what it shows."""
        text, name = written.text, node.tagname
        inner = len(text) - len(text.lstrip("`*")), len(text.rstrip("`*_"))
        parts: dict[str, tuple[int, int]] = {"shown": (0, len(text))}
        if role := _ROLE.fullmatch(text):
            inner, parts = role.span(2), role_parts(role[1], role[2])
        elif name in ("footnote_reference", "citation_reference"):
            return 0, 0
        elif name == "substitution_reference":
            verbatim.append(Verbatim("placeholder", text, *written.span()))
            return 0, 0
        elif name == "problematic" or inner[0] >= inner[1]:
            return 0, len(text)
        elif name == "literal":
            inner = 2, len(text) - 2
            parts = dict.fromkeys(("shown", "code"), (0, inner[1] - inner[0]))
        elif name == "reference" and text.endswith("_"):
            parts = role_parts("title", text[inner[0] : inner[1]])
            is_anonymous = node.get("anonymous")
            targets = self.targets[_ANONYMOUS if is_anonymous else _name(node.get("refname", ""))]
            if targets and (target := targets.popleft() if is_anonymous else targets[0]):
                verbatim.append(Verbatim("link", target, *written.span()))
        elif name != "reference":
            parts = {"shown": (0, inner[1] - inner[0])}
        for kind in ("link", "code"):
            if kind in parts and (value := written[inner[0] :][slice(*parts[kind])]):
                verbatim.append(Verbatim(kind, " ".join(value.text.split()), *value.span()))
        return inner[0] + parts["shown"][0], inner[0] + parts["shown"][1]
