"""Numbers, dates and times, read so that two languages' ways of writing them can be compared."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import regex

from xentail.text.dates import marked_dates, numeric_dates, times, worded_dates
from xentail.text.language import Language
from xentail.text.numerals import Numerals, numerals
from xentail.text.values import Date, Quantity, rounded

__all__ = ["Date", "Quantity", "quantities"]

Values = frozenset[float | str]

_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
_ARABIC_SEPARATORS = str.maketrans("٫٬", ".,")
_DIGITS = r"(?<!\d)[1-9]\d{0,2}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*"
_IDEOGRAPHS = "〇零一二两兩三四五六七八九十百千万萬亿億兆"
_IDEOGRAPH_VALUES = dict(
    zip(
        _IDEOGRAPHS,
        (0, 0, 1, 2, 2, *range(2, 11), 100, 1000, 10**4, 10**4, 10**8, 10**8, 10**12),
        strict=True,
    )
)
_MINUS = re.compile(r"(?:^|[\s(])[-−]$")
_LONGEST_NUMBER = 15


def quantities(text: str, language: Language) -> list[Quantity]:
    """The numbers, dates and times of a text.

    Args:
        text: Prose, with digits of any script.
        language: Supplies the words for numbers and months. Where it has none, figures are read.

    Returns:
        The quantities in order, none overlapping another.
    """
    text = _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text.translate(_ARABIC_SEPARATORS))
    found: list[Quantity] = []
    taken = bytearray(len(text))
    for quantity in (
        *numeric_dates(text),
        *marked_dates(text, language),
        *worded_dates(text, language),
        *times(text, language),
        *_ideographic_numbers(text),
        *_numbers(text, language),
        *_roman_numerals(text),
    ):
        if not any(taken[quantity.start : quantity.end]):
            taken[quantity.start : quantity.end] = b"\1" * (quantity.end - quantity.start)
            found.append(quantity)
    return sorted(found, key=lambda quantity: quantity.start)


class _Piece(NamedTuple):
    start: int
    end: int
    word: str
    is_digits: bool


@cache
def _piece_pattern(words: Numerals) -> regex.Pattern[str]:
    phrases = "".join(rf"{regex.escape(scale)}\b|" for scale in words.scales if " " in scale)
    return regex.compile(rf"(?P<digits>{_DIGITS})|{phrases}[\p{{L}}\p{{M}}]+", regex.IGNORECASE)


def _numbers(text: str, language: Language) -> Iterator[Quantity]:
    words = numerals(language)
    pieces = [
        _Piece(
            match.start(),
            match.end(),
            unicodedata.normalize("NFC", match[0].lower()),
            bool(match["digits"]),
        )
        for match in _piece_pattern(words).finditer(text)
    ]
    position = 0
    while position < len(pieces):
        first = pieces[position]
        if first.is_digits or first.word in words.scales or words.cardinal(first.word) is not None:
            run = _adjoining(text, pieces[position : position + _LONGEST_NUMBER])
            length, values = (_read_figure if first.is_digits else _read_words)(run, words)
            # Alone, the word for one is often an article, and `millions` is no count.
            is_loose = first.word in words.loose or first.word in words.scales or 1 in values
            number = Quantity(
                first.start,
                run[length - 1].end,
                "number",
                values,
                certain=first.is_digits or length > 1 or not is_loose,
                in_words=not first.is_digits,
                scaled=run[length - 1].word in words.scales,
            )
            position += length
            yield _in_context(number, text, pieces[position : position + 3], language)
        else:
            position += 1
            value = words.loose.get(first.word, words.ordinal(first.word))
            if value is not None:
                values = frozenset([value])
                yield Quantity(*first[:2], "number", values, certain=False, in_words=True)


def _adjoining(text: str, pieces: list[_Piece]) -> list[_Piece]:
    for count in range(1, len(pieces)):
        gap = text[pieces[count - 1].end : pieces[count].start]
        if pieces[count].is_digits or (gap != "-" and gap.strip()):
            return pieces[:count]
    return pieces


def _read_figure(run: list[_Piece], words: Numerals) -> tuple[int, Values]:
    """How many pieces make one number, as in `2,5 mil millones`, and its values."""
    values, length = _digit_readings(run[0].word), 1
    while length < len(run) and run[length].word in words.scales:
        values = _scaled(values, words.scales[run[length].word])
        length += 1
    return length, values


def _read_words(run: list[_Piece], words: Numerals) -> tuple[int, Values]:
    """The same for a number in words. text2num reads what stands between the scales."""
    terms: list[int] = []
    length = position = 0
    while position < len(run):
        if scale := words.scales.get(run[position].word):
            smaller = sum(term for term in terms if term < scale)
            terms = [*(term for term in terms if term >= scale), (smaller or 1) * scale]
            length = position = position + 1
        elif run[position].word == words.conjunction and position == length:
            position += 1
        else:
            count, value = _longest_cardinal(run[position:], words)
            if not (count and _continues(terms, value)):
                break
            terms.append(value)
            length = position = position + count
    return length, frozenset([sum(terms)])


def _longest_cardinal(run: list[_Piece], words: Numerals) -> tuple[int, int]:
    longest = 0, 0
    for count, piece in enumerate(run[:6], 1):
        if piece.word in words.scales:
            break
        value = words.cardinal(" ".join(part.word for part in run[:count]))
        if value is not None and words.cardinal(piece.word) is not None:
            longest = count, value
        if not longest[1]:
            break
    return longest


def _continues(terms: list[int], value: int) -> bool:
    """Whether `value` fills the zeros that end the number so far."""
    return not terms or (terms[-1] >= 20 and terms[-1] % 10 ** len(str(value)) == 0)


def _digit_readings(written: str) -> Values:
    digits = re.sub(r"[^\d.,]", "", written)
    values: set[float | str] = set()
    if len(digits) <= _LONGEST_NUMBER + 5:
        for group, point in (".,", ",."):
            thousands = rf"[1-9]\d{{0,2}}([{group}]\d{{3}})+"
            lakhs = r"[1-9]\d?(,\d\d)+,\d{3}" if group == "," else "(?!)"
            if re.fullmatch(rf"(\d+|{thousands}|{lakhs})([{point}]\d+)?", digits):
                values.add(float(digits.replace(group, "").replace(point, ".")))
    return frozenset(values or [digits.replace(",", ".")])


def _scaled(values: Values, factor: float) -> Values:
    return frozenset(v if isinstance(v, str) else rounded(v * factor) for v in values)


def _in_context(number: Quantity, text: str, after: list[_Piece], language: Language) -> Quantity:
    """Add the readings that depend on a number's surroundings."""
    words = numerals(language)
    values, start, scaled = number.values, number.start, number.scaled
    following = after[0].word if after and after[0].start - number.end <= 1 else ""
    if following in words.short_scales:
        values, scaled = values | _scaled(values, words.short_scales[following]), True
    if following == "s":  # The 1990s are `los años 90`.
        values |= {value % 100 for value in number.values if not isinstance(value, str)}
    for piece, scale in pairwise(after):  # `3 to 4 million`
        if piece.is_digits and piece.start - number.end <= 5 and scale.word in words.scales:
            values |= _scaled(number.values, words.scales[scale.word])
    if _MINUS.search(text, max(0, start - 2), start):
        # A dash may also open an aside, so only U+2212 rules out the positive reading.
        values = _scaled(values, -1) | (values if text[start - 1] == "-" else frozenset())
        start -= 1
    converted = _metric_values(number, text, after, language)
    return replace(number, start=start, values=values, converted=converted, scaled=scaled)


def _metric_values(
    number: Quantity, text: str, after: list[_Piece], language: Language
) -> frozenset[float]:
    imperial = numerals(language).imperial
    plain = [value for value in number.values if not isinstance(value, str)]
    unit, power = after[0].word if after and after[0].start - number.end <= 1 else "", 1
    if unit in language.numerals.square and after[1:]:
        unit, power = after[1].word, 2
    if after[2:] and after[1].is_digits and after[1].start - number.end <= 5:  # `1 to 4 inches`
        unit = unit if unit in imperial else after[2].word
    converted = {value * factor**power for value in plain for factor in imperial.get(unit, ())}
    degrees = "".join(f"|{re.escape(word)}" for word in language.numerals.degrees)
    if re.compile(rf"\s?(?:[°º]\s?F\b|F\b|Fahrenheit{degrees})").match(text, number.end):
        converted |= {(value - 32) / 1.8 for value in plain}
    return frozenset(converted)


_IDEOGRAPHIC_PART = re.compile(rf"\d{{1,3}}(?:,\d{{3}})+|\d{{1,15}}(?:\.\d+)?|[{_IDEOGRAPHS}]")
_IDEOGRAPHIC = re.compile(
    rf"(?<![\d.,])(?:(?:{_IDEOGRAPHIC_PART.pattern}) ?(?=[十百千万萬亿億兆]))?[{_IDEOGRAPHS}]"
    rf"(?:{_IDEOGRAPHIC_PART.pattern}){{0,{_LONGEST_NUMBER}}}"
)


def _ideographic_numbers(text: str) -> Iterator[Quantity]:
    """`三百五十` and `1億2000万`. Many words hold a numeral, so only figures are certain."""
    for match in _IDEOGRAPHIC.finditer(text):
        terms: list[float] = []
        for part in _IDEOGRAPHIC_PART.findall(match[0]):
            value = _IDEOGRAPH_VALUES.get(part)
            if value is not None and value >= 10:
                smaller = sum(term for term in terms if term < value)
                terms = [*(term for term in terms if term >= value), (smaller or 1) * value]
            else:
                terms.append(float(part.replace(",", "")) if value is None else value)
        has_figure = match[0][0].isdecimal()
        if has_figure or not any(map(str.isdecimal, match[0])):
            values = frozenset([rounded(sum(terms))])
            yield Quantity(
                *match.span(),
                "number",
                values,
                certain=has_figure,
                in_words=not has_figure,
                scaled=True,
            )


_ROMAN = re.compile(r"\b(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})\b")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def _roman_numerals(text: str) -> Iterator[Quantity]:
    for match in _ROMAN.finditer(text):
        if match[0]:
            value = 10 * len(match[1]) + _ROMAN_UNITS.index(match[2])
            yield Quantity(*match.span(), "number", frozenset([value]), certain=len(match[0]) > 1)
