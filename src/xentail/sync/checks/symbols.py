"""The ticks, crosses and other signs in a table's cells."""

import re
from collections.abc import Iterator

from xentail.sync.checks.base import Counterparts
from xentail.sync.findings import Finding

_ALIKE = str.maketrans(
    dict.fromkeys("✓✔✅☑🗸√", "✓")
    | dict.fromkeys("✗✘❌❎✕✖×☒🚫⛔", "✗")
    | dict.fromkeys("-–—−\ufe0f\ufe0e")
)
_SHORTCODES = {
    "✓": re.compile(r":(?:white_check_mark|heavy_check_mark|material-check[\w-]*):"),
    "✗": re.compile(r":(?:x|heavy_multiplication_x|material-close[\w-]*):"),
}


def check_symbols(counterparts: Counterparts) -> Iterator[Finding]:
    """Other signs are sure. A sign against a word, which may say the same, is possible."""
    if not all(leaves[0].enclosing("cell") for leaves in counterparts.leaves):
        return
    texts = [
        "".join(leaf.text.text for leaf in leaves if leaf.text) for leaves in counterparts.leaves
    ]
    ours, theirs = map(signs, texts)
    spans = counterparts.span(0), counterparts.span(1)
    has_words = [any(map(str.isalnum, text)) for text in (ours, theirs)]
    if all(has_words):
        ours, theirs = ("".join(re.findall("[✓✗]", text)) for text in (ours, theirs))
        if ours and theirs and ours != theirs:
            yield Finding("symbol", spans, True)
    elif any(has_words):
        if ours and theirs:
            yield Finding("symbol", spans, False)
    elif ours != theirs:
        yield Finding("symbol", spans, {ours, theirs} != {"", "✗"})


def signs(text: str) -> str:
    """A cell's text with one spelling for ticks and one for crosses, and no dashes or spaces."""
    for sign, shortcode in _SHORTCODES.items():
        text = shortcode.sub(sign, text)
    return "".join(text.translate(_ALIKE).split())
