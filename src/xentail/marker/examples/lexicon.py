"""Which word can stand in for another: its opposites, synonyms, and translations."""

import random
from collections import Counter, defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from xentail.io.decoding import read_lines
from xentail.marker.examples.corpus import ENGLISH, AlignedCorpus, Sentence, Version, Word
from xentail.resources.wordnet import wordnet
from xentail.text.words import bare

OPPOSITES = Path(__file__).with_name("opposites.txt")
NAMES = {"PERSON", "GPE", "LOC", "ORG", "NORP"}
WORDNET_POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
COMMON_SENSES = 2
LEAST_LINKS, LEAST_SHARE = 2, 0.03
"""A link is trusted if the corpus has it this often, and as this share of the word's links."""
LEAST_TRUSTED = 0.35
LEAST_MEANT = 0.25
"""A word is a meaning of a translation that has this share of its links."""
MOST_RENDERINGS, COGNATE_LETTERS = 10, 6


class Lexicon:
    """What the corpus, WordNet and our list of opposites say of English words."""

    def __init__(self, corpus: AlignedCorpus) -> None:
        self._translations = corpus.translations
        forms = defaultdict[tuple[str, str], Counter[str]](Counter)
        self._names, self._by_tag = defaultdict[str, list[str]](list), defaultdict(list)
        self._rendered: dict[str, set[tuple[str, str]]] = {}
        self._by_stem = defaultdict[str, list[str]](list)
        for word in (word for sentence in corpus.sentences for word in sentence.words):
            if is_name(word):
                self._names[word.entity].append(word.text)
            elif word.text.isalpha():
                forms[word.lemma.lower(), word.tag][word.text.lower()] += 1
        self._forms = {key: counts.most_common(1)[0][0] for key, counts in forms.items()}
        for (_, tag), form in self._forms.items():
            self._by_tag[tag].append(form)
            if len(form) >= COGNATE_LETTERS:
                self._by_stem[form[:COGNATE_LETTERS]].append(form)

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

    def siblings(self, word: Word) -> list[str]:
        """Other kinds of what the word's commonest sense is a kind of: `stomach` for `liver`."""
        parents = [parent for lemma in _senses(word)[:1] for parent in lemma.synset().hypernyms()]
        others = [
            lemma
            for sibling in (child for parent in parents for child in parent.hyponyms())
            for lemma in sibling.lemmas()[:1]
            if wordnet().synsets(lemma.name(), sibling.pos())[:1] == [sibling]
        ]
        synonyms = {other.name() for lemma in _senses(word) for other in lemma.synset().lemmas()}
        forms = self._like(word, [other for other in others if other.name() not in synonyms])
        return [form for form in forms if not self._renderings(form) & self._renderings(word.text)]

    def other_senses(self, word: Word) -> list[str]:
        """Unrelated words with which the word shares a translation: `bench` for `bank`."""
        ours = self._renderings(word.text)
        forms = [form for one in sorted(ours) for form in self._meanings[one]]
        # Synonyms share translations in several languages, and chance does so in one.
        by_chance = [f for f in forms if len(dict(self._renderings(f) & ours)) == 1]
        return self._unrelated(word, by_chance)

    def false_friends(self, word: Word) -> list[str]:
        """Unrelated words that look like a translation of the word: `actual` for `current`."""
        ours = self._renderings(word.text)
        stems = sorted({bare(other)[:COGNATE_LETTERS] for _, other in ours})
        alike = (form for stem in stems for form in self._by_stem[stem])
        return self._unrelated(word, [form for form in alike if not self._renderings(form) & ours])

    def _renderings(self, english: str) -> set[tuple[str, str]]:
        """A word's trusted translations, each with its language."""
        if english not in self._rendered:
            self._rendered[english] = {
                (language, other)
                for language in self._translations
                for other, _ in self._links(english, language).most_common(MOST_RENDERINGS)
                if self._is_trusted(english, other, language)
            }
        return self._rendered[english]

    @cached_property
    def _meanings(self) -> dict[tuple[str, str], list[str]]:
        meanings = defaultdict[tuple[str, str], list[str]](list)
        for form in sorted(set(self._forms.values())):
            for language, other in self._renderings(form):
                links = self._links(form, language)
                if links[other] >= max(2 * LEAST_LINKS, LEAST_MEANT * links.total()):
                    meanings[language, other].append(form)
        return meanings

    def _unrelated(self, word: Word, forms: list[str]) -> list[str]:
        """Those with the word's tag that are not near it in WordNet, nor spelt like it."""
        return [
            form
            for form in (forms if forms and _senses(word) else ())
            if form[:3] != word.text[:3].lower() and form in self._by_tag[word.tag]
            if (near := _neighbourhood(form)) and not near & _neighbourhood(word.text.lower())
        ]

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


@cache
def _neighbourhood(form: str) -> frozenset[Any]:
    """A word's senses, and those a step away from them."""
    return frozenset(
        near
        for sense in wordnet().synsets(form)
        for near in (sense, *sense.hypernyms(), *sense.similar_tos(), *sense.also_sees())
    )


def _senses(word: Word) -> list[Any]:
    if not word.is_content or word.pos not in WORDNET_POS:
        return []
    return wordnet().lemmas(word.lemma.lower(), WORDNET_POS[word.pos])
