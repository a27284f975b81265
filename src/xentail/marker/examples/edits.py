"""Edits to two versions of a sentence, which leave each word's label known."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations

from xentail.marker.examples.corpus import ENGLISH, Sentence, Version, Word
from xentail.marker.examples.example import Mark, MarkedText
from xentail.marker.examples.lexicon import Lexicon

Sides = tuple[int, ...]
BOTH: Sides = (0, 1)

MODIFIERS = {
    *("prep", "amod", "appos", "relcl", "acl", "advcl", "conj", "advmod", "npadvmod", "nummod"),
    *("compound", "agent", "poss", "parataxis"),
}
ARGUMENTS = {"dobj", "ccomp", "xcomp", "nsubj"}
"""Dropping one of these breaks the grammar, as a machine translation's omission may."""
LEAST_LINKED = 0.7
CLOSERS = {"(": ")", "[": "]", '"': '"', ",": ",", "-": "-", "–": "–", "—": "—"}


def _is_word(token: str) -> bool:
    return any(map(str.isalnum, token))


class Draft:
    """One version of a sentence, being edited."""

    def __init__(self, version: Version) -> None:
        self.version = version
        self.tokens, self.spaces = list(version.tokens), list(version.spaces)
        self.marks = [Mark.SUPPORTED] * len(self.tokens)

    def mark(self, places: Iterable[int], mark: Mark) -> None:
        for place in places:
            self.marks[place] = mark

    def replace(self, place: int, word: str) -> None:
        self.tokens[place] = word

    def delete(self, places: range) -> None:
        """Delete tokens, and the punctuation that only set them off."""
        self.tokens[places.start : places.stop] = [""] * len(places)
        kept = [at for at, token in enumerate(self.tokens) if token]
        before = max((at for at in kept if at < places.start), default=None)
        after = min((at for at in kept if at >= places.stop), default=None)
        left, right = ("" if at is None else self.tokens[at] for at in (before, after))
        if before is not None and after is not None and CLOSERS.get(left) == right:
            self.delete(range(before, after + 1))
        elif before is not None and left in (",", ";", ":") and not _is_word(right):
            self.delete(range(before, places.stop))
        elif after is not None and right in (",", ";", ":") and before is None:
            self.delete(range(places.start, after + 1))
        elif after is not None and _is_word(right):
            self.spaces[after] = self.spaces[places.start] or (
                self.spaces[after] and left[-1:].isalnum()
            )

    def pieces(self) -> list[tuple[str, Mark]]:
        """Each remaining token with the space before it, and its mark."""
        kept = [at for at, token in enumerate(self.tokens) if token]
        texts = [" " * (self.spaces[at] and at != kept[0]) + self.tokens[at] for at in kept]
        if texts and self.version.tokens[0][:1].isupper():
            texts[0] = texts[0][:1].upper() + texts[0][1:]
        return [(text, self.marks[at]) for text, at in zip(texts, kept, strict=True)]

    def finished(self) -> MarkedText:
        return MarkedText.join(self.pieces(), self.version.language)


class Editor:
    """Two versions of one sentence. An edit returns whether it found a place to be made.

    An edit to one side leaves words to mark. The same edit to `BOTH` leaves none, which teaches
    that the traces of editing are no clue.
    """

    def __init__(
        self,
        sentence: Sentence,
        languages: Sequence[str],
        lexicon: Lexicon,
        generator: random.Random,
    ) -> None:
        self.sentence, self.words = sentence, sentence.words
        self.drafts = [Draft(sentence.versions[language]) for language in languages]
        self.lexicon, self.generator = lexicon, generator
        self._taken: set[int] = set()

    def _free_words(self) -> list[tuple[int, Word]]:
        free = [(at, word) for at, word in enumerate(self.words) if at not in self._taken]
        self.generator.shuffle(free)
        return free

    def _phrase(self, unit: range, version: Version) -> range | None:
        """The tokens that render an English unit and nothing else."""
        if version.language == ENGLISH:
            return unit
        content = [at for at in unit if self.words[at].is_content]
        sure = [self.lexicon.counterpart(self.words[at], at, version) is not None for at in content]
        linked = sum(bool(version.links[at]) for at in content)
        if not any(sure) or linked < LEAST_LINKED * len(content):
            return None
        inside = [place for at in unit for place in version.links[at]]
        phrase = range(min(inside), max(inside) + 1)
        for at, word in enumerate(self.words):
            is_outsider = at not in unit and word.pos not in ("PUNCT", "DET", "ADP")
            if is_outsider and any(place in phrase for place in version.links[at]):
                return None
        # An unlinked word next to the phrase may well belong to it.
        every_link = {place for links in version.links for place in links}
        for place in (phrase.start - 1, phrase.stop):
            is_long = 0 <= place < len(version.tokens) and len(version.tokens[place]) > 3
            if is_long and place not in every_link:
                return None
        return phrase if len(phrase) <= 2 * len(unit) + 2 else None

    def _units(self, dependencies: set[str]) -> Iterator[tuple[range, list[range]]]:
        """Untouched English subtrees with a content word, each with its phrase in both drafts."""
        for _, word in self._free_words():
            is_part_of_a_name = word.entity and word.entity == self.words[word.head].entity
            if word.dependency not in dependencies or (is_part_of_a_name and word.pos == "PROPN"):
                continue
            start, stop = word.subtree.start, word.subtree.stop
            if word.dependency == "conj" and start and self.words[start - 1].dependency == "cc":
                start -= 1
            inner = [at for at in range(start, stop) if _is_word(self.words[at].text)]
            unit = range(inner[0], inner[-1] + 1) if inner else range(0)
            content = sum(self.words[at].is_content for at in unit)
            if not 0 < content < len(self.sentence.content) or self._taken.intersection(unit):
                continue
            phrases = [self._phrase(unit, draft.version) for draft in self.drafts]
            whole = [
                phrase
                for phrase, draft in zip(phrases, self.drafts, strict=True)
                if phrase and _is_whole(phrase, draft)
            ]
            if len(whole) == len(phrases):
                yield unit, whole

    def omit(self, sides: Sides, content_words: range = range(1, 30), broken: bool = False) -> bool:
        """Delete a unit with so many content words; with `broken`, one that grammar needs."""
        for unit, phrases in self._units(ARGUMENTS if broken else MODIFIERS):
            if sum(self.words[at].is_content for at in unit) in content_words:
                for side, (draft, phrase) in enumerate(zip(self.drafts, phrases, strict=True)):
                    draft.delete(phrase) if side in sides else draft.mark(phrase, Mark.UNSUPPORTED)
                self._taken.update(unit)
                return True
        return False

    def keep_a_noun_phrase(self) -> bool:
        """Cut both versions down to a phrase that could be a heading."""
        for unit, phrases in self._units({"nsubj", "nsubjpass", "dobj", "pobj", "attr"}):
            if len(unit) <= 8 and any(self.words[at].pos == "NOUN" for at in unit):
                self._taken.update(set(range(len(self.words))) - set(unit))
                for draft, phrase in zip(self.drafts, phrases, strict=True):
                    content = self._places_of_content(unit, draft.version)
                    kept = range(min(content), phrase.stop)
                    draft.tokens = [token * (at in kept) for at, token in enumerate(draft.tokens)]
                return True
        return False

    def _places_of_content(self, unit: range, version: Version) -> list[int]:
        return [
            max(version.links[at], key=lambda place: len(version.tokens[place]))
            for at in unit
            if self.words[at].is_content and version.links[at]
        ]

    def _counterparts(self, at: int) -> list[int] | None:
        """The one token of each draft that renders an English word, and no other content word."""
        places = []
        for draft in self.drafts:
            place = self.lexicon.counterpart(self.words[at], at, draft.version)
            others = (other for other in self.sentence.content if other != at)
            if place is None or not draft.tokens[place]:
                return None
            if any(place in draft.version.links[other] for other in others):
                return None
            places.append(place)
        return places

    def swap(self, sides: Sides, choices: Callable[[Word], list[str]], mark: Mark) -> bool:
        """Put another word in the place of one, and mark it and its counterpart."""
        for at, word in self._free_words():
            if not (options := choices(word)) or not (places := self._counterparts(at)):
                continue
            english = self.generator.choice(options)
            new = [self.lexicon.translation(english, d.version.language) for d in self.drafts]
            is_new = (
                new[side]
                and str(new[side]).lower() != self.drafts[side].tokens[places[side]].lower()
                for side in sides
            )
            if not all(is_new):
                continue
            for side, (draft, place) in enumerate(zip(self.drafts, places, strict=True)):
                if side in sides:
                    draft.replace(place, str(new[side]))
                if sides != BOTH:
                    draft.mark([place], mark)
            self._taken.add(at)
            return True
        return False

    def exchange(self, sides: Sides, suit: Callable[[Word, Word], bool], mark: Mark) -> bool:
        """Let two words of one tag change places, and mark them and their counterparts."""
        free = [
            (at, word, places)
            for at, word in self._free_words()
            if word.is_content and (places := self._counterparts(at))
        ]
        for (at, word, ours), (other_at, other, theirs) in permutations(free, 2):
            if word.tag != other.tag or word.lemma == other.lemma or not suit(word, other):
                continue
            for side, (draft, *places) in enumerate(zip(self.drafts, ours, theirs, strict=True)):
                tokens = [draft.tokens[place] for place in places]
                for place, token in zip(places, tokens[::-1], strict=True):
                    if side in sides:
                        is_capital_by_place = token == draft.tokens[0] and word.pos != "PROPN"
                        draft.replace(place, token.lower() if is_capital_by_place else token)
                if sides != BOTH:
                    draft.mark(places, mark)
            self._taken.update((at, other_at))
            return True
        return False

    def reword(self) -> bool:
        """Put a synonym in the English."""
        english = [draft for draft in self.drafts if draft.version.language == ENGLISH]
        other = next((v for v in self.sentence.versions.values() if v.language != ENGLISH), None)
        if not english or other is None:
            return False
        for at, word in self._free_words():
            place = self.lexicon.counterpart(word, at, other) if word.is_content else None
            if place is not None and (
                synonyms := self.lexicon.synonyms(word, other.tokens[place], other.language)
            ):
                self.generator.choice(english).replace(at, self.generator.choice(synonyms))
                self._taken.add(at)
                return True
        return False

    def borrow(self, spelling: Callable[[str], str]) -> bool:
        """Leave a noun untranslated in both versions, as technical prose does."""
        for at, word in self._free_words():
            if word.pos == "NOUN" and word.is_content and (places := self._counterparts(at)):
                term = spelling(word.text)
                for draft, place in zip(self.drafts, places, strict=True):
                    draft.replace(place, term)
                self._taken.add(at)
                return True
        return False

    def drop_negation(self, sides: Sides) -> bool:
        """Delete a `not`, or its translation."""
        for at, word in self._free_words():
            if word.dependency != "neg" or word.head in self._taken or not at:
                continue
            if not (places := self._counterparts(at)):
                continue
            for side, (draft, place) in enumerate(zip(self.drafts, places, strict=True)):
                verb = draft.version.links[word.head]
                if side not in sides:
                    draft.mark(verb, Mark.UNKNOWN)
                    draft.mark(draft.version.links[at], Mark.CONFLICTING)
                    continue
                draft.delete(range(place, place + 1))
                if draft.version.language == ENGLISH:
                    self._affirm(draft, at - 1, word.head)
                if sides != BOTH:
                    draft.mark(verb, Mark.CONFLICTING)
            self._taken.update((at - 1, at, word.head))
            return True
        return False

    def _affirm(self, draft: Draft, auxiliary: int, verb: int) -> None:
        """Mend what a deleted `not` leaves of "ca n't" and "did not go"."""
        word = self.words[auxiliary]
        finite = self.lexicon.inflected(self.words[verb].lemma, word.tag)
        if word.lemma == "do" and auxiliary != verb and finite:
            draft.delete(range(auxiliary, auxiliary + 1))
            draft.replace(verb, finite)
        elif word.tag == "MD":
            draft.replace(auxiliary, word.lemma)

    def add_negation(self, side: int) -> bool:
        """Negate an English verb."""
        draft, other = self.drafts[side], self.drafts[1 - side]
        if draft.version.language != ENGLISH or any(w.dependency == "neg" for w in self.words):
            return False
        for at, word in self._free_words():
            verb = word.head if word.dependency in ("aux", "auxpass") else at
            do = {"VBD": "did", "VBZ": "does", "VBP": "do", "MD": ""}.get(word.tag)
            if do is None or verb in self._taken or not other.version.links[verb]:
                continue
            contracted = self.generator.random() < 0.3 and word.tag != "MD"
            negation = "n't" if contracted else " not"
            is_auxiliary = word.pos == "AUX"
            draft.replace(
                at, word.text + negation if is_auxiliary else f"{do}{negation} {word.lemma}"
            )
            draft.mark([verb], Mark.UNKNOWN)
            draft.mark([at], Mark.CONFLICTING)
            other.mark(other.version.links[at], Mark.UNKNOWN)
            other.mark(other.version.links[verb], Mark.CONFLICTING)
            self._taken.update((at, verb))
            return True
        return False


def _is_whole(phrase: range, draft: Draft) -> bool:
    """Whether a phrase is unedited, and neither starts nor ends inside a hyphenated word."""
    original = draft.version
    for hyphen, joint in ((phrase.start - 1, phrase.start), (phrase.stop, phrase.stop)):
        if original.tokens[hyphen : hyphen + 1] == ["-"] and not original.spaces[joint]:
            return False
    return all(
        draft.tokens[at] == original.tokens[at] and draft.marks[at] == Mark.SUPPORTED
        for at in phrase
    )
