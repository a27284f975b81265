"""What is known of an analysed text. Plain data: using it needs no spaCy."""

from typing import NamedTuple

from xentail.text.words import is_word

RELATIONS = ("subject", "object", "adjunct", "determiner", "preposition")


class Token(NamedTuple):
    text: str
    """Normalised (NFC, straight quotes), with its capitals."""
    start: int
    end: int
    """Offsets in code points into the text as given."""
    lemma: str
    stem: str
    pos: str
    """Universal part of speech."""
    dependency: str
    head: int
    """Index of the syntactic head; a root's is its own."""
    entity: str
    """PERSON, LOCATION, ORGANIZATION, DATE, NUMBER, or empty."""

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def is_word(self) -> bool:
        return is_word(self.text)


class Relation(NamedTuple):
    """One of `RELATIONS` between two tokens, by index, in the same shape for every language."""

    name: str
    head: int
    dependent: int


class Analysis(NamedTuple):
    text: str
    tokens: tuple[Token, ...]
    relations: tuple[Relation, ...]

    @property
    def words(self) -> list[Token]:
        """The tokens that aren't punctuation."""
        return [token for token in self.tokens if token.is_word]
