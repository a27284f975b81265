"""The words with which a language writes quantities: from text2num, CLDR and its own file."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from babel import Locale
from babel.units import format_unit
from text_to_num import Token, find_numbers, text2num

from xentail.text.language import Language

__all__ = ["Numerals", "numerals"]

METRIC_FACTORS = {
    "length-mile": (1.609,),
    "length-foot": (0.3048, 30.48),
    "length-inch": (2.54, 25.4, 0.0254),
    "length-yard": (0.9144,),
    "mass-pound": (0.4536,),
    "area-acre": (0.4047, 0.004047, 4047.0),
    "volume-gallon": (3.785, 4.546),
}
"""The factors by which a translator may convert each imperial unit."""
SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "mill": 1e6, "b": 1e9, "bn": 1e9, "tn": 1e12}
_COUNTS_OF_EVERY_PLURAL = (1, 2, 5, 11, 100, 1.5)


@dataclass(frozen=True, eq=False)
class Numerals:
    """All words are in lower case."""

    speller: str | None
    """The language's code if text2num reads its number words."""
    scales: dict[str, int]
    """Words that multiply what stands before them."""
    short_scales: dict[str, float]
    """Abbreviations that may do so: the `m` of `5m` may also be metres."""
    loose: dict[str, float]
    conjunction: str
    months: dict[str, int]
    short_months: dict[str, int]
    date_markers: tuple[str, str, str] | None
    """What follows the year, the month and the day where months are numbered, as in Japanese."""
    imperial: dict[str, tuple[float, ...]]

    def cardinal(self, words: str) -> int | None:
        """The value of a whole number in words, or None."""
        return _cardinal(words, self.speller) if self.speller else None

    def ordinal(self, word: str) -> float | None:
        """The value of an ordinal in one word, or None."""
        return _ordinal(word, self.speller) if self.speller else None


@cache
def numerals(language: Language) -> Numerals:
    """Where no source has data for a language, only digits are read."""
    own, locale = language.numerals, language.locale
    months = {name.lower(): number for number, name in enumerate(language.months, 1)}
    units = own.units | (_unit_names(locale) if locale else {})
    scales = own.scales | (_scales(locale, "long") if locale else {})
    return Numerals(
        speller=language.base if _is_spelled(language.base) else None,
        scales=scales,
        short_scales=SHORT_SCALES | (_scales(locale, "short") if locale else {}),
        loose=own.loose,
        conjunction=own.conjunction,
        months=(_months(locale, "wide") if locale else {}) | months,
        short_months=(_months(locale, "abbreviated") if locale else {}) | own.months,
        date_markers=_date_markers(locale) if locale else None,
        imperial={name: METRIC_FACTORS.get(unit, ()) for name, unit in units.items()},
    )


def _is_spelled(code: str) -> bool:
    try:
        find_numbers([], code)
    except ValueError:
        return False
    return True


def _parsed(words: str, code: str) -> int | None:
    try:
        return text2num(words, code)
    except ValueError:
        return None


@lru_cache(100_000)
def _cardinal(words: str, code: str) -> int | None:
    """text2num is made for dictation: it also reads the letter `o`, and `tens` as ten."""
    value = _parsed(words, code) if len(words) > 1 else None
    if value is None or " " in words:
        return value
    is_plural = words.endswith("s") and value in (_parsed(words[:-end], code) for end in (1, 2))
    return None if is_plural and value in (1, 10, 100, 10**3, 10**6, 10**9) else value


class _Word(Token):
    def __init__(self, word: str) -> None:
        self.word = word

    def text(self) -> str:
        return self.word


@lru_cache(100_000)
def _ordinal(word: str, code: str) -> float | None:
    found = find_numbers([_Word(word)], code, 0)
    return found[0].value if found and found[0].is_ordinal else None


def _lower(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower().strip(" .\u00a0\u200f॰")


def _scales(locale: Locale, length: str) -> dict[str, int]:
    """From CLDR's compact numbers, such as `0 million` for 1,000,000 and `00万` for 100,000."""
    scales = {}
    for patterns in locale.compact_decimal_formats.get(length, {}).values():
        for magnitude, pattern in patterns.items():
            zeros = pattern.pattern.count("0")
            word = _lower(re.sub("[0']", "", pattern.pattern))
            if zeros and word and len(word.split()) == 1:
                scales[word] = int(magnitude) // 10 ** (zeros - 1)
    return scales


def _months(locale: Locale, width: str) -> dict[str, int]:
    return {
        _lower(name): number
        for context in ("format", "stand-alone")
        for number, name in locale.months[context][width].items()
        if not any(map(str.isdigit, name))
    }


def _date_markers(locale: Locale) -> tuple[str, str, str] | None:
    match = re.fullmatch(r"y(\w) ?M+(\w) ?d(\w)", locale.date_formats["long"].pattern)
    return (match[1], match[2], match[3]) if match and match[2] != "M" else None


def _unit_names(locale: Locale) -> dict[str, str]:
    return {
        _lower(re.sub(r"[\d.,٫]", "", format_unit(count, unit, "long", locale=locale))): unit
        for unit in METRIC_FACTORS
        for count in _COUNTS_OF_EVERY_PLURAL
    }
