"""Everything particular to a language, as one YAML file gives it."""

from functools import cache
from typing import Literal

from xentail.errors import unknown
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


class Language(Settings, frozen=True):
    code: str
    spacy_model: str
    stemmer: str
    """The name of a Snowball stemmer."""
    relations: dict[Role, tuple[str, ...]]
    """The parser's dependency labels that play each role."""
    entities: dict[EntityClass, tuple[str, ...]]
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

    def __hash__(self) -> int:
        return hash((self.code, self.spacy_model, self.stemmer))


@cache
def packaged_language(code: str) -> Language:
    """A language as xentail ships it, for use outside a workspace."""
    files = {path.stem: path for path in (template_root() / "conf/language").glob("*.yaml")}
    if code not in files:
        raise unknown("language", code, files)
    return Language.parse(read_yaml(files[code]), files[code])
