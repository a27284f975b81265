"""spaCy, set up so that corpora and pairs get the same tokens, lemmas, stems and entities."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import dropwhile
from typing import Any

import spacy
from spacy.tokens import Doc

from xentail.errors import XentailError
from xentail.resources.spacy_models import locate
from xentail.text.analysis import Analysis, Token, is_word
from xentail.text.entities import add_dates_and_numbers
from xentail.text.forms import word_forms
from xentail.text.language import Language
from xentail.text.normalising import normalise, normalise_with_offsets
from xentail.text.relations import relations

TEXTS_IN_A_BATCH = 32
WINDOWS_IN_A_BATCH = 256
RECOGNISER_REACH = 4
"""How many tokens to each side spaCy's convolutional recogniser sees."""


def _load(language: Language, **options: Any) -> spacy.Language:
    if not language.spacy_model:
        raise XentailError(
            f"the language {language.code} has no spaCy model: set spacy_model, stemmer, relations "
            f"and entities in conf/language/{language.code}.yaml"
        )
    try:
        return spacy.load(locate(language.spacy_model), **options)
    except OSError as error:
        raise XentailError(f"can't open spaCy's {language.spacy_model}: {error}") from None


@cache
def _tokenizer(language: Language) -> Callable[[str], Doc]:
    no_components: dict[str, list[str]] = {"pipeline": [], "disabled": []}
    return _load(language, config={"nlp": no_components}, exclude=["vocab"]).tokenizer


def tokenize(text: str, language: Language) -> list[str]:
    """The tokens that an `Analyser` gives, without loading its weights."""
    return [token.text for token in _tokenizer(language)(normalise(text))]


class Analyser:
    """Tokens, parts of speech, dependencies and entities for one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._nlp = _load(language)
        self._classes = {
            label: name for name, labels in language.entities.items() for label in labels
        }

    def analyse(self, texts: Sequence[str]) -> list[Analysis]:
        """An analysis for each text, with offsets into the text as given."""
        normalised = [normalise_with_offsets(text) for text in texts]
        docs = self._nlp.pipe((text for text, _ in normalised), batch_size=TEXTS_IN_A_BATCH)
        return [
            Analysis(text, self._tokens(doc, spans), relations(doc, self.language))
            for text, (_, spans), doc in zip(texts, normalised, docs, strict=True)
        ]

    def entity_classes(self, sentences: Sequence[list[str]]) -> list[list[str]]:
        """Each token's entity class, recognising names only around capitals and parsing nothing."""
        names = [[""] * len(words) for words in sentences]
        stop_words = self._nlp.Defaults.stop_words
        windows = (
            (Doc(self._nlp.vocab, words=words[start:end]), (number, start, end))
            for number, words in enumerate(sentences)
            for start, end in _around_capitals(words, stop_words)
        )
        with self._nlp.select_pipes(enable=self._entity_pipes()):
            for doc, (number, start, end) in self._nlp.pipe(
                windows, as_tuples=True, batch_size=WINDOWS_IN_A_BATCH
            ):
                names[number][start:end] = self._names(doc)
        return [
            add_dates_and_numbers(words, found, self.language)
            for words, found in zip(sentences, names, strict=True)
        ]

    def _entity_pipes(self) -> list[str]:
        shared = self._nlp.get_pipe("tok2vec") if self._nlp.has_pipe("tok2vec") else None
        listens = "ner" in getattr(shared, "listening_components", ())
        return ["tok2vec", "ner"] if listens else ["ner"]

    def _tokens(self, doc: Doc, spans: list[tuple[int, int]]) -> tuple[Token, ...]:
        forms = word_forms(self.language)
        words = [token.text for token in doc]
        classes = add_dates_and_numbers(words, self._names(doc), self.language)
        return tuple(
            Token(
                text=token.text,
                start=spans[token.idx][0],
                end=spans[token.idx + len(token) - 1][1],
                lemma=forms.lemma(token.text),
                stem=forms.stem(token.text),
                pos=token.pos_,
                dependency=token.dep_,
                head=token.head.i,
                entity=entity,
            )
            for token, entity in zip(doc, classes, strict=True)
        )

    def _names(self, doc: Doc) -> list[str]:
        names = [""] * len(doc)
        for entity in doc.ents:
            from_first_word = list(dropwhile(_is_no_part_of_a_name, entity))
            for token in dropwhile(_is_no_part_of_a_name, reversed(from_first_word)):
                names[token.i] = self._classes.get(entity.label_, "")
        return names


def _is_no_part_of_a_name(token: spacy.tokens.Token) -> bool:
    """English names come with their article and `'s`, and Spanish ones without."""
    is_capitalised_by_choice = token.is_upper or (token.is_title and token.i > 0)
    is_function_word = token.is_stop and len(token) <= len("the") and not is_capitalised_by_choice
    return is_function_word or not is_word(token.text)


def _around_capitals(words: list[str], stop_words: set[str]) -> list[tuple[int, int]]:
    windows: list[tuple[int, int]] = []
    for at, word in enumerate(words):
        if word == word.lower() or (at == 0 and word.istitle() and word.lower() in stop_words):
            continue
        start = max(0, at - RECOGNISER_REACH)
        if windows and start <= windows[-1][1]:
            start = windows.pop()[0]
        windows.append((start, min(len(words), at + RECOGNISER_REACH + 1)))
    return windows


@cache
def analyser_for(language: Language) -> Analyser:
    """The one analyser of a language in this process."""
    return Analyser(language)
