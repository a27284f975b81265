"""A message of a catalogue: its prose, and the text that a program gets."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from xentail.documents.fragment import Edit, Fragment, Span
from xentail.documents.limits import MAX_BLOCKS, MAX_MESSAGE, MAX_WRITTEN_OUT, check_limit
from xentail.documents.tags import BLOCK_TAGS, TAG, role_parts, tag_addresses, tag_name
from xentail.documents.tree import BREAK, Block, Verbatim, prose_block

INLINE_TAG = "\ufffc"
"""Stands in a message's text for one of XLIFF's inline tags."""
COUNTS = range(1001)
"""The counts on which a plural rule is tried, as by `msgfmt`."""
FEW_COUNTS = 5
"""A plural form for fewer counts than this may say its count in words."""

_MARKUP = re.compile(
    rf"(?P<tag>{TAG}|</?\d+/?>|{INLINE_TAG})"
    r"|(?::(?P<role>[\w.+-]{1,40}(?::[\w.+-]{1,40})?):)?"
    r"(?P<ticks>``?)(?P<code>[^`]{1,500})(?P=ticks)(?P<reference>__?(?!\w))?"
)


class Fault(NamedTuple):
    """What is wrong with a translation whatever its source says."""

    span: Span
    reason: str
    sure: bool = True


@dataclass(eq=False, kw_only=True)
class Message(Block):
    """An entry that a program fills in. Each plural form and each case is one."""

    written: Fragment
    """With its markup and placeholders, and without the file's escapes."""
    flags: frozenset[str] = frozenset()
    """Those of gettext, such as `c-format`, or `icu-format`."""
    forms: list["Message"] = field(default_factory=list)
    """Of a plural form: all the forms of the source, with the general one last."""
    allowed: frozenset[str] = frozenset()
    """Of a case of a source: the placeholders of all its cases."""
    counter: str = ""
    """Of a translation's plural form: the name of the count, where its format tells."""
    counts: frozenset[int] | None = None
    """Of a translation's plural form: those of `COUNTS` that select it."""
    faults: list[Fault] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)
    """Of a translation: the names of the plural forms that its language needs and it has not."""

    @property
    def arguments(self) -> list[Verbatim]:
        """The placeholders that a parser has found already: XLIFF's inline tags, and ICU's."""
        return [own for own in self.verbatim if own.kind == "placeholder" and own.value[0] != ":"]

    @property
    def may_omit_count(self) -> bool:
        return self.counts is not None and len(self.counts) < FEW_COUNTS

    @property
    def summary(self) -> tuple:
        """Equal for two versions of a message that the checks can't tell apart."""
        return self.written.text, self.state, self.lacks, len(self.faults)

    def choose_source(self, own: "Message | None", general: "Message") -> "Message":
        """What a plural form translates: the source's `own` form for it, or the general one."""
        if not own:
            self.state = self.state or ("unmatched" if self.may_omit_count else "")
            return general
        # Russian's `one` is for 21 too, so it doesn't translate `One file`.
        fewer, more = (sum(map(form.written.text.count, "%{")) for form in (own, general))
        return general if fewer < more and self.counts and not self.may_omit_count else own


def check_length(written: Fragment) -> None:
    """Refuse a message that is too long as its file writes it."""
    unit = f"characters in one message, in the one that starts {written.text[:40]!r}"
    check_limit(len(written), MAX_MESSAGE, unit)


def check_size(messages: int, characters: int) -> None:
    """Refuse a catalogue that is too large once each form and case is a message of its own."""
    check_limit(messages, MAX_BLOCKS, "messages")
    check_limit(characters, MAX_WRITTEN_OUT, "characters, with each key and each case written out")


def message(
    written: Fragment, span: Span, key: str = "", arguments: Iterable[Verbatim] = ()
) -> Message:
    """An entry, whose prose is without the tags, roles and backticks that messages often hold."""
    edits: list[Edit] = []
    verbatim = list(arguments)
    for found in _MARKUP.finditer(written.text):
        if found["tag"]:
            edits.append((*found.span(), BREAK if tag_name(found[0]).lower() in BLOCK_TAGS else ""))
            verbatim += tag_addresses(written[found.start() : found.end()])
            continue
        (start, end), role = found.span("code"), found["role"]
        parts = role_parts(role or "emphasis", found["code"])  # `text <address>`_ has no role.
        if not (role or found["reference"]):
            parts = {"shown": (0, end - start)}
            verbatim.append(Verbatim("code", found["code"], *written.span(start, end)))
        elif len(parts) > 1 or role == "term":
            target = " ".join(found["code"][slice(*parts.get("link", parts["shown"]))].split())
            target = re.sub(r"\{[^{}]*\}", "{}", target) if role in ("file", "samp") else target
            mark = f":{role}:`{target.lstrip('~!').removesuffix('()')}`" if role else target
            kind: Literal["placeholder", "link"] = "placeholder" if role else "link"
            verbatim.append(Verbatim(kind, mark, *written.span(*found.span())))
        shown = parts["shown"][1] or end - start
        edits += [(found.start(), start, ""), (start + shown, found.end(), "")]
    prose = prose_block("entry", span, written.edited(edits).without_entities(), verbatim, key)
    return Message(**vars(prose), written=written)


@dataclass
class Argument:
    """Of an ICU message: `{name}`, `#`, or a choice. Offsets are into the message."""

    name: str
    start: int
    end: int = 0
    type: str = ""
    offset: int = 0
    cases: dict[str, Span] = field(default_factory=dict)
    within: Mapping[str, str] = field(default_factory=dict)
    """The case of each choice around it, by the choice's name."""

    def case(self, selector: str) -> Span:
        """The text for a selector. `=1` and `one` stand for each other."""
        alike = {"=1": "one", "one": "=1", "zero": "=0"}.get(selector, "")
        return self.cases.get(selector) or self.cases.get(alike) or self.cases["other"]


def icu_arguments(text: str) -> list[Argument]:
    """The arguments of an ICU message, in the order in which they open.

    Raises:
        SyntaxError: If it is not valid.
    """
    from pyicumessageformat import Parser

    tokens: list[dict[str, str]] = []
    try:
        Parser().parse(text, tokens)
    except ValueError:
        raise SyntaxError("Expected a number as the offset") from None
    return list(_arguments((token["type"], token["text"]) for token in tokens))


def _arguments(tokens: Iterable[tuple[str, str]]) -> Iterator[Argument]:
    """The parser's tree has no offsets for cases, but its tokens make up the whole text."""
    opened: list[Argument] = []
    selectors: list[str] = []
    end = 0
    for kind, text in tokens:
        start, end = end, end + len(text)
        is_in_case = len(selectors) == len(opened)
        if kind in ("name", "type"):
            setattr(opened[-1], kind, text)
        elif kind == "number":
            opened[-1].offset = int(text)
        elif kind == "selector":
            selectors.append(text)
            opened[-1].cases[text] = 0, 0
        elif kind == "hash":
            yield Argument(opened[-1].name, start, end)
        elif (kind, text) == ("syntax", "{"):
            if opened and not opened[-1].cases[selectors[-1]][0]:
                opened[-1].cases[selectors[-1]] = end, end
            else:
                within = {choice.name: case for choice, case in zip(opened, selectors, strict=True)}
                opened.append(Argument("", start, within=within))
                yield opened[-1]
        elif (kind, text) == ("syntax", "}") and is_in_case:
            selector = selectors.pop()
            opened[-1].cases[selector] = opened[-1].cases[selector][0], start
        elif (kind, text) == ("syntax", "}"):
            opened.pop().end = end


def icu_case(whole: Message, arguments: list[Argument], chosen: Mapping[str, str]) -> Message:
    """An ICU message as it reads with some cases chosen, and `other` in the remaining choices."""
    edits: list[Edit] = []
    found = whole.arguments
    place = braces = whole.start, whole.end
    for argument in arguments:
        if argument.cases:
            start, end = argument.case(chosen.get(argument.name, "other"))
            edits += [(argument.start, start, ""), (end, argument.end, "")]
            braces = whole.written.span(start - 1, end + 1)
        else:
            name, span = f"{{{argument.name}}}", (argument.start, argument.end)
            edits.append((*span, name))
            found.append(Verbatim("placeholder", name, *whole.written.span(*span)))
    written = whole.written.edited(edits)
    kept = set(written.sources[:, 0].tolist())
    place = place if written.text.strip() else braces
    case = message(written, place, whole.key, (item for item in found if item.start in kept))
    case.state, case.flags = whole.state, whole.flags | {"icu-format"}
    return case
