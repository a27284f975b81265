"""The blocks that are paired, and how alike two of them are."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import fsum, log

import numpy as np

from xentail.documents import Document
from xentail.documents.tree import Block
from xentail.sync.ordering import Pairs, ordered_pairs
from xentail.text.words import bare

FEWEST_CHANNELS, MOST_VALUES = 512, 4_000_000
PREFIX = 4
"""Words that share this many first letters are taken for cognates."""
NEVER = -1000.0
KNOWN = 100.0

# A pair's score is a sum of these terms. They were set on FastAPI's pages.
IN_PLACE = 0.05
"""The least score of two blocks of one role, so that those in the same place are read together."""
SAME_ROLE, SAME_KEY, SAME_TEXT = 0.45, 1.5, 1.0
OTHER_ROLE, OTHER_DEPTH, OTHER_KEY, OTHER_SHAPE = -0.6, -0.25, -0.3, -0.4
SHARED_TOKENS, MEANING = 1.0, 1.5
LENGTH, LENGTH_SPREAD, LENGTH_MARGIN = -0.4, 0.5, 15
REENTRY = {"heading": 0.1, "block": 0.25, "inside": 0.35}
"""The cost of ending a gap before a heading, another block, or the rest of an item or box."""

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[:?](?=\s*$)|[\u2600-\u27bf\U0001f300-\U0001faff]")
_ROLES = {"paragraph": 0, "heading": 1, "label": 2, "row": 3, "code": 4, "picture": 5}
_PROSE_ROLES = 4
"""The first roles, which may be paired with each other."""


@dataclass(eq=False)
class Unit:
    """A heading, paragraph, label, table row, code block or entry. List items hold paragraphs."""

    document: Document
    block: Block

    @cached_property
    def leaves(self) -> list[Block]:
        return self.block.leaves()

    @cached_property
    def sentences(self) -> list[int]:
        return self.document.sentences_of(self.block)

    @cached_property
    def text(self) -> str:
        """Its prose or code."""
        if self.block.kind == "code" and self.block.text:
            return self.block.text.text
        return self.document.prose_of(self.sentences)

    @property
    def role(self) -> str:
        """Its kind, or `picture` for a paragraph with no words."""
        is_picture = self.block.kind == "paragraph" and not self.sentences
        return "picture" if is_picture else self.block.kind

    @property
    def is_prose(self) -> bool:
        """Whether it has sentences, other than as the title of a box."""
        return bool(self.sentences) and self.block.kind != "label"

    @cached_property
    def depth(self) -> int:
        """A heading's level, or else the number of lists and boxes around it."""
        around = (block.kind for block in self.block.ancestors())
        return self.block.level or sum(kind in ("item", "box") for kind in around)

    @property
    def shape(self) -> int:
        """Of a row: its number of cells, negative for a table's first. Otherwise 0."""
        if not (self.block.kind == "row" and self.block.parent):
            return 0
        return len(self.block.children) * (-1 if self.block.parent.children[0] is self.block else 1)

    @property
    def figures(self) -> list[str]:
        return re.findall(r"\d+", self.text) if self.sentences else []

    def tokens(self) -> Iterator[str]:
        """What tends to survive translation: figures, code, addresses and the starts of words."""
        for token in set(_TOKEN.findall(self.text)):
            if token[0].isdigit():
                yield token.replace(",", ".")
            elif len(token) > 2 or not token.isalpha():
                yield token.lower()[:PREFIX] if token.isascii() else bare(token)[:PREFIX]
        yield from (f"`{item.value}" for leaf in self.leaves for item in leaf.verbatim)


def units_of(document: Document) -> list[Unit]:
    """In reading order."""
    units, waiting = [], document.root.children[::-1]
    while waiting:
        block = waiting.pop()
        if block.kind == "row" or not block.children:
            units.append(Unit(document, block))
        else:
            waiting += reversed(block.children)
    return units


class Scorer:
    """Scores pairs of units: above 0 if they may be partners, and above 1 if they clearly are.

    Args:
        a: Units of A.
        b: Units of B.
        ratio: How much longer B's prose is than A's for the same content.
    """

    def __init__(self, a: Sequence[Unit], b: Sequence[Unit], ratio: float):
        self.units, self.ratio = (a, b), ratio
        self.tokens = token_vectors(a, b)
        self.roles = [np.array([_ROLES.get(unit.role, 0) for unit in side]) for side in self.units]
        self.depths = [np.array([unit.depth for unit in side]) for side in self.units]
        self.shapes = [np.array([unit.shape for unit in side]) for side in self.units]
        self.keys = numbered([unit.block.key for unit in side] for side in self.units)
        self.texts = numbered(["".join(unit.text.split()) for unit in side] for side in self.units)
        self.lengths = [
            np.log(
                [len(unit.text) * (scale if unit.sentences else 1) + LENGTH_MARGIN for unit in side]
            )
            for side, scale in ((a, ratio), (b, 1.0))
        ]
        self.reentry = np.array([_reentry(unit.block) for unit in a])
        self.known = [np.zeros(len(side), int) for side in self.units]
        """The two units of a pair that is settled have its number here. The others have 0."""
        self.meaning: tuple[np.ndarray, np.ndarray, tuple[float, float]] | None = None
        """Each unit's vector, and the cosines that mean unrelated and a translation."""

    def pairs(self, rows: Sequence[int], columns: Sequence[int]) -> Pairs:
        """The best pairing of those units of A with those of B that keeps their order."""
        return ordered_pairs(np.array(rows), np.array(columns), self.scores, self.reentry)

    @cached_property
    def _words(self) -> list[np.ndarray]:
        return token_vectors(*self.units, figures=False)

    def scores(self, rows: np.ndarray, columns: np.ndarray, figures: bool = True) -> np.ndarray:
        """For those units of A against those of B. Vectors count figures, so go with them."""

        def crossed(values: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
            return values[0][rows, None], values[1][None, columns]

        (role, other_role), (key, other_key) = crossed(self.roles), crossed(self.keys)
        (text, other_text), (known, other_known) = crossed(self.texts), crossed(self.known)
        stretch = np.subtract(*crossed(self.lengths)) / LENGTH_SPREAD
        tokens = self.tokens if figures else self._words
        scores = SHARED_TOKENS * (tokens[0][rows] @ tokens[1][columns].T).clip(0)
        scores += LENGTH * np.minimum(np.abs(stretch), 1.5)
        scores += OTHER_DEPTH * np.not_equal(*crossed(self.depths))
        scores += OTHER_SHAPE * np.not_equal(*crossed(self.shapes))
        scores += SAME_TEXT * ((text == other_text) & (text > 0))
        scores += np.where(key == other_key, SAME_KEY, OTHER_KEY) * ((key > 0) & (other_key > 0))
        if self.meaning and figures:
            ours, theirs, (unrelated, translation) = self.meaning
            closeness = (ours[rows] @ theirs[columns].T - unrelated) / (translation - unrelated)
            # Squared, so that one true pair outweighs two that only share a subject.
            scores += MEANING * closeness.clip(0, 1.2) ** 2
        may_differ = (role < _PROSE_ROLES) & (other_role < _PROSE_ROLES)
        scores = np.where(
            role == other_role,
            np.maximum(scores + SAME_ROLE, IN_PLACE),
            np.where(may_differ, scores + OTHER_ROLE, NEVER),
        )
        is_known = (known > 0) | (other_known > 0)
        return np.where(is_known, np.where(known == other_known, KNOWN, NEVER), scores)


def _reentry(block: Block) -> float:
    if block.kind == "heading":
        return REENTRY["heading"]
    holder = block.parent
    is_inside = holder and holder.kind in ("item", "box") and holder.children[0] is not block
    return REENTRY["inside" if is_inside else "block"]


def numbered(sides: Iterable[list[str]]) -> list[np.ndarray]:
    """A number for each distinct string, and 0 for the empty one."""
    numbers = {"": 0}
    return [np.array([numbers.setdefault(text, len(numbers)) for text in side]) for side in sides]


def length_ratio(a: Document, b: Document) -> float:
    """By the mean sentence, which neither a missing section nor merged paragraphs change."""
    count = min(len(a.sentences), len(b.sentences))
    if a.language == b.language or not count:
        return 1.0
    ours, theirs = (np.mean([len(own.prose) for own in side.sentences]) for side in (a, b))
    # A few sentences say little about the two languages.
    return float((theirs / ours) ** (count / (count + 2)))


def token_vectors(a: Sequence[Unit], b: Sequence[Unit], figures: bool = True) -> list[np.ndarray]:
    """Between two languages, a word that only one has is no evidence."""
    tokens = [[set(unit.tokens()) for unit in side] for side in (a, b)]
    ours, theirs = (set().union(*side) for side in tokens)
    is_one_language = a and b and a[0].document.language == b[0].document.language
    ignored = set() if is_one_language else set(filter(str.isalpha, ours ^ theirs))
    if not figures:
        ignored |= {token for token in ours | theirs if token[0].isdigit()}
    # The added 1 keeps a single common token from counting as a perfect match.
    return tf_idf([[own - ignored for own in side] for side in tokens], damping=1)


def tf_idf(sides: Sequence[Sequence[set[str]]], damping: float = 1e-9) -> list[np.ndarray]:
    """For A and for B, a row for each set of terms. Their products are cosines, damped if short.

    Only terms that both sides have need a channel, and they share one only in long documents.
    """
    ours, theirs = (Counter(term for own in side for term in own) for side in sides)
    total = sum(map(len, sides))
    weights = {term: log(1 + total / count) for term, count in (ours + theirs).items()}
    shared = {term: at for at, term in enumerate(sorted(ours.keys() & theirs.keys()))}
    channels = min(len(shared) + 1, max(FEWEST_CHANNELS, MOST_VALUES // (total + 1)))
    vectors = [np.zeros((len(side), channels), np.float32) for side in sides]
    for row, own in zip(chain(*vectors), chain(*sides), strict=True):
        for term in sorted(filter(shared.__contains__, own)):
            turn, channel = divmod(shared[term], channels)
            row[channel] += (-1) ** turn * weights[term]
        row /= (fsum(weights[term] ** 2 for term in own) + damping) ** 0.5
    return vectors
