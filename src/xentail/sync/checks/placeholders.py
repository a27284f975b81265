"""A program fills in the same placeholders in every language, by the rules of its format."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from xentail.documents.fragment import Span, SpanIndex
from xentail.documents.messages import Message
from xentail.sync.checks.base import Counterparts, Item, closest_pairs
from xentail.sync.checks.format_strings import PARSERS, Directive, InvalidFormatError
from xentail.sync.findings import Finding

_DIRECTIVE = r"[-+#0]?\d*(?:\.[\d*]+)?(?:l{0,2}|z)[sdifuxcgr@]"
PLACEHOLDER = re.compile(
    r"%%|(?<![\d%])%(?:L?[1-9](?![\d$A-F]|[.,]\d)|[a-z][a-z_]+%(?![(a-z])"
    rf"|(?:\d\d?\$|\(\w+\))[-+#0]?\d*(?:\.\d+)?l?l?[a-zA-Z@]|{_DIRECTIVE}(?![a-z]))"
    r"|\{\{[^{}]{1,80}\}\}|%?\{(?:[\w.\[\]-]{1,60}(?:[:!,][^{}]{0,40})?| \$?\w{1,60} )?\}"
    r"|\$[A-Z][A-Z_\d]{2,}\$?|(?<![\w|])\|[a-z][\w-]*+\|(?![\w|])"
    r"|(?:\$t\( *|(?<![\w@])@(?:\.[a-z]+)?:)(?P<key>[\w-]++(?:[.:][\w-]++)*+)\)?",
    re.ASCII,
)
"""Of printf, Qt, Symfony, Python, Ruby and shells; Sphinx's substitutions; nested keys."""

_AMONG_PRINTF = re.compile(rf"{PLACEHOLDER.pattern}|%(?:\d\d?\$)?{_DIRECTIVE}", re.ASCII)
"""Where a message has a plain directive, the `%d` of `%ds` and of `1%d` is one too."""
_OWN_STYLE = re.compile(r"!|:.*(?:[,_]|%.|s$)")
"""Of a field of `str.format`, where `msgfmt` doesn't know it: a translation may have another."""
_PRINTF = re.compile(r"%(?:(\d+)\$)?[-+#0.*\d]*([a-z]*[a-zA-Z@])")
_DATE_FORMAT = re.compile(r"(?<![\d%])%[YyHIMBbAa](?![A-Za-z\d])")
"""Each language writes dates with its own directives of `strftime`."""
_FLAG = re.compile("(?:possible-|no-)?(.+)-format")
_SIGNS = {"python-brace": "{", "icu": "{", "sh": "${"}
"""What opens a placeholder, in the formats where it isn't `%`."""
_STYLE = re.compile(r"\s|(?<=\{\{)-|(?<=%)L|(?<=\w)[,:!][^{}]*")


def check_placeholders(counterparts: Counterparts) -> Iterator[Finding]:
    """Any difference is sure, but a plural form may say its count in words."""
    a, b = (leaves[0] for leaves in counterparts.leaves)
    if not (isinstance(a, Message) and isinstance(b, Message)):
        ours, theirs = (
            _guessed(counterparts.matches(side, PLACEHOLDER))
            + [Directive(name, "", at) for name, at in counterparts.verbatim(side, "placeholder")]
            for side in (0, 1)
        )
        yield from _compared(counterparts, ours, theirs)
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
            continue
        if any(_OWN_STYLE.match(own.type) for own in expected):
            expected, found = (
                [own._replace(type="") for own in side] for side in (expected, found)
            )
        yield from _compared(counterparts, expected, found, b)
    for end in (0, -1) if "gettext" in a.flags else ():
        texts = (a.forms[0] if a.forms else a).written, b.written
        if (texts[0].text[end] == "\n") != (texts[1].text[end] == "\n"):
            reason = f"and its source don't both {'end' if end else 'begin'} with a line break"
            spans = (a.start, a.end), b.written.span()
            yield Finding("placeholder", spans, True, 1, reason=reason)


def _undeclared(counterparts: Counterparts, a: Message, b: Message) -> Iterator[Finding]:
    """Inline tags, ICU's arguments, and the likely placeholders of formats that no flag names."""
    named = {found[1] for found in map(_FLAG.fullmatch, a.flags) if found}
    settled = "".join(_SIGNS.get(name, "%" * (name in PARSERS)) for name in named)
    settled += "%" * bool(_DATE_FORMAT.search(a.written.text))
    plain = PLACEHOLDER.finditer(f"{a.written.text} {b.written.text}")
    pattern = _AMONG_PRINTF if any(_PRINTF.fullmatch(own[0]) for own in plain) else PLACEHOLDER

    def directives(entry: Message) -> list[Directive]:
        # In a role, braces mark a word that the reader replaces.
        roles = SpanIndex(own.span for own in entry.verbatim if own.value[:1] == ":")
        matches = (
            (found, span)
            for found in pattern.finditer(entry.written.text)
            if not any(sign in found[0] for sign in settled)
            and not roles.holds(span := entry.written.span(*found.span()))
        )
        known = [Directive(item.value, "", item.span) for item in entry.arguments]
        return known + _guessed(matches)

    allowed = a.allowed | {own.name for form in a.forms for own in directives(form)}
    ours, theirs = directives(a), directives(b)
    # Turkish writes 5% as %5, and {n}% as %{n}.
    allowed |= {f"%{figure}" for figure in re.findall(r"(\d) ?%", a.written.text)}
    if "%{" not in a.written.text:
        theirs = [own._replace(name=own.name.replace("%{", "{")) for own in theirs]
    for finding in _compared(counterparts, ours, theirs, b, allowed):
        # Where a flag names the format, only that format's own rules are sure.
        yield replace(finding, sure=finding.sure and named <= {"icu"})


def _guessed(matches: Iterable[tuple[re.Match[str], Span]]) -> list[Directive]:
    directives, positions = [], Counter[str]()
    for found, span in matches:
        if printf := _PRINTF.fullmatch(found[0]):
            positions["%"] += not printf[1]
            position = int(printf[1] or positions["%"])
            directives.append(Directive(f"#{position}", printf[2].replace("i", "d"), span))
        elif found[0] != "%%":
            name = found["key"] or _STYLE.sub("", found[0])
            positions[name] += 1
            name = f"{{{positions[name] - 1}}}" if name == "{}" else name
            directives.append(Directive(name, "", span))
    return directives


def _compared(
    counterparts: Counterparts,
    expected: list[Directive],
    found: list[Directive],
    form: Message | None = None,
    allowed: Container[str] = (),
) -> Iterator[Finding]:
    """`allowed` has the names that the program passes too, which a translation may use."""
    ours, theirs = ({own[:2]: own for own in reversed(side)} for side in (expected, found))
    lost = [own for key, own in sorted(ours.items()) if key not in theirs]
    names = {name for name, _ in ours}
    extra = [own for key, own in sorted(theirs.items()) if key not in ours]
    extra = [own for own in extra if own.name in names or own.name not in allowed]
    by_span = {own.span: own for own in lost}
    pairs, lone = closest_pairs(
        [Item(own.name, span) for span, own in by_span.items()],
        [Item(name, span) for span, name in {own.span: own.name for own in extra}.items()],
    )
    # One directive that is out of place shifts all that follow.
    shifted = [pair for pair in pairs if pair[0].value.startswith("#")]
    for a, b in sorted(set(pairs) - set(sorted(shifted)[1:])):
        yield Finding("placeholder", (a.span, b.span), True)
    for side, item in (own for own in lone if not (shifted and own[1].value.startswith("#"))):
        finding = counterparts.lone("placeholder", side, item, True)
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
        finding = replace(finding, sure=bool(form.counter))
    if "icu-format" in form.flags and f"'{directive.name}" in form.written.text:
        reason = "is not filled in after an apostrophe, which quotes it; write two, or ’"
        finding = replace(finding, reason=reason)
    # Where no flag of gettext calls it a field, `{}` may be no more than braces.
    is_bare = directive.name == "{0}" and directive.span[1] - directive.span[0] == 2
    yield replace(finding, sure=False) if is_bare and form.flags == {"gettext"} else finding
