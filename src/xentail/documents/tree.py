"""The tree of blocks that every reader makes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from xentail.documents.fragment import Fragment, Span, SpanIndex
from xentail.documents.limits import MAX_NESTING, too_deep

BlockKind = Literal[
    "document", "section", "box", "list", "item", "table", "row",
    "heading", "paragraph", "cell", "label", "entry", "code",
]  # fmt: skip
"""A `box` is a quotation, admonition, tab or component, and a `label` is its title. An `entry` is a
message of a catalogue or a field of front matter."""

BREAK = "\u2029"
"""In a block's prose: a place, such as `<br>`, across which no sentence runs."""
ADDRESS = re.compile(r"\b(?:https?|ftp|file)://[!#-;=?-~\u00c0-\u024f]*[\w/=#&%~+-]", re.ASCII)


class Verbatim(NamedTuple):
    """Something in prose that a translation is expected to carry over unchanged."""

    kind: Literal["code", "link", "image", "placeholder", "tag"]
    """A `tag` is a shortcode or a tooltip. Translators add, drop and reword those freely."""
    value: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(eq=False)
class Block:
    """A part of a document. It has either children or text. Offsets are into the file."""

    kind: BlockKind
    start: int
    end: int
    children: list["Block"] = field(default_factory=list)
    text: Fragment | None = None
    """Prose without its markup, or the code of a `code` block."""
    verbatim: list[Verbatim] = field(default_factory=list)
    key: str = ""
    """A name that translation keeps: a heading's anchor, or the key of an entry."""
    level: int = 0
    """Of a heading: 1 for the highest."""
    syntax: str = ""
    """Of a code block: its language, `prose` if it holds sentences, or `include` for a line that
    includes a file. Of a box: the name of its component."""
    state: Literal["", "fuzzy", "invalid", "unmatched", "optional"] = ""
    """Of an entry: marked as needing a new translation; not valid in its format; a form, as for
    zero, that its source has no words for; or one that the other version may well lack."""
    parent: "Block | None" = field(default=None, repr=False)

    def walk(self) -> Iterator["Block"]:
        """This block and all below it, in reading order."""
        waiting = [self]
        while waiting:
            block = waiting.pop()
            yield block
            waiting += reversed(block.children)

    def leaves(self) -> list["Block"]:
        """The blocks without children that this one consists of, in reading order."""
        return [block for block in self.walk() if not block.children]

    def ancestors(self) -> Iterator["Block"]:
        """The blocks that hold this one, from the nearest to the document."""
        block = self.parent
        while block:
            yield block
            block = block.parent

    def enclosing(self, kind: BlockKind) -> "Block | None":
        """This block or its nearest ancestor, if one is of that kind."""
        return next((block for block in (self, *self.ancestors()) if block.kind == kind), None)


class Remark(NamedTuple):
    text: str
    start: int
    end: int


@dataclass
class Asides:
    """What a reader finds beside the tree."""

    comments: list[Remark] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    """What was left out although it may hold text, each by a name such as `script`."""

    def comment(self, text: str, span: Span) -> None:
        self.comments.append(Remark(text.strip(), *span))

    def skip(self, name: str, span: Span) -> None:
        self.skipped.append(Remark(name, *span))


def prose_block(
    kind: BlockKind, span: Span, text: Fragment, verbatim: Iterable[Verbatim] = (), key: str = ""
) -> Block:
    """A block of prose. Web addresses outside code leave the prose and become its links."""
    verbatim = list(verbatim)
    if "://" in text.text:
        code = SpanIndex(item.span for item in verbatim if item.kind == "code")
        addresses = [
            found
            for found in ADDRESS.finditer(text.text)
            if not code.holds(text.span(found.start(), found.start() + 1))
        ]
        verbatim += [Verbatim("link", found[0], *text.span(*found.span())) for found in addresses]
        text = text.edited((*found.span(), "") for found in addresses)
    verbatim.sort(key=lambda item: item.start)
    return Block(kind, *span, text=text, verbatim=verbatim, key=key)


def holding(kind: BlockKind, children: list[Block]) -> Block:
    """A block that spans its children, of which there must be at least one."""
    return Block(kind, children[0].start, max(child.end for child in children), children)


def document_tree(blocks: list[Block], length: int) -> Block:
    """The root of a reader's blocks, less the empty ones, with a section for each heading.

    Raises:
        XentailError: If blocks are nested too deeply.
    """
    root = Block("document", 0, length, blocks)
    _arrange(root, 0)
    for block in root.walk():
        for child in block.children:
            child.parent = block
    return root


def _arrange(block: Block, depth: int) -> None:
    if depth > MAX_NESTING:
        raise too_deep()
    children, block.children = block.children, []
    _mend_table(block, children)
    sections: list[Block] = []
    for child in children:
        _arrange(child, depth + 1)
        if not _has_content(child):
            continue
        if child.kind == "heading":
            while sections and sections[-1].level >= child.level:
                sections.pop()
            section = Block("section", child.start, child.end, level=child.level)
            (sections[-1] if sections else block).children.append(section)
            sections.append(section)
        (sections[-1] if sections else block).children.append(child)
        for section in sections:
            section.end = max(section.end, child.end)


def _mend_table(block: Block, children: list[Block]) -> None:
    """A table that only lays out a page, and rows and cells out of place, are mere boxes."""
    below = (part.kind for child in children for part in child.walk())
    is_layout = block.kind == "table" and any(kind in ("heading", "table") for kind in below)
    if is_layout or (block.kind == "row" and any(child.kind != "cell" for child in children)):
        block.kind = "box"
    for child in children:
        if {"cell": "row", "row": "table"}.get(child.kind, block.kind) != block.kind:
            child.kind = "box"


def _has_content(block: Block) -> bool:
    """An empty cell or entry keeps its place, since its partner may be filled."""
    if block.kind == "row":
        return any(part.text or part.verbatim for part in block.walk())
    if block.kind in ("cell", "entry") or block.children:
        return True
    if any(item.kind != "tag" for item in block.verbatim):
        return True
    text = block.text.text if block.text else ""
    return bool(text.strip()) if block.kind == "code" else any(map(str.isalnum, text))
