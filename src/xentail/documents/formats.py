"""Which reader a file needs, and reading its text within the limits."""

import io
import re
from pathlib import Path
from typing import Literal

from xentail.documents.catalogues import Catalogue, read_gettext, read_json
from xentail.documents.fragment import Fragment
from xentail.documents.html import read_html
from xentail.documents.markdown import looks_like_markdown, read_markdown
from xentail.documents.plain import read_plain
from xentail.documents.tree import Asides, Block
from xentail.documents.xliff import read_xliff
from xentail.errors import XentailError
from xentail.io.decoding import decode, stream_encoding

Format = Literal["plain", "markdown", "mdx", "html", "rest", "json", "gettext", "xliff"]

MAX_CHARACTERS = 2_000_000
SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".qmd"), "markdown"),
    ".mdx": "mdx",
    ".txt": "plain",
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    ".rst": "rest",
    **dict.fromkeys((".json", ".arb"), "json"),
    **dict.fromkeys((".po", ".pot"), "gettext"),
    **dict.fromkeys((".xlf", ".xliff"), "xliff"),
}
BILINGUAL = ("gettext", "xliff")
"""The formats whose files hold a source and its translation."""

_UNREADABLE = re.compile(rb"%PDF-|PK\x03\x04|\{\\rtf")
_DECLARED = re.compile(
    rb"""(?:"Content-Type: text/plain; charset|<meta [^<>]*charset|\A<\?xml [^<>]*encoding)=["']?"""
    rb"(?!utf|charset|iso-8859-1\b)([\w-]+)",
    re.IGNORECASE,
)
"""An older encoding that a PO, HTML or XLIFF file names. Windows-1252 stands in for Latin-1."""
_PROLOGUE = r"\s*+(?:<\?xml[^>]*>\s*+)?"
_OPENINGS: dict[Format, re.Pattern[str]] = {
    "html": re.compile(rf"{_PROLOGUE}<(?:!doctype html|html)\b", re.IGNORECASE),
    "xliff": re.compile(rf"{_PROLOGUE}<xliff\b"),
    "gettext": re.compile(r'(?:\s*+#.*+)*+\s*+msgid ""\s++msgstr "'),
}


def format_of(text: str, suffix: str = "", markdown: bool | None = None) -> Format:
    """The format that a text is read in.

    Args:
        text: Decides where the suffix is `.txt` or unknown.
        suffix: Of its file, with the dot.
        markdown: True or False forces Markdown or plain text, unless the suffix names a third.
    """
    named = SUFFIXES.get(suffix.lower(), "plain")
    if markdown is not None and named in ("plain", "markdown", "mdx"):
        return ("mdx" if named == "mdx" else "markdown") if markdown else "plain"
    if named != "plain":
        return named
    for name, opening in _OPENINGS.items():
        if opening.match(text):
            return name
    return "markdown" if looks_like_markdown(text) else "plain"


def read_blocks(source: Fragment, format: Format, asides: Asides) -> list[Block]:
    """The blocks of a text in one language."""
    match format:
        case "markdown" | "mdx":
            return read_markdown(source, asides, indented_code=format == "markdown")
        case "html":
            return read_html(source, asides)
        case "rest":
            from xentail.documents.rest import read_rest

            return read_rest(source, asides)
        case "json":
            return read_json(source, asides)
    return read_plain(source, asides)


def read_catalogue(source: Fragment, format: Format, asides: Asides) -> Catalogue:
    """The entries of a text in one of the `BILINGUAL` formats."""
    return (read_gettext if format == "gettext" else read_xliff)(source, asides)


def file_text(path: Path, encoding: str | None = None) -> str:
    """The text of a file or a pipe, without reading more than the longest document could take.

    Raises:
        XentailError: If it is too long, or no text.
        OSError: If it cannot be read.
    """
    with path.open("rb") as file:
        return bytes_text(file.read(4 * MAX_CHARACTERS + 1), str(path), encoding)


def bytes_text(content: bytes, name: str, encoding: str | None = None) -> str:
    """As `file_text`, for the content of the file called `name`."""
    if len(content) > 4 * MAX_CHARACTERS:
        raise XentailError(f"{name}: {too_long(MAX_CHARACTERS, 'characters')}")
    if _UNREADABLE.match(content):
        raise XentailError(f"{name}: PDF, Word, RTF and zip files are not read; convert it first")
    if not encoding and (declared := _DECLARED.search(content[:4000])):
        encoding = stream_encoding(io.BytesIO(content), name, declared[1].decode())
    text = decode(content, name, encoding)
    if "\0" in text:
        raise XentailError(f"{name}: it holds NUL characters, so it is binary or damaged")
    return text


def too_long(limit: int, unit: str) -> XentailError:
    """The error for a document past a limit of size."""
    return XentailError(f"the document is over the limit of {limit:,} {unit}; split it")
