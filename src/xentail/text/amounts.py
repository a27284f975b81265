"""Quantities with their signs and bounds: `-8`, `8 degrees below zero`, `between 50 and 100`."""

from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import pairwise

import regex

from xentail.text.language import Language, Qualifier
from xentail.text.quantities import quantities
from xentail.text.values import Quantity
from xentail.text.words import Span

REACH = 60
"""How many characters on either side of a number may qualify it."""
LOWER: tuple[Qualifier, ...] = ("above", "at_least")
UPPER: tuple[Qualifier, ...] = ("below", "at_most")

UNIT = r" {0,3}(?:[%\p{Sc}]|° ?[CF]?|\p{Han}|\p{Katakana}[\p{Katakana}ー]*|[\p{L}\p{M}]+)"
_SPACED = r"[\w--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]]"
_FLAGS = regex.IGNORECASE | regex.VERSION1
# After a word or a number a dash joins, and at the start of a line it may be a bullet.
_MINUS = regex.compile(
    rf"(?<!{_SPACED}|[%°)/\n-]|\d[%°]? )[-–](?=\p{{Sc}}?$)|−(?=\p{{Sc}}?$)", _FLAGS
)
_ENDS_AN_ASIDE = regex.compile(r"[^-–]* \w+[-–](?!\w)")


@dataclass(frozen=True, slots=True)
class Amount(Quantity):
    """A quantity, with what the words around it say. Its span leaves out its sign."""

    bound: str = ""
    """A `Qualifier`, or `unclear` if a negation may reverse it. Both ends of a range have one."""
    may_be_negative: bool = False
    """Whether a word such as `fell`, or a dash of another kind, may stand for a minus."""
    phrase: Span = (0, 0)
    """The span with its sign and the words of its bound."""
    unit: str = ""
    """The unit, if it stands inside the phrase."""

    def agrees(self, other: Quantity) -> bool:
        """Whether they may be one value, and are not bounds on opposite sides of it."""
        if not isinstance(other, Amount):
            return Quantity.agrees(self, other)
        bounds = {self.bound, other.bound}
        if bounds & set(LOWER) and bounds & set(UPPER):
            return False
        may_turn = self.may_be_negative or other.may_be_negative
        if self.converted and other.converted:  # 10 miles are 16 km, but not 16 miles.
            self, other = (replace(own, converted=frozenset()) for own in (self, other))
        return Quantity.agrees(self, other) or (may_turn and self.opposes(other))

    def opposes(self, other: Quantity) -> bool:
        """Whether the two differ in sign."""
        return not _negated(self.values).isdisjoint(other.values - {0})


def amounts(text: str, language: Language) -> list[Amount]:
    """The `quantities` of a text, with signs and bounds as far as the language's data tells."""
    found = [_signed(quantity, text, language) for quantity in quantities(text, language)]
    # The `zero` of `below zero` is part of the number before it.
    found[1:] = [own for before, own in pairwise(found) if own.start >= before.phrase[1]]
    for at, amount in enumerate(found):
        if amount.dates or amount.bound:
            continue
        options = [(kind, [amount]) for kind in (*LOWER, *UPPER, "about")]
        options += [("between", found[at : at + 2])] if found[at + 1 :] else []
        phrases = [(_phrase(kind, text, ends, language), kind, ends) for kind, ends in options]
        # `no more than 5` holds `more than 5`, so the longest phrase counts.
        (start, end, unit), kind, ends = max(phrases, key=lambda one: one[0][1] - one[0][0])
        if end:
            is_clear = not has_negation(" ".join(_around(text, start, end)), language)
            bound = kind if is_clear or kind == "about" else "unclear"
            for place, own in enumerate(ends, at):
                found[place] = replace(own, bound=bound, phrase=(start, end), unit=unit or own.unit)
    return found


def has_qualifier(kind: Qualifier, text: str, language: Language) -> bool:
    """Whether a text has one of the words of `falling` or of `every`."""
    return bool(_pattern(kind, language).search(text))


def _signed(quantity: Quantity, text: str, language: Language) -> Amount:
    amount = Amount(*(getattr(quantity, field.name) for field in fields(Quantity)))
    if text[amount.start] in "-−":
        unsigned = frozenset(v if isinstance(v, str) else abs(v) for v in amount.values)
        amount = replace(amount, start=amount.start + 1, values=unsigned)
    amount = replace(amount, phrase=(amount.start, amount.end))
    if amount.dates or not _negated(amount.values):
        return amount
    before, after = _around(text, amount.start, amount.end)
    start, end, unit = _phrase("negative", text, [amount], language)
    if (minus := _MINUS.search(before)) and (minus[0] == "−" or not _ENDS_AN_ASIDE.match(after)):
        start, end = amount.start - len(before) + minus.start(), amount.end
    if not end or _phrase("at_least", text, [amount], language)[1]:  # `al menos 5` is no `menos 5`.
        is_falling = has_qualifier("falling", f"{before} {after}", language)
        return replace(amount, may_be_negative=is_falling or amount.start > quantity.start)
    # Of the imperial units only Fahrenheit has negative values: -x °F is -(x °C) - 64 / 1.8.
    converted = frozenset(-value - 64 / 1.8 for value in amount.converted)
    values = _negated(amount.values)
    return replace(amount, values=values, converted=converted, phrase=(start, end), unit=unit)


def _negated(values: frozenset[float | str]) -> frozenset[float | str]:
    return frozenset(-value for value in values if not isinstance(value, str))


def _around(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(0, start - REACH) : start], text[end : end + REACH]


def _phrase(kind: str, text: str, ends: list[Amount], language: Language) -> tuple[int, int, str]:
    """The span of a qualifier with its number or two, and the unit in it; or an empty span."""
    (start, first_end), (last_start, end) = ends[0].phrase, ends[-1].phrase
    before, after = (side.replace("#", "\0") for side in _around(text, start, end))
    numbers = f"#{text[first_end:last_start][:REACH]}#" if ends[1:] else "#"
    if not (match := _pattern(kind, language).search(before + numbers + after)):
        return 0, 0, ""
    start, end = start - len(before) + match.start(), end + match.end() - len(before + numbers)
    return start, end, match.groupdict().get("unit") or ""


@cache
def _pattern(kind: Qualifier, language: Language) -> regex.Pattern[str]:
    pattern = language.qualifiers.get(kind, "(?!)").replace(" ", r"\s")
    pattern += r"|#[-–]#(?= ?[\p{L}%°])" if kind == "between" else ""
    pattern = pattern.replace("#", r"(?:\p{Sc} ?)?#").replace("_", f"(?P<unit>{UNIT}(?: ?[CF])?)?")
    return regex.compile(rf"(?<!{_SPACED})(?:{pattern})(?:(?<=#)|(?!{_SPACED}))", _FLAGS)


def has_negation(text: str, language: Language) -> bool:
    """Whether a text has one of the language's negations, even in an idiom."""
    words = (rf"\b{regex.escape(word)}\b" for word in language.negations)
    return bool(regex.search("|".join([*words, *language.denials, "(?!)"]), text, regex.IGNORECASE))
