"""Catalogues: gettext PO and XLIFF, which hold both languages, and JSON locale files."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from gettext import c2py
from typing import Any

from xentail.documents.fragment import Fragment
from xentail.documents.limits import MAX_BLOCKS, MAX_FORMS, MAX_NESTING, check_limit, too_deep
from xentail.documents.messages import COUNTS, Fault, Message, check_length, check_size, message
from xentail.documents.tree import Asides, Block
from xentail.errors import XentailError

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_PO_LINE = re.compile(
    rf"(?P<field>msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)(?P<strings>(?:\s*+{_STRING})++)"
    r"|#(?P<mark>.?)(?P<comment>.*)|\S"
)
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u[0-9a-fA-F]{4}|\\.")


@dataclass
class Catalogue:
    """The entries of a file that holds two languages. Partners have the same key."""

    languages: tuple[str, str] = ("", "")
    """As the file declares them."""
    entries: tuple[list[Block], list[Block]] = field(default_factory=lambda: ([], []))
    """The sources, and their translations."""
    _keys: Counter[str] = field(default_factory=Counter)
    _size: int = 0

    def add(self, key: str, source: Message, target: Message) -> None:
        self._size += len(key) + len(source.written) + len(target.written)
        check_size(len(self.entries[0]) + 1, self._size)
        self._keys[key] += 1
        source.key = target.key = key if self._keys[key] == 1 else f"{key} ({self._keys[key]})"
        self.entries[0].append(source)
        self.entries[1].append(target)


def _unescaped(strings: Fragment) -> Fragment:
    """The text of one or more string literals of C or JSON."""
    check_length(strings)
    parts = re.finditer(_STRING, strings.text)
    text = Fragment.joined(strings[part.start() + 1 : part.end() - 1] for part in parts)
    return text.substituted(_ESCAPE, lambda escape: _character(escape[0]))


def _character(escape: str) -> str:
    try:
        return re.sub("[\ud800-\udfff]", "\ufffd", json.loads(f'"{escape}"'))
    except ValueError:
        return escape[1:]


def read_gettext(source: Fragment, asides: Asides) -> list[Catalogue]:
    """The messages of a PO file. Each plural form is an entry, and obsolete messages are skipped.

    Raises:
        XentailError: If it is no valid PO file.
    """
    check_limit(source.text.count("\nmsgstr"), MAX_BLOCKS, "messages")
    catalogue = Catalogue()
    header: dict[str, str] = {}
    for fields, flags in _po_entries(source, asides):
        forms = [name for name in fields if name.startswith("msgstr")]
        check_limit(len(forms), MAX_FORMS, "plural forms of one message")
        texts = {name: _unescaped(strings) for name, strings in fields.items()}
        if "msgid" not in fields or not forms:
            text = next(iter(texts.values())).text[:60]
            raise XentailError(f"not a valid PO file: the message {text!r} lacks msgid or msgstr")
        if not texts["msgid"]:
            header = header or dict(re.findall(r"(?m)^([\w-]+): *(.*)", texts[forms[0]].text))
            continue
        entries = {name: message(texts[name], fields[name].span()) for name in fields}
        for name, entry in entries.items():
            entry.flags = flags | {"gettext"}
            entry.state = "fuzzy" if "fuzzy" in flags and name in forms else ""
        key = "|".join(texts[name].text for name in ("msgctxt", "msgid") if texts.get(name))
        targets = [entries[name] for name in forms]
        sources = [replace(entries["msgid"]) for _ in forms]
        if "msgid_plural" in fields:
            rule = counts_by_form(header.get("Plural-Forms", ""), header.get("Language", ""))
            sources = _plural_sources([entries["msgid"], entries["msgid_plural"]], targets, rule)
        for name, original, translation in zip(forms, sources, targets, strict=True):
            catalogue.add(key + name.removeprefix("msgstr"), original, translation)
    catalogue.languages = header.get("X-Source-Language", ""), header.get("Language", "")
    return [catalogue]


def _po_entries(
    source: Fragment, asides: Asides
) -> Iterator[tuple[dict[str, Fragment], frozenset[str]]]:
    """Each message's fields as they are written, and its flags."""
    fields: dict[str, Fragment] = {}
    flags: frozenset[str] = frozenset()
    coming: set[str] = set()
    for found in _PO_LINE.finditer(source.text):
        name = found["field"]
        if name in ("msgctxt", "msgid") and "msgid" in fields:
            yield fields, flags
            fields = {}
        if name and name not in fields:
            flags, coming = (flags, coming) if fields else (frozenset(coming), set())
            fields[name] = source[found.start("strings") : found.end()].strip()
        elif found["mark"] is None:
            line = source.text.count("\n", 0, found.start()) + 1
            raise XentailError(f"not a valid PO file: syntax error in line {line}")
        elif found["mark"] == ",":
            coming.update(found["comment"].replace(",", " ").split())
        elif found["mark"] in (" ", "."):
            asides.comment(found["comment"], source.span(*found.span()))
        elif found[0].startswith("#~ msgid "):
            coming.clear()
            asides.skip("obsolete message", source.span(*found.span()))
    if fields:
        yield fields, flags


@lru_cache
def counts_by_form(header: str, language: str) -> list[frozenset[int]]:
    """The counts that select each form, by the file's rule or else by its language's."""
    from babel.core import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        rule = re.search(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)", header)
        size, expression = rule.groups() if rule else get_plural(language.replace("-", "_") or "?")
        forms = list(map(c2py(expression), COUNTS))
        numbers = range(min(int(size), MAX_FORMS))
        return [frozenset(n for n in COUNTS if forms[n] == form) for form in numbers]
    except (ValueError, ArithmeticError, SyntaxError, UnknownLocaleError):
        return []


def _plural_sources(
    forms: list[Message], targets: list[Message], rule: list[frozenset[int]]
) -> list[Message]:
    """The source of each plural form. Each form is told its counts, and the last what is absent."""
    if not rule:
        rule = [frozenset({1})] * (len(targets) > 1)
        rule += [frozenset(COUNTS) - {1}] * (len(targets) - len(rule))
    if any(target.written for target in targets):
        targets[-1].lacks = [f"msgstr[{number}]" for number in range(len(targets), len(rule))]
    sources = []
    for number, target in enumerate(targets):
        target.forms = forms
        target.counts = rule[number] if number < len(rule) else frozenset()
        if number >= len(rule):
            reason = f"is one form more than the {len(rule)} of the file's plural rule"
            target.faults.append(Fault((target.start, target.end), reason, sure=False))
        singular = forms[0] if 1 in target.counts and len(rule) > 1 else None
        sources.append(replace(target.choose_source(singular, forms[1]), forms=forms))
    return sources


def read_json(source: Fragment, asides: Asides, flags: frozenset[str] = frozenset()) -> list[Block]:
    """An entry for each string of a locale file, whose key is its path, such as `menu.open`.

    Raises:
        XentailError: If it is not JSON.
    """
    try:
        parsed = json.loads(source.text, object_pairs_hook=tuple, parse_int=float)
    except ValueError as error:
        raise XentailError(f"not valid JSON: {error}") from None
    # The parser meets the strings, keys included, in the order in which they are written.
    strings = (source[found.start() : found.end()] for found in re.finditer(_STRING, source.text))
    entries: dict[str, Block] = {}
    size = 0

    def visit(value: Any, key: str, is_note: bool, depth: int) -> None:
        nonlocal size
        check_size(len(entries), size := size + len(key))
        if depth > MAX_NESTING:
            raise too_deep()
        if isinstance(value, tuple):  # An object, with its repeated keys too.
            is_message = any(name in ("message", "defaultMessage") for name, _ in value)
            for name, member in value:
                next(strings)
                explains = name.startswith("@") or (is_message and name == "description")
                # FormatJS's translations hold the text where its source holds an object.
                path = key if name == "defaultMessage" else f"{key}.{name}".removeprefix(".")
                visit(member, path, is_note or explains, depth + 1)
        elif isinstance(value, list):
            for number, member in enumerate(value):
                visit(member, f"{key}[{number}]", is_note, depth + 1)
        elif isinstance(value, str):
            written = next(strings)
            if is_note:
                asides.skip("note for translators", written.span())
                return
            key = key.encode(errors="replace").decode()
            if replaced := entries.pop(key, None):
                asides.skip("earlier value of a repeated key", (replaced.start, replaced.end))
            entries[key] = entry = message(_unescaped(written), written.span(), key)
            entry.flags = flags

    visit(parsed, "", False, 0)
    return list(entries.values())
