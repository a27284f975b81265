"""Which reader a file needs, and reading its text within the limits."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from xentail.documents.catalogues import Catalogue, read_gettext, read_json
from xentail.documents.fragment import Fragment
from xentail.documents.html import read_html
from xentail.documents.limits import MAX_BYTES, MAX_CHARACTERS, OverLimitError
from xentail.documents.markdown import looks_like_markdown, read_markdown
from xentail.documents.plain import read_plain
from xentail.documents.tree import Asides, Block
from xentail.documents.xliff import read_xliff
from xentail.errors import XentailError
from xentail.io.decoding import decode, stream_encoding


@dataclass(frozen=True, eq=False)
class Format:
    """All that depends on the kind of a file."""

    name: str
    suffixes: tuple[str, ...]
    read_blocks: Callable[[Fragment, Asides], list[Block]] = read_plain
    read_catalogues: Callable[[Fragment, Asides], list[Catalogue]] | None = None
    """For a file that holds a source and its translation: the entries of each pair of languages."""
    opening: str = ""
    """A pattern for the start of such a file, by which it is known where it has no suffix."""
    is_always_prose: bool = False
    """Files of the other formats may be a site's templates or data, which nobody translates."""
    holds_messages: bool = False
    """Such a file may be named after its language alone, as `de.json` is."""
    is_keyed_by_source: bool = False
    """A message's text is its key, so an edit of the source makes it another message."""
    has_heavy_markup: bool = False
    """A finding then quotes the prose, and not the file."""


def _read_rest(source: Fragment, asides: Asides) -> list[Block]:
    from xentail.documents.rest import read_rest

    return read_rest(source, asides)


_PROLOGUE = r"\s*+(?:<\?xml[^>]*>\s*+)?"
_prose = partial(Format, is_always_prose=True)
_messages = partial(Format, holds_messages=True, has_heavy_markup=True)
PLAIN = _prose("plain", (".txt",))
MARKDOWN = _prose(
    "markdown", (".md", ".markdown", ".mdown", ".qmd"), partial(read_markdown, indented_code=True)
)
MDX = _prose("mdx", (".mdx",), partial(read_markdown, indented_code=False))
FORMATS = (
    *(MARKDOWN, MDX, PLAIN),
    Format(
        "html",
        (".html", ".htm", ".xhtml"),
        read_html,
        opening=rf"(?i){_PROLOGUE}<(?:!doctype html|html)\b",
        has_heavy_markup=True,
    ),
    Format("rest", (".rst",), _read_rest),
    _messages("json", (".json",), read_json),
    _messages("arb", (".arb",), partial(read_json, flags=frozenset({"icu-format"}))),
    _messages(
        "gettext",
        (".po", ".pot"),
        read_catalogues=read_gettext,
        is_keyed_by_source=True,
        opening=r'(?:\s*+#.*+)*+\s*+msgid ""\s++msgstr "',
    ),
    _messages(
        "xliff", (".xlf", ".xliff"), read_catalogues=read_xliff, opening=rf"{_PROLOGUE}<xliff\b"
    ),
)
SUFFIXES = {suffix: format for format in FORMATS for suffix in format.suffixes}

_UNREADABLE = re.compile(rb"%PDF-|PK\x03\x04|\{\\rtf")
_DECLARED = re.compile(
    rb"""(?:"Content-Type: text/plain; charset|<meta [^<>]*charset|\A<\?xml [^<>]*encoding)=["']?"""
    rb"(?!utf|charset|iso-8859-1\b)([\w-]+)",
    re.IGNORECASE,
)
"""An older encoding that a PO, HTML or XLIFF file names. Windows-1252 stands in for Latin-1."""


def format_of(text: str, suffix: str = "", markdown: bool | None = None) -> Format:
    """The format that a text is read in.

    Args:
        text: Decides where the suffix is `.txt` or unknown.
        suffix: Of its file, with the dot.
        markdown: True or False forces Markdown or plain text, unless the suffix names a third.
    """
    named = SUFFIXES.get(suffix.lower(), PLAIN)
    if markdown is not None and named.is_always_prose:
        return (MDX if named is MDX else MARKDOWN) if markdown else PLAIN
    if named is not PLAIN:
        return named
    for format in FORMATS:
        if format.opening and re.match(format.opening, text):
            return format
    return MARKDOWN if looks_like_markdown(text) else PLAIN


def file_text(path: Path, encoding: str | None = None) -> str:
    """The text of a file or a pipe, without reading more than the longest document could take.

    Raises:
        XentailError: If it is too long, or no text.
        OSError: If it cannot be read.
    """
    with path.open("rb") as file:
        return bytes_text(file.read(MAX_BYTES + 1), str(path), encoding)


def bytes_text(content: bytes, name: str, encoding: str | None = None) -> str:
    """As `file_text`, for the content of the file called `name`."""
    if len(content) > MAX_BYTES:
        raise OverLimitError(
            f"{name}: the document is over the limit of {MAX_CHARACTERS:,} characters, or for a "
            f"catalogue {MAX_BYTES:,} bytes; split it"
        )
    if _UNREADABLE.match(content):
        raise XentailError(f"{name}: PDF, Word, RTF and zip files are not read; convert it first")
    if not encoding and (declared := _DECLARED.search(content[:4000])):
        encoding = stream_encoding(io.BytesIO(content), name, declared[1].decode())
    text = decode(content, name, encoding)
    if "\0" in text:
        raise XentailError(f"{name}: it holds NUL characters, so it is binary or damaged")
    return text
