"""A language as data: a YAML file over neutral defaults, and what Unicode's CLDR says of it."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import pydantic
from babel import Locale, UnknownLocaleError, localedata

from xentail.errors import XentailError, unknown
from xentail.io.settings import Settings, read_yaml
from xentail.template import template_root

Role = Literal[
    "subject",
    "passive_subject",
    "object",
    "adjunct",
    "determiner",
    "case",
    "preposition",
    "prepositional_object",
    "agent",
    "predicate",
    "possessor",
    "name",
    "auxiliary",
    "passive_marker",
]
EntityClass = Literal["PERSON", "LOCATION", "ORGANIZATION"]
Qualifier = Literal[
    "negative", "falling", "above", "at_least", "below", "at_most", "about", "between", "every"
]

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE)
_SCRIPTS = ("Hans", "Hant", "Latn", "Cyrl", "Arab", "Deva", "Guru")
_INHERITED = (
    "abbreviations",
    "conjunctions",
    "numerals",
    "qualifiers",
    "denials",
    "false_denials",
    "implied_denials",
)


class Numerals(Settings, frozen=True):
    """Words for quantities, beyond the number words of text2num and the names in CLDR."""

    scales: dict[str, int] = pydantic.Field(default_factory=dict)
    """Words and phrases that multiply the number before them, such as `dozen`."""
    loose: dict[str, float] = pydantic.Field(default_factory=dict)
    """Words that may mean a number and as often don't, such as `second` and `half`."""
    conjunction: str = ""
    """The word that may follow a scale inside a number: `a thousand and one`."""
    months: dict[str, int] = pydantic.Field(default_factory=dict)
    """Further spellings of months, with their numbers."""
    loose_months: tuple[str, ...] = ()
    """Months that are also common words or names, and so are no certain date alone."""
    days: dict[str, int] = pydantic.Field(default_factory=dict)
    """Days of the month in words."""
    day_articles: tuple[str, ...] = ()
    """Words that may stand between a month and its day."""
    ordinal_endings: tuple[str, ...] = ()
    hours: tuple[str, ...] = ()
    """Words that follow the hour in a time of day."""
    units: dict[str, str] = pydantic.Field(default_factory=dict)
    """Further names of imperial units, each with the CLDR unit that it stands for."""
    square: tuple[str, ...] = ()
    """Words that, before a unit of length, make it one of area."""
    degrees: tuple[str, ...] = ()
    """Words that may mean degrees Fahrenheit."""


class Language(Settings, frozen=True):
    """What xentail knows of a language. Only `code` is required.

    `sync` needs nothing more. The pipeline also needs `spacy_model`, `stemmer`, `relations` and
    `entities`. A file or a saved model that leaves out a field from `abbreviations` on gets what
    xentail ships for its code.
    """

    code: str
    spacy_model: str = ""
    stemmer: str = ""
    """The name of a Snowball stemmer."""
    relations: dict[Role, tuple[str, ...]] = pydantic.Field(default_factory=dict)
    """The parser's dependency labels that play each role."""
    entities: dict[EntityClass, tuple[str, ...]] = pydantic.Field(default_factory=dict)
    """The entity recogniser's labels that make each class."""
    months: tuple[str, ...] = ()
    weekdays: tuple[str, ...] = ()
    date_joiners: tuple[str, ...] = ()
    """Tokens that may stand between the parts of a date."""
    number_words: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    agent_markers: tuple[str, ...] = ()
    """Prepositions that bring in the agent of a passive."""
    object_markers: tuple[str, ...] = ()
    """Prepositions that only mark an object, such as Spanish `a`."""
    contractions: tuple[str, ...] = ()
    """Words that are a preposition and an article at once."""
    copulas: tuple[str, ...] = ()
    clitics: tuple[str, ...] = ()
    """Endings that tokenised corpora split off at an apostrophe."""
    abbreviations: tuple[str, ...] = ()
    """Words whose full stop ends no sentence, beyond those that sentencex knows."""
    conjunctions: tuple[str, ...] = ()
    """Words that join two clauses, which may each have their own evidence."""
    numerals: Numerals = Numerals()
    qualifiers: dict[Qualifier, str] = pydantic.Field(default_factory=dict)
    """Regular expressions for a number's sign and bounds: `#` is the number, and `_` its unit if it
    has one. `falling` has words that may stand for a minus, and `every` those that cover a list."""
    denials: tuple[str, ...] = ()
    """Regular expressions for the negations that `negations` can't list as whole words."""
    false_denials: tuple[str, ...] = ()
    """Regular expressions for idioms that hold a negation and deny nothing, as `not only`."""
    implied_denials: tuple[str, ...] = ()
    """Regular expressions for words that may render a negation without being one, as `unable`."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _inherit_shipped_data(cls, values: Any) -> Any:
        if not (isinstance(values, Mapping) and isinstance(values.get("code"), str)):
            return values
        shipped = _shipped_values(_base(values["code"]))
        return {key: shipped[key] for key in _INHERITED if key in shipped} | dict(values)

    @pydantic.field_validator("qualifiers", "denials", "false_denials", "implied_denials")
    @classmethod
    def _check_expressions(cls, expressions: Any) -> Any:
        for expression in expressions.values() if isinstance(expressions, dict) else expressions:
            try:
                re.compile(expression)
            except re.error as error:
                raise ValueError(f"{expression!r} is no regular expression: {error}") from None
        return expressions

    def __hash__(self) -> int:
        return hash((self.code, self.spacy_model, self.stemmer))

    @property
    def base(self) -> str:
        """The code without its script and region: `pt` for `pt-BR`."""
        return _base(self.code)

    @property
    def locale(self) -> Locale | None:
        """CLDR's data for the language, if it has any."""
        return _locale(self.code) or _locale(self.base)

    @property
    def right_to_left(self) -> bool:
        return self.locale is not None and self.locale.text_direction == "rtl"


def _base(code: str) -> str:
    return re.split("[-_]", code)[0].lower()


@cache
def _locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@cache
def _shipped_files() -> dict[str, Path]:
    return {path.stem: path for path in (template_root() / "conf/language").glob("*.yaml")}


@cache
def _shipped_values(code: str) -> dict[str, Any]:
    return read_yaml(_shipped_files()[code]) if code in _shipped_files() else {}


def shipped_codes() -> list[str]:
    """The languages for which xentail ships a file."""
    return sorted(_shipped_files())


@cache
def packaged_language(code: str) -> Language:
    """A language as xentail ships it, for use outside a workspace.

    Raises:
        XentailError: If xentail ships no file for `code`. `language_for` takes any language.
    """
    if code not in _shipped_files():
        raise unknown("language", code, _shipped_files())
    return Language.parse(_shipped_values(code), _shipped_files()[code])


def language_code(name: str) -> str | None:
    """The standard spelling of a language code (`pt_br` gives `pt-BR`), or None if it is none."""
    if not (match := _CODE.fullmatch(name)):
        return None
    base, script, region = match[1].lower(), (match[2] or "").title(), (match[3] or "").upper()
    # CLDR names more languages than it has data for. Those of three letters include `bin`.
    is_known = localedata.exists(base) or (len(base) == 2 and base in Locale("en").languages)
    if not is_known or (script and script not in _SCRIPTS):
        return None
    if region and region not in Locale("en").territories:
        return None
    return "-".join(filter(None, (base, script, region)))


@cache
def language_for(code: str) -> Language:
    """Any language by its code: the shipped file if there is one, else the neutral defaults.

    Args:
        code: A BCP 47 code, such as `de`, `pt-BR` or `zh-Hant`. `und` is an unknown language.

    Raises:
        XentailError: If `code` names no language.
    """
    standard = code if code == "und" else language_code(code)
    if standard is None:
        raise XentailError(f"{code!r} is no language code; give one such as de, pt-BR or zh-Hant")
    return Language.parse(_shipped_values(_base(standard)) | {"code": standard}, standard)


def parse_languages(option: str) -> tuple[Language, Language]:
    """The two languages of an option such as `en-es`, `en,pt-BR` or `zh-Hant-en`.

    Raises:
        XentailError: If it doesn't name two languages, or can be read in two ways.
    """
    separator = "," if "," in option else "-"
    parts = [part.strip() for part in option.split(separator)]
    cuts = [(separator.join(parts[:at]), separator.join(parts[at:])) for at in range(1, len(parts))]
    readings = [cut for cut in cuts if all(map(language_code, cut))]
    if len(readings) > 1:
        # In `en-pt-BR` the capitals tell Brazil from Breton.
        readings = [cut for cut in readings if cut == tuple(map(language_code, cut))] or readings
    if len(readings) != 1:
        raise XentailError(
            f"the languages must be two codes, such as es-en or en,pt-BR, not {option!r}"
        )
    first, second = readings[0]
    return language_for(first), language_for(second)
