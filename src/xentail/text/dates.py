"""Dates and times of day, in figures or in a language's words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from xentail.text.language import Language
from xentail.text.numerals import numerals
from xentail.text.values import Date, Quantity, rounded

_NUMERIC_DATE = re.compile(
    r"(?<![\w.,/-])(?:(\d{4})([-/])(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4}|(?<=/)\d\d))"
    r"(?![\w/]|[.,-]\d)"
)


def numeric_dates(text: str) -> Iterator[Quantity]:
    """Dates in figures, read with the day first and with the month first."""
    for match in _NUMERIC_DATE.finditer(text):
        if match[1]:
            readings = [Date(int(match[1]), int(match[3]), int(match[4]))]
        else:
            first, second, year = int(match[5]), int(match[7]), int(match[8])
            years = [year] if year > 99 else [1900 + year, 2000 + year]
            orders = ((first, second), (second, first))
            readings = [Date(year, month, day) for year in years for month, day in orders]
        if dates := [date for date in readings if 1 <= date.month <= 12 and date.day in range(32)]:
            yield _date(match.start(), match.end(), dates)


def _date(start: int, end: int, dates: list[Date], certain: bool = True) -> Quantity:
    parts = frozenset(part for date in dates for part in (date.year, date.day) if part)
    return Quantity(start, end, "date", parts, frozenset(dates), certain=certain)


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of some words that matches. With no words it matches nothing."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def marked_dates(text: str, language: Language) -> Iterator[Quantity]:
    """Dates whose parts are figures with a marker each, as `2020年5月3日`."""
    if not (markers := numerals(language).date_markers):
        return
    pattern = r"(?<!\d)(?:(\d{{4}}) ?{} ?)?(\d\d?) ?{}(?: ?(\d\d?) ?{}?(?!\d))?"
    for match in re.finditer(pattern.format(*markers), text):
        year, month, day = (int(part) if part else None for part in match.groups())
        yield _date(match.start(), match.end(), [Date(year, month or 0, day)])


@cache
def _date_pattern(language: Language) -> re.Pattern[str]:
    own, words = language.numerals, numerals(language)
    joiner = _any_of(word for word in language.date_joiners if word.isalpha())
    day = r"(?:3[01]|[12]\d|0?[1-9])"
    ordinal = rf"(?:{_any_of(own.ordinal_endings)}|\.?[º°])?"
    # `45 de mayo` is a wrong date, not a number beside a right one.
    any_day = rf"\d\d|{_any_of(own.days)}"
    # Devanagari's vowel signs are no word characters to `re`, and a word may end in one.
    letter = r"[\w\u0900-\u0dff]"
    return re.compile(
        rf"(?<![.,])(?<!{letter})(?:(?P<before>{day}|(?:{any_day})(?=\s(?:{joiner})\s)"
        rf"|\d\d(?=\.?\s{letter}+\s\d{{4}})){ordinal}"
        rf"(?:\s(?:{joiner}))?[\s-])?"
        rf"(?P<month>{_any_of([*words.months, *words.short_months])})(?!{letter})"
        rf"(?(before)|(?:\.?\s(?:(?:{_any_of(own.day_articles)})\s)?(?P<after>{day}|\d\d(?=,\s\d{{4}})){ordinal}"
        rf"(?!\w|[.,:]\d{{1,3}}\b))?)"
        rf"(?:\.?(?:,\s?|\s(?:{joiner})\s|[\s-])(?P<year>\d{{4}})\b)?",
        re.IGNORECASE,
    )


def worded_dates(text: str, language: Language) -> Iterator[Quantity]:
    """Dates with a month's name. A short name counts only beside a day or a year."""
    words = numerals(language)
    for match in _date_pattern(language).finditer(text):
        name, day, year = match["month"], match["before"] or match["after"], match["year"]
        month = (words.short_months | words.months).get(name.lower())
        if not month:
            continue
        spelled = language.months[month - 1] if len(language.months) == 12 else name.lower()
        if name.islower() and not spelled.islower() and not year:
            continue
        if day or year or name.lower() in words.months:
            days = language.numerals.days
            number = int(day) if day and day.isdigit() else days.get((day or "").lower())
            date = Date(int(year) if year else None, month, number)
            # Alone, a month with an unusual capital may be a person, as `Julio` is.
            is_plain = name == spelled and name not in language.numerals.loose_months
            yield _date(match.start(), match.end(), [date], bool(day or year) or is_plain)


@cache
def _time_pattern(language: Language) -> re.Pattern[str]:
    hours = _any_of(language.numerals.hours)
    return re.compile(
        r"(?<![A-Za-z\d_.,:])(?P<hour>2[0-4]|[01]?\d)"
        rf"(?:(?P<mark>[:.]|h| ?(?:{hours}) ?)(?P<minute>[0-5]\d))?(?![\d:]\d|\d)"
        rf"(?:\s?(?P<half>[ap])\.?\s?m\b|\s?(?P<hours>h|hrs?|GMT|UTC|BST|CET|{hours})\b)?",
        re.IGNORECASE,
    )


def times(text: str, language: Language) -> Iterator[Quantity]:
    """Times of day. Without `am` or `pm`, an hour up to 12 may be in either half of the day."""
    for match in _time_pattern(language).finditer(text):
        if not (match["half"] or (match["mark"] and (match["mark"] != "." or match["hours"]))):
            continue
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if match["half"]:
            hours = {hour % 12 + (12 if match["half"].lower() == "p" else 0)}
        else:
            hours = {hour % 24, (hour + 12) % 24} if 1 <= hour <= 12 else {hour % 24}
        values: set[float | str] = {f"{reading}:{minute:02}" for reading in hours}
        values |= {rounded(reading + minute / 100) for reading in (hour, *hours)}
        yield Quantity(match.start(), match.end(), "number", frozenset(values))
