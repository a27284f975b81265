"""Each word's likeliest translation in our own dictionary. Needs nothing installed."""

from collections.abc import Sequence
from dataclasses import dataclass

from xentail.phrases.dictionary import Dictionary
from xentail.text.analysis import Token
from xentail.translation.base import Translator, for_direction


@dataclass(kw_only=True)
class WordByWord(Translator):
    """Keeps the order of the words, and leaves unknown words as they are."""

    dictionary: str
    """The dictionary's folder, relative to `context.root`."""

    def inputs(self) -> list[str]:
        return [self.dictionary]

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        first, second = self.context.languages
        by_direction = {f"{first.code}-{second.code}": first, f"{second.code}-{first.code}": second}
        advice = (
            "a dictionary knows only its corpus's languages, so use a profile with a corpus of "
            f"{source} and {target}, or set another `translator` in params.yaml"
        )
        language = for_direction(by_direction, source, target, advice)
        dictionary = Dictionary.open(self.context.root / self.dictionary)
        # A version 1 dictionary records no languages, and has them in the order of the context.
        reverse = dictionary.is_reversed(
            (source, target), None if dictionary.languages else self.context.codes[0]
        )

        def translated(token: Token) -> str:
            word = token.is_word and dictionary.best(token.lower, reverse=reverse)
            if not word:
                return token.text
            return word.capitalize() if token.text.istitle() else word

        return [
            " ".join(map(translated, analysis.tokens))
            for analysis in self.context.analyse(texts, language)
        ]
