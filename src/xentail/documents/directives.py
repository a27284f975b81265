"""The directives of Sphinx, which reStructuredText and MyST write in two ways."""

import re
from collections.abc import Callable

from xentail.documents.fragment import Fragment, Span
from xentail.documents.tags import names
from xentail.documents.tree import Asides, Block, BlockKind, Verbatim, holding

_OPTIONS = re.compile(r"(?:[ \t]*:[\w-]+:(?:[ \t].*)?(?:\n|\Z))+|---\n(?:.*\n){1,50}?---(?:\n|\Z)")
_SHOWN_OPTION = re.compile(r":(?:caption|alt):[ \t]+(\S.*)")
_CODE = names(
    """
    code code-block code-cell doctest graphviz ipython math mermaid parsed-literal
    productionlist sourcecode testcleanup testcode testoutput testsetup
    """
)
_INCLUDES = frozenset({"include", "literalinclude"})
_UNREAD = names(
    """
    autosummary contents csv-table currentmodule default-role eval-rst highlight index meta
    module raw role sectionauthor toctree
    """
)
ADMONITIONS = names("attention caution danger error hint important note seealso tip todo warning")
_TITLED = names(
    "admonition card dropdown grid-item-card list-table rubric sidebar tab tab-item table topic"
)


def read_directive(
    name: str,
    content: Fragment,
    span: Span,
    read: Callable[[Fragment], list[Block]],
    asides: Asides,
) -> list[Block]:
    """The blocks of one directive. No file is ever included, and nothing is run.

    Args:
        name: Such as `note` or `code-block`.
        content: The rest of its first line, and its other lines without their indentation.
        span: Its place in the file.
        read: Reads its body, in the format of the page.
        asides: Is told of a directive that is skipped.
    """
    name = name.lower()
    first_line = len(content.text.partition("\n")[0])
    argument, body = content[:first_line].strip(), content[first_line + 1 :]
    blocks: list[Block] = []
    if options := _OPTIONS.match(body.text):
        for shown in _SHOWN_OPTION.finditer(options[0]):
            blocks += _as("label", read(body[shown.start(1) : shown.end(1)]))
        body = body[options.end() :]
    if name in _UNREAD:
        asides.skip(f"{name} directive", span)
        return []
    if name in _CODE:
        code = Fragment.joined([argument, body], "\n") if name == "math" else body
        blocks.append(Block("code", *span, text=code, syntax=argument.text or name))
    elif name in _INCLUDES:
        blocks.append(Block("code", *span, text=content, syntax="include"))
    elif name in ADMONITIONS:
        blocks += read(Fragment.joined([argument, body], "\n"))
    else:
        blocks = [*_argument_blocks(name, argument, read), *blocks, *read(body)]
    if name == "list-table":
        blocks = [_table(block) if block.kind == "list" else block for block in blocks]
    return [Block("box", *span, blocks)]


def _argument_blocks(
    name: str, argument: Fragment, read: Callable[[Fragment], list[Block]]
) -> list[Block]:
    """Any argument but a title or an image is a name, such as a version or a signature."""
    if not argument:
        return []
    if name in _TITLED:
        return _as("label", read(argument))
    span = argument.span()
    if name in ("image", "figure"):
        return [Block("paragraph", *span, verbatim=[Verbatim("image", argument.text, *span)])]
    return [Block("code", *span, text=argument, syntax="include")]


def _as(kind: BlockKind, blocks: list[Block]) -> list[Block]:
    for block in blocks:
        if block.kind == "paragraph":
            block.kind = kind
    return blocks


def _table(rows: Block) -> Block:
    """From a list whose items each hold a list of cells."""
    if not all([child.kind for child in row.children] == ["list"] for row in rows.children):
        return rows
    for row in rows.children:
        row.kind, row.children = "row", row.children[0].children
        for cell in row.children:
            cell.kind = "cell"
    return holding("table", rows.children)
