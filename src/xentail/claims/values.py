"""A claim's numbers, checked by value. The network does no arithmetic, and overlooks a minus."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

import regex
from babel.numbers import get_decimal_symbol

from xentail.text.amounts import LOWER, REACH, UNIT, UPPER, Amount, amounts, has_qualifier
from xentail.text.detection import detect_language
from xentail.text.language import Language, language_for, shipped_codes
from xentail.text.words import Span, bare

ABOUT = 0.05
"""By what share a number may differ from one that is given as approximate."""
LIST_GAP = 20
"""Numbers of one unit with at most so many characters between them make a list."""
_UNIT, _YEAR = regex.compile(UNIT), regex.compile(r"1\d{3}|20\d\d")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Checked(NamedTuple):
    """Where a claim's value holds, edits make both texts spell it as the premise's figure.

    The network is then left to say whether the two figures count the same thing.
    """

    premise_edits: list[Edit]
    claim_edits: list[Edit]
    conflicts: list[Span]
    """The claim's values that the premise rules out."""


def language_of(text: str) -> Language:
    """A short text is seldom sure, and is then taken for a language that xentail has data for."""
    guess = detect_language(text)
    guess = guess if guess and guess.sure else detect_language(text, shipped_codes())
    return language_for(guess.code if guess else "und")


class _Figure:
    """An amount in its text."""

    def __init__(self, amount: Amount, text: str, language: Language) -> None:
        self.amount, self.text = amount, text
        written = text[amount.start : amount.end]
        values = {value for value in amount.values if not isinstance(value, str)}
        if "." in written and get_decimal_symbol(language.locale or "en") == ".":
            values -= {round(value * 1000, 6) for value in values if value}
        # The least and the greatest reading. `1,500` is far more often a count than 1.5.
        values -= {round(value / 1000, 9) for value in values if value}
        self.readings = sorted(values, key=abs)[:1] + sorted(values, key=abs)[-1:]
        self.spelling = "-" * (min(values, default=0) < 0) + written
        self.currency = "".join(regex.findall(r"\p{Sc}", text[amount.start - 2 : amount.start]))
        following = _UNIT.match(text, amount.end)
        self.unit = bare(self.currency or (following[0] if following else "")).strip()[:4]
        if amount.dates or (_YEAR.fullmatch(written) and not self.currency):
            self.unit, self.readings = "date", []
        self.before = regex.findall(
            r"\w+", text[max(0, amount.start - REACH) : amount.start].lower()
        )

    def spelled(self, figure: str) -> Edit:
        start, end = self.amount.phrase
        currency = self.currency if start < self.amount.start else ""
        return Edit(start, end, currency + figure + self.amount.unit)

    def stands_like(self, other: "_Figure") -> bool:
        """After the same word and with the same unit, so that neither has a bound of its own."""
        return self.unit == other.unit and self.before[-1:] == other.before[-1:]


def check_values(premise: str, claim: str) -> Checked:
    """Compare each number and date of a claim with those of its premise."""
    checked = Checked([], [], [])
    if not regex.search(r"\d", premise + claim):
        return checked
    ours, theirs = language_of(claim), language_of(premise)
    language, stated = _figures(claim, ours, theirs)
    _, offered = _figures(premise, theirs, ours)
    spare = [one for one in offered if not any(one.amount.agrees(own.amount) for own in stated)]
    remaining = iter(stated)
    for own in remaining:
        last = next(remaining, own) if own.amount.bound == "between" else own
        equal = [one for one in offered if own.amount.agrees(one.amount)]
        if own.amount.certain and not equal and any(_rules_out(one, own) for one in spare):
            checked.conflicts.append(own.amount.phrase)
        elif own.amount.bound in (*LOWER, *UPPER, "between", "about"):
            _check_bound(own, last, offered, has_qualifier("every", claim, language), checked)
        for one in equal[:1]:
            if _differ_only_in_spelling(one, own):
                checked.premise_edits.append(one.spelled(one.spelling))
                checked.claim_edits.append(own.spelled(one.spelling))
    return checked


def _figures(text: str, *likely: Language) -> tuple[Language, list[_Figure]]:
    """A few words may be taken for the wrong language. The right one finds signs and bounds."""
    readings = {own: amounts(text, own) for own in dict.fromkeys([*likely, language_for("en")])}
    language = max(
        readings, key=lambda own: sum(one.phrase != (one.start, one.end) for one in readings[own])
    )
    figures = [_Figure(amount, text, language) for amount in readings[language]]
    for after, before in pairwise(reversed(figures)):  # `8, 11 and 14 books`
        gap = text[before.amount.end : after.amount.start].strip(" ,、")
        if gap in ("", *language.conjunctions) and "date" not in (before.unit, after.unit):
            before.unit = after.unit
    return language, figures


def _differ_only_in_spelling(one: _Figure, own: _Figure) -> bool:
    """The network knows number words and separators, but not signs or `2,500 million`."""
    if one.amount.bound or own.amount.bound or one.readings != own.readings or not own.readings:
        return False
    digits = {"".join(filter(str.isdecimal, figure.spelling)) for figure in (one, own)}
    return own.readings[0] < 0 or (len(digits) == 2 and all(digits))


def _rules_out(one: _Figure, own: _Figure) -> bool:
    """Whether a value of the premise, which the claim lacks, conflicts with one that it has."""
    theirs, ours = one.amount, own.amount
    if not theirs.certain or "unclear" in (theirs.bound, ours.bound):
        return False
    if theirs.bound or ours.bound:
        if theirs.bound != "about" or ours.bound != "about":
            return one.unit == own.unit and bool(theirs.values & ours.values)
    elif theirs.opposes(ours):
        return True
    is_rounded = any(
        abs(value - exact) <= ABOUT * abs(value) and round(exact, -places) == value
        for value, exact in zip(own.readings, one.readings, strict=False)
        for places in range(-3, 13)
    )
    return one.stands_like(own) and not is_rounded


def _check_bound(
    own: _Figure, last: _Figure, offered: list[_Figure], covers_all: bool, checked: Checked
) -> None:
    figures = [one for one in offered if one.readings and one.amount.certain]
    alike = [one for one in figures if one.unit == last.unit]
    # Two languages share few names of units, but a lone number needs none.
    candidates = alike or (figures if len(figures) == 1 else [])
    # The same value on both sides may have a bound in words that the language's data lacks.
    if not (own.readings and last.readings) or any(
        one.amount.bound or one.amount.agrees(own.amount) for one in candidates
    ):
        return
    tests = {one: list(_within(one, own, last)) for one in candidates}
    inside = [one for one in candidates if all(tests[one])]
    outside = [one for one in alike if not any(tests[one])]
    gaps = (after.amount.start - before.amount.end for before, after in pairwise(alike))
    is_list = len(alike) > 1 and max(gaps) <= LIST_GAP
    if outside and (outside == alike or (is_list and covers_all)):
        checked.conflicts.extend([own.amount.phrase] * (own.amount.bound != "about"))
    elif is_list and inside == alike:
        listed = alike[0].text[alike[0].amount.phrase[0] : alike[-1].amount.phrase[1]]
        checked.claim_edits.append(own.spelled(listed))
    elif inside:
        words = set(regex.findall(r"\w+", own.text.lower()))
        best = max(inside, key=lambda one: len(words.intersection(one.before)))
        checked.premise_edits.append(best.spelled(best.spelling))
        checked.claim_edits.append(own.spelled(best.spelling))


def _within(one: _Figure, own: _Figure, last: _Figure) -> Iterator[bool]:
    """For each reading, whether a number lies inside a bound, or a range from `own` to `last`."""
    for value, first, second in zip(one.readings, own.readings, last.readings, strict=True):
        if own.amount.bound == "about":
            yield abs(value - first) <= ABOUT * abs(first)
        else:
            other = inf if own.amount.bound in LOWER else -inf if own is last else second
            yield min(first, other) <= value <= max(first, other)


def edited(text: str, edits: list[Edit]) -> tuple[str, list[Span]]:
    """A text with some edits made, and the span of `text` that each of its characters came from."""
    characters, origins = list(text), [(at, at + 1) for at in range(len(text))]
    limit = len(text)
    for start, end, new in sorted(edits, reverse=True):
        if end <= limit:
            characters[start:end], origins[start:end], limit = new, [(start, end)] * len(new), start
    return "".join(characters), origins
