"""The exact checks, which need no model. Each is a function from `Counterparts` to findings."""

from collections.abc import Iterator, Sequence

from xentail.documents.tree import Block
from xentail.sync.checks.base import Counterparts, is_empty_entry
from xentail.sync.checks.code_blocks import check_code_blocks
from xentail.sync.checks.inline_code import check_inline_code, check_shortcodes
from xentail.sync.checks.links import check_links
from xentail.sync.checks.markup import check_markup
from xentail.sync.checks.placeholders import check_placeholders
from xentail.sync.checks.symbols import check_symbols
from xentail.sync.checks.untranslated import check_untranslated
from xentail.sync.checks.versions import check_versions
from xentail.sync.findings import Finding

CHECKS = (
    check_untranslated,
    check_code_blocks,
    check_inline_code,
    check_shortcodes,
    check_links,
    check_placeholders,
    check_markup,
    check_versions,
    check_symbols,
)


def exact_findings(counterparts: Counterparts) -> Iterator[Finding]:
    """What every check finds. A translation that is empty or fuzzy gives only that finding."""
    leaves = [leaf for side in counterparts.leaves for leaf in side]
    if any(is_empty_entry(leaf) or leaf.state == "fuzzy" for leaf in leaves):
        yield from check_untranslated(counterparts)
        return
    for check in CHECKS:
        yield from check(counterparts)


def needs_no_reading(a: Sequence[Block], b: Sequence[Block]) -> bool:
    """Whether these are entries of which one doesn't claim to say what the other does."""
    return any(
        is_empty_entry(leaf) or leaf.state in ("fuzzy", "invalid", "unmatched") for leaf in (*a, *b)
    )
