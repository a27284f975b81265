"""A program fills in the same placeholders in every language, by the rules of its format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from xentail.documents.fragment import Span
from xentail.documents.messages import Message
from xentail.sync.checks.base import Counterparts, Item, closest_pairs
from xentail.sync.checks.format_strings import PARSERS, Directive, InvalidFormatError
from xentail.sync.findings import Finding

PLACEHOLDER = re.compile(
    r"%%|(?<![\d%])%(?:L?[1-9](?![\d$A-F]|[.,]\d)|[a-z][a-z_]+%(?![(a-z])"
    r"|(?:\d{1,2}\$|\(\w+\))[-+#0]?\d*(?:\.\d+)?l{0,2}[a-zA-Z@]"
    r"|[-+#0]?\d*(?:\.[\d*]+)?(?:l{0,2}|z)[sdifuxcgr@](?![a-z]))"
    r"|\{\{[^{}]{1,80}\}\}|[$%]?\{(?:[\w.\[\]]{1,60}(?:[:!,][^{}]{0,40})?)?\}|\$[A-Z][A-Z_\d]+\$?",
    re.ASCII,
)
"""Where no format is named: those of printf, Qt, Symfony, Python, i18next, Ruby and shells."""

_PRINTF = re.compile(r"%(?:(\d+)\$)?[-+#0.*\d]*([a-z]*[a-zA-Z@])")
_DATE_FORMAT = re.compile(r"(?<![\d%])%[YyHIMBbAa](?![A-Za-z\d])")
"""Each language writes dates with its own directives of `strftime`."""
_STYLE = re.compile(r"\s|(?<=\{\{)-|(?<=\w)[,:!][^{}]*")


class _Rules(NamedTuple):
    """What a translation's placeholders are held against."""

    expected: list[Directive]
    allowed: frozenset[str] = frozenset()
    """Names that the program passes too, which a translation may use."""
    is_sure: bool = True


def check_placeholders(counterparts: Counterparts) -> Iterator[Finding]:
    """Any difference is sure, but a plural form may say its count in words."""
    a, b = (leaves[0] for leaves in counterparts.leaves)
    if not (isinstance(a, Message) and isinstance(b, Message)):
        ours, theirs = (_guessed(counterparts.matches(side, PLACEHOLDER)) for side in (0, 1))
        for side, own in enumerate((ours, theirs)):
            own += (
                Directive(name, "", at) for name, at in counterparts.verbatim(side, "placeholder")
            )
        yield from _compared(counterparts, _Rules(ours), theirs)
        return
    for span, reason, sure in b.faults:
        yield Finding("placeholder", (counterparts.span(0), span), sure, 1, reason=reason)
    for name in b.lacks:
        spans = (a.start, a.end), (b.end, b.end)
        yield Finding("entry", spans, True, where=name if "gettext" in b.flags else f"key {name}")
    if b.state != "invalid":
        yield from _declared(counterparts, a, b)
        yield from _undeclared(counterparts, a, b)


def _declared(counterparts: Counterparts, a: Message, b: Message) -> Iterator[Finding]:
    """What `msgfmt --check` finds. It holds every plural form against `msgid_plural`."""
    general = a.forms[-1] if a.forms else a
    for name, parse in PARSERS.items():
        if not {f"{name}-format", f"possible-{name}-format"} & a.flags:
            continue
        try:
            expected = parse(general.written)
        except InvalidFormatError:
            continue
        try:
            found = parse(b.written)
        except InvalidFormatError as error:
            spans = counterparts.span(0), error.span
            reason = f"is not valid in {name}-format: {error}"
            yield Finding("placeholder", spans, True, 1, reason=reason)
        else:
            yield from _compared(counterparts, _Rules(expected), found, b)
    for end in (0, -1) if "gettext" in a.flags else ():
        texts = (a.forms[0] if a.forms else a).written, b.written
        if (texts[0].text[end] == "\n") != (texts[1].text[end] == "\n"):
            reason = f"and its source don't both {'end' if end else 'begin'} with a line break"
            spans = (a.start, a.end), b.written.span()
            yield Finding("placeholder", spans, True, 1, reason=reason)


def _undeclared(counterparts: Counterparts, a: Message, b: Message) -> Iterator[Finding]:
    """Inline tags, ICU's arguments, and the likely placeholders of formats that no flag names."""
    named = {flag.removeprefix("possible-").removesuffix("-format") for flag in a.flags}
    settled = "%" * bool(named & {"c", "python", "javascript", "no-c", "no-python"})
    settled += "%" * bool(_DATE_FORMAT.search(a.written.text))
    settled += "{" * bool(named & {"python-brace", "no-python-brace", "icu"})

    def directives(entry: Message) -> list[Directive]:
        matches = (
            (found, entry.written.span(*found.span()))
            for found in PLACEHOLDER.finditer(entry.written.text)
            if not any(sign in found[0] for sign in settled)
        )
        known = [Directive(item.value, "", (item.start, item.end)) for item in entry.arguments]
        return known + _guessed(matches)

    allowed = a.allowed | {own.name for form in a.forms for own in directives(form)}
    # Turkish writes 5% as %5.
    allowed |= {f"%{figure}" for figure in re.findall(r"(\d) ?%", a.written.text)}
    rules = _Rules(directives(a), allowed, not named & PARSERS.keys())
    yield from _compared(counterparts, rules, directives(b), b)


def _guessed(matches: Iterable[tuple[re.Match[str], Span]]) -> list[Directive]:
    directives, positions = [], Counter[str]()
    for found, span in matches:
        if printf := _PRINTF.fullmatch(found[0]):
            positions["%"] += not printf[1]
            position = int(printf[1] or positions["%"])
            directives.append(Directive(f"#{position}", printf[2].replace("i", "d"), span))
        elif found[0] != "%%":
            name = _STYLE.sub("", found[0])
            positions[name] += 1
            name = f"{{{positions[name] - 1}}}" if name == "{}" else name
            directives.append(Directive(name, "", span))
    return directives


def _compared(
    counterparts: Counterparts, rules: _Rules, found: list[Directive], form: Message | None = None
) -> Iterator[Finding]:
    ours, theirs = ({own[:2]: own for own in reversed(side)} for side in (rules.expected, found))
    lost = [own for key, own in sorted(ours.items()) if key not in theirs]
    names = {name for name, _ in ours}
    extra = [
        own
        for key, own in sorted(theirs.items())
        if key not in ours and (own.name in names or own.name not in rules.allowed)
    ]
    by_span = {own.span: own for own in lost}
    pairs, lone = closest_pairs(
        [Item(own.name, span) for span, own in by_span.items()],
        [Item(name, span) for span, name in {own.span: own.name for own in extra}.items()],
    )
    # One directive that is out of place shifts all that follow.
    shifted = [pair for pair in pairs if pair[0].value.startswith("#")]
    for a, b in sorted(set(pairs) - set(sorted(shifted)[1:])):
        yield Finding("placeholder", (a.span, b.span), rules.is_sure)
    for side, item in (own for own in lone if not (shifted and own[1].value.startswith("#"))):
        finding = counterparts.lone("placeholder", side, item, rules.is_sure)
        if form and not side:
            yield from _lost(finding, by_span[item.span], form, len(ours))
        else:
            yield finding


def _lost(finding: Finding, directive: Directive, form: Message, total: int) -> Iterator[Finding]:
    """A finding for one of the `total` placeholders of a source, as a message's format sees it."""
    if form.may_omit_count and not directive.is_required:
        # A form that its source lacks is held against the general one, which shows the count.
        is_open = not form.counter or form.state == "unmatched"
        is_likely_count = is_open and (total == 1 or "int" in directive.type)
        if is_likely_count or form.counter in re.findall(r"\w+", directive.name):
            return
        finding = replace(finding, sure=finding.sure and bool(form.counter))
    if "icu-format" in form.flags and f"'{directive.name}" in form.written.text:
        reason = "is not filled in after an apostrophe, which quotes it; write two, or ’"
        finding = replace(finding, reason=reason)
    # Where no flag of gettext calls it a field, `{}` may be no more than braces.
    is_bare = (
        form.flags == {"gettext"}
        and directive.name == "{0}"
        and directive.span[1] - directive.span[0] == 2
    )
    yield replace(finding, sure=False) if is_bare else finding
