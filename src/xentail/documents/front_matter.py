"""The title and description in a page's YAML or TOML front matter."""

import re
from collections.abc import Iterator

from xentail.documents.fragment import Fragment
from xentail.documents.tree import Asides, Block, prose_block

FRONT_MATTER = re.compile(
    r"\s{0,100}(---|\+\+\+)[ \t]*(?=(?:\r?\n#[^\r\n]*)*+[\r\n]+(?:[\w\"-]+ ?[:=]|(?<=[^\n]\n)\1))"
    r".*?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])",
    re.DOTALL,
)
"""It opens with a key, after any comments. Otherwise its first line is a horizontal rule."""
TRANSLATED_FIELDS = ("title", "description")

_FIELD = re.compile(
    r"""^["']?(?P<key>[\w-]+)["']?[ \t]*[:=](?P<value>[ \t]*\"{3}(?s:.*?)\"{3}|.*(?:\n+[ \t].*)*)"""
    r"|^#(?P<comment>.*)|^\[(?s:.*)",
    re.MULTILINE,
)
_QUOTED = re.compile(r"""(\"{3}|["'])(?P<text>.*)\1\s*(?:#.*)?""", re.DOTALL)
_FOLDED = re.compile(r"[|>][+-]?\d?[ \t]*\n")
_ESCAPE = {'"': re.compile(r'\\(["\\])'), "'": re.compile("'(')")}


def read_front_matter(source: Fragment, asides: Asides) -> list[Block]:
    """An entry for each translated field. The other fields are named as skipped.

    Pages often have front matter that a YAML parser refuses, such as a title with a colon in it,
    so only the top-level keys are looked for.
    """
    return sorted(_entries(source, asides), key=lambda entry: TRANSLATED_FIELDS.index(entry.key))


def _entries(source: Fragment, asides: Asides) -> Iterator[Block]:
    for found in _FIELD.finditer(source.text):
        span = source.span(*found.span())
        key = (found["key"] or "").lower()
        if found["comment"] is not None:
            asides.comment(found["comment"], span)
        elif key not in TRANSLATED_FIELDS:
            asides.skip(f"front matter's {key or 'tables'}", span)
        elif value := _unquoted(source[found.start("value") : found.end("value")].strip()):
            yield prose_block("entry", span, value, key=key)


def _unquoted(value: Fragment) -> Fragment:
    if quoted := _QUOTED.fullmatch(value.text):
        text = value[quoted.start("text") : quoted.end("text")]
        return text.substituted(_ESCAPE[quoted[1][0]], lambda escape: escape[1])
    if folded := _FOLDED.match(value.text):
        return value[folded.end() :]
    return value[: len(value.text.partition(" #")[0])]
