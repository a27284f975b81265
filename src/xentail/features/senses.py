"""Word senses by Lesk's algorithm, and their similarity in WordNet's hierarchy."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from babel.core import get_global

from xentail.errors import XentailError
from xentail.io.decoding import read_lines
from xentail.resources.wordnet import wordnet
from xentail.text.analysis import Token
from xentail.text.forms import word_forms
from xentail.text.language import packaged_language

Synset = Any
"""One of NLTK's."""
Inventory = Callable[[Token], Sequence[Synset]]
"""A word's senses, the commonest first."""

_WORDNET_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


def english_senses(word: Token) -> Sequence[Synset]:
    """The senses of an English word in its part of speech."""
    return _english_senses(word.lower, _WORDNET_POS[word.pos]) if word.pos in _WORDNET_POS else ()


@cache
def _english_senses(word: str, pos: str) -> Sequence[Synset]:
    return wordnet().synsets(word, pos)


def wordnet_language(path: Path) -> str | None:
    """The language that a file of the Open Multilingual Wordnet names, if it names one.

    That is the second field of its first line or, for a file not yet fetched, its name's ending.
    """
    header = next(read_lines(path), "") if path.is_file() else ""
    named = re.match(r"#[^\t]*\t([a-z]{3})\t", header) or re.search(r"-([a-z]{3})\.tab$", path.name)
    return get_global("language_aliases").get(named[1]) if named else None


@cache
def multilingual_inventory(path: Path) -> Inventory:
    """The senses in a file of the Open Multilingual Wordnet."""
    offsets: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    for number, line in enumerate(read_lines(path), 1):
        if line and not line.startswith("#"):
            fields = re.fullmatch(r"(\d{8})-([nvasr])\t([^\t]+)\t(.+)", line)
            if fields is None:
                raise XentailError(f"{path}, line {number}: expected a synset, a kind and a word")
            offset, pos, kind, lemma = fields.groups()
            if kind.endswith("lemma"):
                offsets[lemma.strip().lower(), pos.replace("s", "a")].append(int(offset))

    @cache
    def look_up(lemma: str, pos: str | None) -> list[Synset]:
        found = (
            wordnet().synset_from_pos_and_offset(pos, offset)
            for offset in offsets.get((lemma, pos), ())
        )
        # The file gives no frequencies; `dog.n.01` is at least the commonest sense of some word.
        return sorted(filter(None, found), key=lambda sense: sense.name().rpartition(".")[2])

    def senses(word: Token) -> list[Synset]:
        pos = _WORDNET_POS.get(word.pos)
        return look_up(word.lemma, pos) or look_up(word.lower, pos)

    return senses


def disambiguate(
    words: Sequence[Token], inventory: Inventory, english: bool
) -> list[Synset | None]:
    """For each word, the sense whose definition shares most stems with the other words.

    Definitions are in English, so a word of another language is present through the English names
    of its senses. A tie goes to the commoner sense.
    """
    candidates = [inventory(word) for word in words]
    clues = [
        {word.stem}
        if english and senses
        else {stem for sense in senses for stem in _name_stems(sense)}
        for word, senses in zip(words, candidates, strict=True)
    ]
    everything = set().union(*clues)
    chosen = []
    for senses, own in zip(candidates, clues, strict=True):
        others = everything - own
        chosen.append(
            max(senses, key=lambda sense: len(_definition_stems(sense) & others), default=None)
        )
    return chosen


def _stems(text: str) -> frozenset[str]:
    return frozenset(
        map(word_forms(packaged_language("en")).stem, re.findall(r"[a-z]+", text.lower()))
    )


@cache
def _definition_stems(sense: Synset) -> frozenset[str]:
    return _stems(sense.definition())


@cache
def _name_stems(sense: Synset) -> frozenset[str]:
    return _stems(" ".join(name for name in sense.lemma_names() if "_" not in name))


def _steps_up(sense: Synset) -> dict[Synset, int]:
    """The fewest steps to the sense itself and to each hypernym above it, by breadth first."""
    steps, queue = {sense: 0}, [sense]
    for current in queue:
        for parent in _hypernyms(current):
            if parent not in steps:
                steps[parent] = steps[current] + 1
                queue.append(parent)
    return steps


@cache
def _hypernyms(sense: Synset) -> list[Synset]:
    return [*sense.hypernyms(), *sense.instance_hypernyms()]


@cache
def _depth(sense: Synset) -> int:
    # WordNet 3.0 has one cycle of verbs, which leads to no root.
    return 1 + min(
        (steps for above, steps in _steps_up(sense).items() if not _hypernyms(above)), default=0
    )


@cache
def _subsumers(sense: Synset) -> dict[str, tuple[int, int]]:
    return {above.name(): (steps, _depth(above)) for above, steps in _steps_up(sense).items()}


def similarity(first: Synset, second: Synset) -> float:
    """Wu and Palmer's similarity of two senses, from 0 to 1.

    It is 2d / (2d + a + b) for the best common subsumer, which lies at depth d, and a and b steps
    above the senses. A depth is the shortest path from a root, whose own depth is 1.
    """
    theirs = _subsumers(second)
    return max(
        (
            2 * depth / (2 * depth + steps + theirs[name][0])
            for name, (steps, depth) in _subsumers(first).items()
            if name in theirs
        ),
        default=0.0,
    )
