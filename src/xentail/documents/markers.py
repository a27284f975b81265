"""The lines with which site generators extend Markdown, as a rule for markdown-it.

A marker opens or closes a box (`!!! note`, `:::tip`, `<Tabs>`, `{{< note >}}`), includes a file,
or holds something that is not prose. The lines indented under a marker are its content, not code.
"""

import re
from typing import NamedTuple

from markdown_it.rules_block import StateBlock

from xentail.documents.tags import COMMENT, TAG, TEMPLATE_TAG, is_for_the_reader

LONGEST_MARKER = 20_000
"""In characters. It bounds the search for the end of a marker that takes several lines."""

_NOT_MARKERS = r"(?!</?(?:table|t[rdh]|thead|tbody|[uod]l|li|p|h[1-6]|pre|script|style)[\s>])"
_LINE_END = r"[ \t]*+(?=\n|\Z)"
_PATTERNS = {
    "comment": rf"(?s:{COMMENT})|\{{%-? *comment *-?%\}}(?s:.*?)\{{%-? *endcomment *-?%\}}",
    "code": r"(?:\{%-? *highlight|\{\{[<%] *highlight) +(?P<syntax>[\w+#-]+).*\n(?P<code>(?s:.*?))"
    r"(?:\{%-? *endhighlight *-?%\}|\{\{[<%] */ *highlight *[>%]\}\})",
    "math": r"\$\$(?P<code>[^$]+)\$\$",
    "include": r"\{\*.+\*\}|\{!.+!\}|-+8<-+ .+|\{\{ *#\w*include .+\}\}|<<< .+|!INCLUDE .+"
    r"|\[!INCLUDE.+\]|(?:\{%-?|\{\{[<%]) *(?:include|code_?sample|codenew|readfile)[^{}]*\}\}?",
    "import": r"(?:import (?:[\w*]+|\{[^{}]*\}|[, ]|\n(?= ))++(?<=from )[\"'].+|import [\"'].+"
    r"|export (?:const|default|function|let|var|class|async|type|[{*])(?![\w=]).*"
    r"(?:\n.+|\n{2,}(?=[ \t})\]]).+)*+)",
    "directive": r"(?P<fence>:{3,})\{(?P<name>[\w:-]+)\}(?P<code>(?s:.*?))\n[ \t]*(?P=fence)",
    "box": r"(?:!!!|\?\?\?\+?|===[!+]{0,2})(?: *+[A-Za-z][\w-]*+)*+ *+(?:\"(?P<title>.*)\")?"
    r"(?<![=!?])",
    "fence": r"(?P<fence>:{3,}+|/{3,}+)(?: *+(?P<name>[\w-]++|\{.*\})"
    r"(?:\[(?P<bracketed>.*)\]|\{.*\}| *+\|? *+(?P<title>.*\S))?)?",
    "tags": rf"(?:{_NOT_MARKERS}(?:{TAG})[ \t]*+|(?=\{{(?:%|\{{[<%]))(?:{TEMPLATE_TAG})[ \t]*+)++",
    "anchor": r"\([\w.:-]+\)=|\[TOC\]|\{:[^{}\n]*\}",
    "abbreviation": r"\*\[[^\]\n]+\]: *(?P<title>.*)",
    "note": r"(?:\[\^[^\]\s]{1,50}\]:|: (?= *\S)) *+"
    r"(?P<title>.*(?:\n(?![ \t]*(?:\n|\Z|\[\^|: )).*)*+)",
}
_MARKERS = {kind: re.compile(f"(?:{pattern}){_LINE_END}") for kind, pattern in _PATTERNS.items()}
_FIRST_CHARACTERS = frozenset("<{$-![ie:?=/(*")
_TAG_NAME = re.compile(r"(?:<|\{\{[<%]|\{%-?) *(?P<closes>/ *|end)?(?P<name>[\w.:-]+)")


class Marker(NamedTuple):
    kind: str
    match: re.Match[str]
    """Its offsets are into the parser's text."""
    name: str = ""
    """What a marker that opens a box has in common with the one that closes it."""
    closes: bool = False

    @property
    def is_a_call(self) -> bool:
        """Whether it is a shortcode or component with settings, and no wording or address."""
        text = self.match[0]
        is_html = text.startswith("<") and not self.name[:1].isupper()
        return self.kind == "tags" and "=" in text and not (is_html or is_for_the_reader(text))


def marker_rule(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Emit `marker_open`, the tokens of the lines indented under it, and `marker_close`."""
    start = state.bMarks[first] + state.tShift[first]
    if state.src[start : start + 1] not in _FIRST_CHARACTERS or state.is_code_block(first):
        return False
    marker = _marker_at(state.src, start, min(state.eMarks[end - 1], start + LONGEST_MARKER))
    if not marker or (silent and not _interrupts_a_paragraph(marker)):
        return False
    following = first + 1 + marker.match[0].count("\n")
    if marker.match.end() != state.eMarks[following - 1]:
        return False
    if silent:
        return True
    opening = state.push("marker_open", "", 1)
    opening.meta["marker"] = marker
    state.line = following
    if marker.kind in ("box", "fence", "tags", "note") and not marker.closes:
        _read_indented(state, state.sCount[first], following, end)
    opening.map = [first, state.line]
    state.push("marker_close", "", -1)
    return True


def _marker_at(text: str, start: int, end: int) -> Marker | None:
    for kind, pattern in _MARKERS.items():
        if match := pattern.match(text, start, end):
            if kind == "fence":
                return Marker(kind, match, match["fence"], not match["name"])
            tag = _TAG_NAME.match(match[0]) if kind == "tags" else None
            return Marker(kind, match, tag["name"] if tag else "", bool(tag and tag["closes"]))
    return None


def _interrupts_a_paragraph(marker: Marker) -> bool:
    """Rewrapping may leave an inline tag or a comment alone on a line of its paragraph."""
    if marker.kind == "tags":
        is_component = marker.name[:1].isupper() or marker.name in ("div", "details")
        return marker.closes or (is_component and not marker.match[0].rstrip().endswith("/>"))
    return marker.kind not in ("import", "math")


def _read_indented(state: StateBlock, indent: int, first: int, end: int) -> None:
    filled = []
    for line in range(first, end):
        if not state.isEmpty(line):
            if state.sCount[line] <= indent:
                break
            filled.append(line)
    if filled:
        outer = state.blkIndent, state.lineMax
        state.blkIndent = min(state.sCount[line] for line in filled)
        state.lineMax = filled[-1] + 1
        state.md.block.tokenize(state, first, state.lineMax)
        state.blkIndent, state.lineMax = outer
