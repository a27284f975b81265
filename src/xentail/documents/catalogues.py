"""Catalogues: gettext PO and XLIFF, which hold both languages, and JSON locale files."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from xentail.documents.fragment import Edit, Fragment, Span
from xentail.documents.tags import BLOCK_TAGS, TAG, tag_addresses
from xentail.documents.tree import BREAK, Asides, Block, Verbatim, prose_block
from xentail.errors import XentailError

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_PO_FIELD = re.compile(rf"^[ \t]*(msg\w+(?:\[\d+\])?)((?:\s*+{_STRING})++)", re.MULTILINE)
_PO_COMMENT = re.compile(r"^#[ .](.*)", re.MULTILINE)
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u[0-9a-fA-F]{4}|\\.")
_OTHER_LINE_ENDS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")
_MARKUP = re.compile(rf"(?P<tag>{TAG}|</?\d+/?>)|(?P<ticks>``?)(?P<code>[^`]{{1,500}})(?P=ticks)")
_CHOICE = re.compile(r"\{\s*(\w+)\s*,\s*(?:plural|select|selectordinal)\s*,")
_PLURAL_KEY = re.compile(r"[._](?:zero|one|two|few|many|other|plural)$")


@dataclass
class Catalogue:
    """The entries of a file that holds two languages. Partners have the same key."""

    sources: list[Block] = field(default_factory=list)
    targets: list[Block] = field(default_factory=list)
    languages: tuple[str | None, str | None] = (None, None)
    """As the file declares them."""
    _keys: Counter[str] = field(default_factory=Counter)

    def add(self, key: str, source: Block, target: Block) -> None:
        self._keys[key] += 1
        source.key = target.key = key if self._keys[key] == 1 else f"{key} ({self._keys[key]})"
        self.sources.append(source)
        self.targets.append(target)


def message(text: Fragment, span: Span, asides: Asides) -> Block:
    """An entry, without the tags and backticks that messages often hold."""
    edits: list[Edit] = []
    verbatim: list[Verbatim] = []
    for found in _MARKUP.finditer(text.text):
        if found["code"]:
            edits += [
                (found.start(), found.start("code"), ""),
                (found.end("code"), found.end(), ""),
            ]
            verbatim.append(Verbatim("code", found["code"], *text.span(*found.span("code"))))
        else:
            name = re.split(r"[\s/>]", found[0].lstrip("</"), maxsplit=1)[0].lower()
            edits.append((*found.span(), BREAK if name in BLOCK_TAGS else ""))
            verbatim += tag_addresses(text[found.start() : found.end()])
    done = 0
    for choice in _CHOICE.finditer(text.text):
        if choice.start() >= done:
            (first, last), done = _general_case(text.text, choice.end())
            edits += [(choice.start(), first, ""), (last, done, "")]
            place = text.span(*choice.span())
            verbatim.append(Verbatim("placeholder", f"{{{choice[1]}}}", *place))
            asides.skip("cases of an ICU message but `other`", place)
    return prose_block("entry", span, text.edited(edits).without_entities(), verbatim)


def _general_case(text: str, start: int) -> tuple[Span, int]:
    """Of an ICU choice, whose cases differ by language: the text of `other`, and its end."""
    depth, opened, general = 1, None, (start, start)
    for brace in re.compile(r"(\bother\s*)?\{|\}").finditer(text, start):
        depth += -1 if brace[0] == "}" else 1
        if brace[1] is not None and depth == 2:
            opened = brace.end()
        elif depth == 1 and opened is not None:
            general, opened = (opened, brace.start()), None
        elif depth == 0:
            return general, brace.end()
    return (start, len(text)), len(text)


def _unescaped(strings: Fragment) -> Fragment:
    """The text of one or more string literals of C or JSON."""
    parts = re.finditer(_STRING, strings.text)
    text = Fragment.joined(strings[part.start() + 1 : part.end() - 1] for part in parts)
    return text.substituted(_ESCAPE, lambda escape: _character(escape[0]))


def _character(escape: str) -> str:
    try:
        return re.sub("[\ud800-\udfff]", "\ufffd", json.loads(f'"{escape}"'))
    except ValueError:
        return escape[1:]


def read_gettext(source: Fragment, asides: Asides) -> Catalogue:
    """The messages of a PO file. Each plural form is an entry, and obsolete messages are skipped.

    Raises:
        XentailError: If it is no valid PO file.
    """
    import polib

    text = _OTHER_LINE_ENDS.sub(" ", source.text)
    try:
        # With a line end, the text cannot be mistaken for a file's name.
        parsed = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError, IndexError, KeyError) as error:
        raise XentailError(f"not a valid PO file: {error}") from None
    for comment in _PO_COMMENT.finditer(text):
        asides.comment(comment[1], source.span(*comment.span()))
    for obsolete in re.finditer(r"^#~ msgid .*", text, re.MULTILINE):
        asides.skip("obsolete message", source.span(*obsolete.span()))
    fuzzy = {(entry.msgctxt or "", entry.msgid) for entry in parsed.fuzzy_entries()}
    declared = parsed.metadata.get("X-Source-Language"), parsed.metadata.get("Language")
    catalogue = Catalogue(languages=declared)
    for fields in _po_entries(source):
        texts = {name: _unescaped(strings) for name, strings in fields.items()}
        if not texts.get("msgid"):
            continue
        context, msgid = texts["msgctxt"].text if "msgctxt" in texts else "", texts["msgid"].text
        forms = [name for name in fields if name.startswith("msgstr")]
        if not forms:
            raise XentailError(f"not a valid PO file: the message {msgid[:60]!r} has no msgstr")
        for name in forms:
            is_plural = "msgid_plural" in fields and (name != forms[0] or len(forms) == 1)
            original, translation = (
                message(texts[part], fields[part].span(), asides)
                for part in ("msgid_plural" if is_plural else "msgid", name)
            )
            if (context, msgid) in fuzzy:
                translation.state = "fuzzy"
            if "msgid_plural" in fields:
                original.state = "plural"
            key = "|".join(filter(None, (context, msgid))) + name.removeprefix("msgstr")
            catalogue.add(key, original, translation)
    return catalogue


def _po_entries(source: Fragment) -> Iterator[dict[str, Fragment]]:
    """Each message's fields as they are written, which polib does not keep."""
    fields: dict[str, Fragment] = {}
    for found in _PO_FIELD.finditer(source.text):
        if found[1] in ("msgctxt", "msgid") and "msgid" in fields:
            yield fields
            fields = {}
        fields[found[1]] = source[found.start(2) : found.end(2)].strip()
    yield fields


class _Object(list):
    """The members of a JSON object in their order, repeated keys too."""


def read_json(source: Fragment, asides: Asides) -> list[Block]:
    """An entry for each string of a locale file, whose key is its path, such as `menu.open`.

    Raises:
        XentailError: If it is not JSON.
    """
    try:
        parsed = json.loads(source.text, object_pairs_hook=_Object, parse_int=float)
    except ValueError as error:
        raise XentailError(f"not valid JSON: {error}") from None
    # The parser meets the strings, keys included, in the order in which they are written.
    strings = (source[found.start() : found.end()] for found in re.finditer(_STRING, source.text))
    entries: dict[str, Block] = {}

    def visit(value: Any, key: str, is_note: bool) -> None:
        if isinstance(value, _Object):
            is_message = any(name in ("message", "defaultMessage") for name, _ in value)
            for name, member in value:
                next(strings)
                explains = name.startswith("@") or (is_message and name == "description")
                visit(member, f"{key}.{name}" if key else name, is_note or explains)
        elif isinstance(value, list):
            for number, member in enumerate(value):
                visit(member, f"{key}[{number}]", is_note)
        elif isinstance(value, str):
            written = next(strings)
            if is_note:
                asides.skip("note for translators", written.span())
                return
            key = key.encode(errors="replace").decode()
            if replaced := entries.pop(key, None):
                asides.skip("earlier value of a repeated key", (replaced.start, replaced.end))
            entries[key] = entry = message(_unescaped(written), written.span(), asides)
            entry.key, entry.state = key, "optional" if _PLURAL_KEY.search(key) else ""

    visit(parsed, "", False)
    return list(entries.values())
