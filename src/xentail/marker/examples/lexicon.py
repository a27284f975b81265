"""Which word can stand in for another: its opposites, synonyms, and translations."""

import random
from collections import Counter, defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

from xentail.io.decoding import read_lines
from xentail.marker.examples.corpus import ENGLISH, AlignedCorpus, Sentence, Version, Word
from xentail.resources.wordnet import wordnet

OPPOSITES = Path(__file__).with_name("opposites.txt")
NAMES = {"PERSON", "GPE", "LOC", "ORG", "NORP"}
WORDNET_POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
COMMON_SENSES = 2
LEAST_LINKS, LEAST_SHARE = 2, 0.03
"""A link is trusted if the corpus has it this often, and as this share of the word's links."""
LEAST_TRUSTED = 0.35


class Lexicon:
    """What the corpus, WordNet and our list of opposites say of English words."""

    def __init__(self, corpus: AlignedCorpus) -> None:
        self._translations = corpus.translations
        forms = defaultdict[tuple[str, str], Counter[str]](Counter)
        self._names, self._by_tag = defaultdict[str, list[str]](list), defaultdict(list)
        for word in (word for sentence in corpus.sentences for word in sentence.words):
            if is_name(word):
                self._names[word.entity].append(word.text)
            elif word.text.isalpha():
                forms[word.lemma.lower(), word.tag][word.text.lower()] += 1
        self._forms = {key: counts.most_common(1)[0][0] for key, counts in forms.items()}
        for (_, tag), form in self._forms.items():
            self._by_tag[tag].append(form)

    @cached_property
    def _listed(self) -> dict[str, list[str]]:
        listed = defaultdict[str, list[str]](list)
        for line in read_lines(OPPOSITES):
            sides = [] if line.startswith("#") else [side.split() for side in line.split("|")]
            for side in sides:
                for word in side:
                    listed[word] += [other for rest in sides if rest is not side for other in rest]
        return dict(listed)

    def _links(self, english: str, language: str) -> Counter[str]:
        return self._translations[language].get(english.lower(), Counter())

    def counterpart(self, word: Word, at: int, version: Version) -> int | None:
        """The token that surely renders the English word at a position, if there is one."""
        if not version.links[at]:
            return None
        place = max(version.links[at], key=lambda place: len(version.tokens[place]))
        if version.tokens[place].lower() == word.text.lower():
            return place
        return (
            place if self._is_trusted(word.text, version.tokens[place], version.language) else None
        )

    def _is_trusted(self, english: str, other: str, language: str) -> bool:
        links = self._links(english, language)
        return links[other] >= max(LEAST_LINKS, LEAST_SHARE * links.total())

    def is_translation(self, sentence: Sentence, version: Version) -> bool:
        """Whether enough links are trusted. The aligner links even lines that are out of step."""
        places = [self.counterpart(sentence.words[at], at, version) for at in sentence.content]
        return sum(place is not None for place in places) >= LEAST_TRUSTED * len(places)

    def translation(self, english: str, language: str) -> str | None:
        """A word's usual translation. A name or a figure that has none stays as it is."""
        if language == ENGLISH or not english.isalpha():
            return english
        for word, count in self._links(english, language).most_common(1):
            if count > LEAST_LINKS:
                return word
        return None if english.islower() else english

    def inflected(self, lemma: str, tag: str) -> str | None:
        """A lemma's form for a Penn Treebank tag, if the corpus has it."""
        return self._forms.get((lemma, tag))

    def listed_opposites(self, word: Word) -> list[str]:
        """Modals, quantifiers, prepositions and members of closed sets, from our own list."""
        return self._listed.get(word.text if word.pos == "PROPN" else word.text.lower(), [])

    def antonyms(self, word: Word) -> list[str]:
        """WordNet's, for the word's commonest senses, in the word's own inflection."""
        lemmas = _senses(word)[:COMMON_SENSES]
        return self._like(word, [other for lemma in lemmas for other in lemma.antonyms()])

    def synonyms(self, word: Word, translation: str, language: str) -> list[str]:
        """WordNet's synonyms that the corpus also renders by this very translation."""
        others = [other for lemma in _senses(word) for other in lemma.synset().lemmas()]
        forms = self._like(word, others)
        return [form for form in forms if self._is_trusted(form, translation, language)]

    def other_name(self, word: Word, generator: random.Random) -> list[str]:
        """A name of the same kind that is not a form of this one."""
        name = generator.choice(self._names[word.entity])
        return [name] if name[:3].lower() != word.text[:3].lower() else []

    def other_word(self, word: Word, generator: random.Random) -> list[str]:
        """Any word with the same tag."""
        form = generator.choice(self._by_tag[word.tag] or [word.text])
        return [form] if form[:3] != word.text[:3].lower() else []

    def _like(self, word: Word, lemmas: list[Any]) -> list[str]:
        forms = (self.inflected(lemma.name(), word.tag) for lemma in lemmas)
        return sorted({form for form in forms if form and form != word.text.lower()})


def is_name(word: Word) -> bool:
    """Whether a word names a person, place, body or people."""
    return word.entity in NAMES and word.is_content and word.text.istitle() and word.text.isalpha()


def _senses(word: Word) -> list[Any]:
    if not word.is_content or word.pos not in WORDNET_POS:
        return []
    return wordnet().lemmas(word.lemma.lower(), WORDNET_POS[word.pos])
