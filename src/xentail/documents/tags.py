"""What several formats share: HTML and JSX tags, template tags, comments and Sphinx's roles."""

import html
import re
from collections.abc import Iterator

from xentail.documents.fragment import Fragment, Span
from xentail.documents.tree import Asides, Verbatim
from xentail.text.words import bare

_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_VALUE = rf"""(?:"[^"]{{0,200000}}+"|'[^']{{0,200000}}+'|{_BRACES}|[^\s"'=<>`{{]++)"""
TAG = (
    rf"<[A-Za-z][\w.:-]*+(?:\s++(?:[A-Za-z_:@][\w:.-]*+(?:\s*+=\s*+{_VALUE})?+|{_BRACES}))*+\s*+/?>"
    r"|</[A-Za-z][\w.:-]*+\s*+>"
)
TEMPLATE_TAG = r"\{\{[^{}]{1,2000}+\}\}|\{%[^{}]{1,2000}(?<=%)\}"
"""Hugo's shortcodes, and the tags and variables of Liquid and Jinja."""
COMMENT = r"<!--(?:(?!<!--).)*?-->|\{/\*(?:(?!\{/\*).)*?\*/\}"


def names(listed: str) -> frozenset[str]:
    """The names in a list that white space parts."""
    return frozenset(listed.split())


BLOCK_TAGS = names(
    """
    address article aside blockquote body br caption dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main menu
    nav ol option p section select summary table tbody td tfoot th thead title tr ul
    """
)
CODE_TAGS = frozenset({"code", "samp", "tt"})

_ATTRIBUTE = r"""(?<![\w-])(%s)\s*=\s*["']?((?<=")[^"]+(?=")|(?<=')[^']+(?=')|[^\s"'<>{]+)"""
_ADDRESS = re.compile(_ATTRIBUTE % "href|src|to|url|link", re.IGNORECASE)
_WORDING = re.compile(
    _ATTRIBUTE % "text|title|label|caption|summary|header|heading|alt|description"
)
_SENTENCE = re.compile(r"""=\s*"((?![a-z])\w(?=[^"]*[ \u3000-\u9fff])[^"=;{}]*+)["]""")
_TOOLTIP = re.compile(_ATTRIBUTE % "title")
_TITLED_TARGET = re.compile(r"(.*\S)\s*<([^<>]+)>", re.DOTALL)
_PROSE_ROLES = names(
    """
    abbr dfn emphasis guilabel index menuselection strong sub subscript sup superscript term
    title title-reference
    """
)
_LINK_ROLES = frozenset({"any", "doc", "download", "numref", "ref"})


def comment_text(comment: str) -> str:
    """What stands between the marks of an HTML or MDX comment."""
    return re.sub(r"\A(?:<!--|\{/\*)|(?:-->|\*/\})\Z", "", comment.strip())


def tag_name(tag: str) -> str:
    """The name in a start or end tag."""
    return re.split(r"[\s/>]", tag.lstrip("</"), maxsplit=1)[0]


def tag_addresses(tag: Fragment) -> Iterator[Verbatim]:
    """The links and images that a tag's attributes name."""
    for found in _ADDRESS.finditer(tag.text):
        target, span = html.unescape(found[2]), tag.span(*found.span(2))
        yield Verbatim("image" if found[1].lower() == "src" else "link", target, *span)


def tooltips(tag: Fragment, asides: Asides) -> Iterator[Verbatim]:
    """A tag's `title`, which is named as skipped."""
    for found in _TOOLTIP.finditer(tag.text):
        span = tag.span(*found.span(2))
        asides.skip("title attribute", span)
        yield Verbatim("tag", " ".join(found[2].split()), *span)


def tag_wording(tag: str) -> Span | None:
    """The first attribute that is shown to the reader, such as a shortcode's `text`."""
    found = _WORDING.search(tag)
    return found.span(2) if found else None


def tag_wordings(tag: str) -> list[Span]:
    """All of those, and beside them any other attribute that holds a phrase."""
    named = {found.span(2) for found in _WORDING.finditer(tag)}
    return sorted(named and named | {found.span(1) for found in _SENTENCE.finditer(tag)})


def slug(name: str) -> str:
    """What a heading has in common with its anchor, by the rules of any site generator."""
    return "".join(filter(str.isalnum, bare(name)))


def is_for_the_reader(tag: str) -> bool:
    """Whether a tag has wording or an address."""
    return bool(_WORDING.search(tag) or _ADDRESS.search(tag))


def role_parts(name: str, text: str) -> dict[str, Span]:
    """What a role of reStructuredText or MyST consists of.

    Args:
        name: Such as `ref` or `py:func`.
        text: What stands between its backticks.

    Returns:
        Spans of `text`: the part that is `shown` as prose, and the `link` or `code` if it has one.
    """
    if titled := _TITLED_TARGET.fullmatch(text):
        return {"shown": titled.span(1), "link": titled.span(2)}
    if name in _PROSE_ROLES:
        return {"shown": (0, len(text))}
    if name in _LINK_ROLES:
        return {"shown": (0, 0), "link": (0, len(text))}
    return {"shown": (0, len(text)), "code": (0, len(text))}
