"""Plain text: paragraphs, wrapped or not, with list items and the rows of drawn tables."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from xentail.documents.fragment import Fragment, Span
from xentail.documents.tree import Asides, Block, BlockKind, holding, prose_block

WIDEST_WRAP = 100
NARROWEST_WRAP = 35

_LINE = re.compile(r"[^\n\f\x85\u2028\u2029]*(?:[\n\f\x85\u2028\u2029]|\Z)")
_BULLET = re.compile(r"\s*(?:[-*+•·‣◦▪–]|\d{1,3}\)|(?:\d{1,3}\.){1,5}|[a-z]\))\s+(?=\S)")
_CELL = re.compile(r"[^|│\t]+")
_CITATION = re.compile(r"\^?\[\d{1,3}\]")
_CONTAINERS: dict[str, BlockKind] = {"item": "list", "row": "table"}


def read_plain(source: Fragment, asides: Asides) -> list[Block]:
    """The blocks of a plain text. Nothing is skipped, so `asides` stays as it is."""
    lines = (line.span() for line in _LINE.finditer(source.text))
    paragraphs = groupby(lines, lambda line: any(map(str.isalnum, source.text[slice(*line)])))
    blocks = (
        block
        for has_words, paragraph in paragraphs
        if has_words
        for block in _paragraph_blocks(source, list(paragraph))
    )
    grouped: list[Block] = []
    for kind, members in groupby(blocks, lambda block: block.kind):
        run = list(members)
        grouped += [holding(_CONTAINERS[kind], run)] if kind in _CONTAINERS else run
    return grouped


def _paragraph_blocks(source: Fragment, spans: list[Span]) -> Iterator[Block]:
    lines = [source.text[start:end].rstrip() for start, end in spans]
    width = max(map(len, lines))
    breaks = [n for n in range(1, len(lines)) if not _continues(lines[n - 1], lines[n], width)]
    for first, last in pairwise([0, *breaks, len(lines)]):
        own = [source[spans[n][0] : spans[n][0] + len(lines[n])] for n in range(first, last)]
        text = Fragment.joined(own, " ")
        if bullet := _BULLET.match(lines[first]):
            yield Block("item", *text.span(), [_prose("paragraph", text[bullet.end() :])])
        elif _is_row(lines[first]):
            text = text.strip()
            cells = [text[cell.start() : cell.end()] for cell in _CELL.finditer(text.text)]
            yield Block("row", *text.span(), [_prose("cell", cell) for cell in cells])
        else:
            yield _prose("paragraph", text)


def _prose(kind: BlockKind, text: Fragment) -> Block:
    text = text.strip() or text
    return prose_block(kind, text.span(), text.substituted(_CITATION, ""))


def _is_row(line: str) -> bool:
    return line.lstrip().startswith(("|", "│"))


def _continues(line: str, following: str, width: int) -> bool:
    """Whether a line ends only because it was full."""
    if _BULLET.match(following) or _is_row(line) or _is_row(following):
        return False
    last_word, next_word = line.rsplit(None, 1)[-1], following.split(None, 1)[0]
    is_full = width >= NARROWEST_WRAP and len(line) + 1 + len(next_word) > 0.9 * width
    ends_in_a_particle = len(last_word) <= 3 and last_word.isalpha() and last_word.islower()
    is_unfinished = line.endswith(",") or (ends_in_a_particle and width >= NARROWEST_WRAP)
    is_wrapped = width <= WIDEST_WRAP and (is_full or is_unfinished)
    return is_wrapped or next_word.lstrip("(\"'“«")[:1].islower()
