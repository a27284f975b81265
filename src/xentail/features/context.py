"""What a feature set is given besides its pairs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from xentail.errors import XentailError
from xentail.pairs.types import Task
from xentail.text.analysis import Analysis
from xentail.text.language import Language, packaged_language

Analyses = dict[tuple[str, str], Analysis]
"""By language code and text."""


def _spanish_and_english() -> tuple[Language, Language]:
    return packaged_language("es"), packaged_language("en")


@dataclass(eq=False)
class Context:
    """The folder, languages and task that feature sets work with, and the work that they share."""

    root: Path = Path()
    """The folder that holds `tables/` and the like: `data/<profile>`, or a saved model's."""
    languages: tuple[Language, Language] = field(default_factory=_spanish_and_english)
    """Of T1 and of T2."""
    task: Task = Task.FOUR_WAY
    """Unless it is four-way, a costly feature set may leave out its `backward.` columns."""
    analyses: Analyses = field(default_factory=dict, repr=False)
    """Texts already analysed."""
    translations: dict[str, str] = field(default_factory=dict, repr=False)
    """The English of texts already translated."""
    source_language: str | None = None
    """The source language of version 1 tables, which don't record it. A saved model sets this."""
    stored_analyses: Callable[[], Analyses] | None = field(default=None, repr=False)
    """Gives more of `analyses`. It is called once, when any are first needed."""

    @property
    def codes(self) -> tuple[str, str]:
        """The language codes of T1 and T2."""
        return self.languages[0].code, self.languages[1].code

    @property
    def is_bilingual(self) -> bool:
        """Whether T1 and T2 are in different languages."""
        return self.codes[0] != self.codes[1]

    def require(self, *keys: str, languages: Sequence[Language] = ()) -> None:
        """Refuse languages whose files leave out any of these keys, such as `stemmer`."""
        for language in languages or self.languages:
            if missing := [key for key in keys if not getattr(language, key)]:
                raise XentailError(
                    f"the language {language.code} has no {' or '.join(missing)}: add what it "
                    f"lacks to conf/language/{language.code}.yaml, as in fr.yaml"
                )

    def analyse(self, texts: Sequence[str], language: Language) -> list[Analysis]:
        """Each text's tokens and relations. No text is analysed twice."""
        self.require("spacy_model", "stemmer", languages=[language])
        if self.stored_analyses:
            self.analyses |= self.stored_analyses()
            self.stored_analyses = None
        new = [text for text in dict.fromkeys(texts) if (language.code, text) not in self.analyses]
        if new:
            from xentail.text.analyser import analyser_for

            for analysis in analyser_for(language).analyse(new):
                self.analyses[language.code, analysis.text] = analysis
        return [self.analyses[language.code, text] for text in texts]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # scikit-learn clones an estimator for each fold; the clones share what is analysed.
        return self
