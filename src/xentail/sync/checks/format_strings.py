"""The format strings that gettext's flags name, such as `c-format`."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from xentail.documents.fragment import Fragment, Span


class Directive(NamedTuple):
    """A place for one of a program's values."""

    name: str
    """`#2` for the second value of printf."""
    type: str
    """Equal for conversions that take the same values, as `%d` and `%i` do."""
    span: Span
    is_required: bool = False
    """Whether even a form that says its count in words must have it."""


class InvalidFormatError(ValueError):
    """A string that its program could not fill in."""

    def __init__(self, reason: str, span: Span):
        super().__init__(reason)
        self.span = span


_NUMBER = r"(?:[1-9]\d{0,3}\$)?"
_C = re.compile(
    rf"%(?P<name>{_NUMBER})[-+ #0'I]*+(?P<stars>(?:\*{_NUMBER}|\d*+)(?:\.(?:\*{_NUMBER}|\d*+))?)"
    r"(?:<PRI(?P<macro>[diouxX]\w+)>|(?P<size>[hlLqjzZt]*+)(?P<conversion>.?))",
    re.DOTALL | re.ASCII,
)
_PYTHON = re.compile(
    r"%(?P<name>\([^()]*+\)|)[-+ #0]*+(?P<stars>(?:\*|\d*+)(?:\.(?:\*|\d*+))?)[hlL]?"
    r"(?P<conversion>.?)",
    re.DOTALL | re.ASCII,
)
_JAVASCRIPT = re.compile(
    rf"%(?P<name>{_NUMBER})[-+ 0I]*+(?P<stars>\d*+(?:\.\d*+)?)(?P<conversion>.?)",
    re.DOTALL | re.ASCII,
)
_PHP = re.compile(
    rf"%%|%(?P<name>{_NUMBER})(?:[-0 ]|'.)*+(?P<stars>\d*+(?:\.\d++)?)l?(?P<conversion>.?)",
    re.DOTALL | re.ASCII,
)
_SHELL = re.compile(r"\$(?:(\{)?(?P<name>[A-Za-z_]\w*+)(?(1)\}))?", re.ASCII)
_QT = re.compile(r"%L?(?P<name>[0-9]{1,2})")
_BRACES = re.compile(
    r"\{\{|\}\}|\{(?P<name>[^{}!:\s]*+)(?P<style>[!:](?:[^{}]++|\{[^{}]*+\})*+|)\}"
    r"|(?P<lone>[{}])"
)


def _printf(pattern: re.Pattern[str], types: Mapping[str, str], text: Fragment) -> list[Directive]:
    """`types` has the type for each group of conversions, which is empty if they take no value."""
    directives: list[Directive] = []
    styles, counter = set(), count(1)
    for found in (found for found in pattern.finditer(text.text) if found[0] != "%%"):
        parts, span = found.groupdict(""), text.span(*found.span())
        letter = parts["conversion"] or parts.get("macro", "")[:1] or "?"
        kind = next((name for letters, name in types.items() if letter in letters), None)
        if kind is None:
            raise InvalidFormatError("it lacks a known conversion, such as s or d", span)
        size = parts.get("size", "") + parts.get("macro", "")[1:]
        size = "" if (kind, size) == ("double", "l") else size
        values = [(number, "int") for number in re.findall(r"\*([\d$]*)", parts["stars"])]
        for name, taken in values + [(parts["name"], kind + size)] * bool(kind or parts["name"]):
            styles.add(bool(name))
            position = name.removesuffix("$") or str(next(counter))
            label = f"#{position}" if position.isdigit() else position
            directives.append(Directive(label, taken, span, pattern is _PYTHON and not name))
        if len(styles) > 1 and pattern is not _PHP:
            raise InvalidFormatError("some values are named or numbered, and others are not", span)
    used = {own.name: own.type for own in reversed(directives)}
    for own in directives:
        if own.type != used[own.name]:
            raise InvalidFormatError("it gives one value a second type", own.span)
        if pattern is _C and own.name != "#1" and f"#{int(own.name[1:]) - 1}" not in used:
            raise InvalidFormatError("the value before it is never used", own.span)
    return directives


def _braces(text: Fragment) -> list[Directive]:
    directives: list[Directive] = []
    styles, counter = set(), count()
    for found in _BRACES.finditer(text.text):
        span = text.span(*found.span())
        if found["lone"]:
            raise InvalidFormatError("it opens or closes no field", span)
        if (name := found["name"]) is not None:
            styles.add("numbered" if name.isdigit() else name)
            directives.append(Directive(f"{{{name or next(counter)}}}", found["style"], span))
        if styles >= {"", "numbered"}:
            raise InvalidFormatError("some fields are numbered, and others are not", span)
    return directives


def _named(pattern: re.Pattern[str], text: Fragment) -> list[Directive]:
    """For a format whose values have a name or a number, and no type."""
    directives = []
    for found in pattern.finditer(text.text):
        span = text.span(*found.span())
        if not found["name"]:
            raise InvalidFormatError("no plain variable follows it", span)
        directives.append(Directive(found[0][0] + found["name"], "", span, pattern is _QT))
    return directives


def _kde(text: Fragment) -> list[Directive]:
    directives = _named(re.compile("%(?P<name>[1-9][0-9]{0,8})"), text)
    used = len({own.name for own in directives})
    if late := next((own for own in directives if int(own.name[1:]) > used + 1), None):
        raise InvalidFormatError("two values before it are never used", late.span)
    return directives


_C_TYPES = {"di": "int", "ouxX": "unsigned int", "aAeEfFgG": "double", "%m": ""}
_C_TYPES |= {letter: letter for letter in "cCsSpn"}
PARSERS: dict[str, Callable[[Fragment], list[Directive]]] = {
    "c": partial(_printf, _C, _C_TYPES),
    "objc": partial(_printf, _C, _C_TYPES | {"@": "object"}),
    "php": partial(_printf, _PHP, {"bduoxX": "int", "ef": "float", "c": "c", "s": "s"}),
    "python": partial(
        _printf,
        _PYTHON,
        {"diouxX": "int", "eEfgG": "float", "sr": "string", "%": ""}
        | {letter: letter for letter in "caF"},
    ),
    "javascript": partial(
        _printf, _JAVASCRIPT, {"bdoxX": "int", "%": ""} | {letter: letter for letter in "csfj"}
    ),
    "python-brace": _braces,
    "sh": partial(_named, _SHELL),
    "qt": partial(_named, _QT),
    "kde": _kde,
}
"""Each takes time in proportion to its text, and raises `InvalidFormatError`."""
