"""Two documents in, a `Comparison` out: analyse, match, weigh each word, look for conflicts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from warnings import warn
from weakref import WeakKeyDictionary

from xentail.api import Judge
from xentail.errors import LanguageWarning, XentailError
from xentail.sync.conclusions import Examination, conclude
from xentail.sync.conflicts.disputes import disputes
from xentail.sync.documents import Document
from xentail.sync.evidence import Backend
from xentail.sync.languages import language_of, language_warning
from xentail.sync.matching import match
from xentail.sync.recent import Recent
from xentail.sync.results import Comparison, Difference, Position, excerpt
from xentail.sync.signals import token_signals
from xentail.sync.thresholds import THRESHOLDS
from xentail.sync.versions import Version, analysed
from xentail.sync.word_model import shipped_model
from xentail.text.language import Language, packaged_language

__all__ = ["Comparer", "compare", "comparer_of"]

_COMPARERS: WeakKeyDictionary[Judge, "Comparer"] = WeakKeyDictionary()


def compare(
    judge: Judge, a: str, b: str, *, markdown: bool | None = None, languages: str | None = None
) -> Comparison:
    """`markdown` and `languages`, such as "en-es", are detected unless given."""
    documents = Document.parse(a, markdown), Document.parse(b, markdown)
    comparison = comparer_of(judge).compare(*documents, languages)
    for message in comparison.warnings:
        warn(message, LanguageWarning, stacklevel=3)
    return comparison


def comparer_of(judge: Judge) -> "Comparer":
    if judge not in _COMPARERS:
        _COMPARERS[judge] = Comparer(_backend(judge))
    return _COMPARERS[judge]


def _backend(judge: Judge) -> Backend:
    if judge.nli:
        from xentail.sync.neural import NeuralBackend

        default = packaged_language("es"), packaged_language("en")
        own = judge.context.languages if judge.context else default
        return NeuralBackend(default if set(own) <= set(default) else own, judge.nli)
    from xentail.sync.lexical import LexicalBackend

    assert judge.context
    return LexicalBackend(judge.context)


class Comparer:
    def __init__(self, backend: Backend):
        self.backend = backend
        self.thresholds = THRESHOLDS[backend.name]
        self._analysed = {each: Recent(partial(analysed, each)) for each in backend.languages}

    def compare(self, a: Document, b: Document, languages: str | None = None) -> Comparison:
        chosen = self.languages_named(languages) if languages else self._languages_of(a, b)
        if a.sentences and b.sentences:
            examination = self.examine(a, b, chosen)
            comparison = conclude(examination, shipped_model(self.backend.name), self.thresholds)
        else:
            codes = chosen[0].code, chosen[1].code
            comparison = Comparison(codes, _all_missing(a), _all_missing(b), [], [], [], (a, b))
        warnings = map(language_warning, "AB", (a, b), chosen)
        return replace(comparison, warnings=list(filter(None, warnings)))

    def examine(self, a: Document, b: Document, languages: Sequence[Language]) -> Examination:
        """All the costly work, which no fitted weight affects. Neither document may be empty."""
        first, second = (
            Version(each, language, self._analysed[language]([it.prose for it in each.sentences]))
            for each, language in zip((a, b), languages, strict=True)
        )
        evidence = self.backend.evidence(first, second)
        matching = match(evidence, self.thresholds)
        signals = token_signals(evidence, matching)
        found = disputes(evidence, matching, self.thresholds)
        return Examination((first, second), matching, signals, found)

    def languages_named(self, option: str) -> list[Language]:
        known = {language.code: language for language in self.backend.languages}
        codes = re.split("[-,]", option.lower())
        if len(codes) != 2 or not known.keys() >= set(codes):
            raise XentailError(
                f"the languages must be two of {', '.join(known)}, such as "
                f"{'-'.join(each.code for each in self.backend.languages)}, not {option!r}"
            )
        return [known[code] for code in codes]

    def _languages_of(self, a: Document, b: Document) -> list[Language]:
        choices = self.backend.languages
        return [language_of(a, choices), language_of(b, choices[::-1])]


def _all_missing(document: Document) -> list[Difference]:
    """The sentences of a document whose other version has none."""
    return [
        Difference(
            **vars(excerpt(document, number)),
            kind="sentence",
            score=1.0,
            sure=True,
            insert_at=Position(0, 1, 1),
        )
        for number in range(len(document.sentences))
    ]
