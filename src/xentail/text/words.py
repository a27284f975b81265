"""Words in any script, by Unicode's properties alone: the analyser that needs no model."""

import unicodedata

import regex

Span = tuple[int, int]

_SYLLABLES = r"\p{Han}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_KANA = r"\p{Hiragana}\p{Katakana}ー"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}_\u200c\u200d]--[{_SYLLABLES}{_KANA}]]"
_TOKEN = regex.compile(
    rf"[{_SYLLABLES}]\p{{M}}*|\p{{Hiragana}}+|[\p{{Katakana}}ー]+"
    rf"|{_LETTER}+(?:(?<=\d)[.,:](?=\d){_LETTER}+|'(?=\p{{Ll}}{{1,2}}\b){_LETTER}+)*|\X",
    regex.VERSION1,
)
_UNSPACED = regex.compile(rf"[{_SYLLABLES}{_KANA}]")


def token_spans(text: str) -> list[Span]:
    """The start and end of each word and each punctuation mark.

    `1,500.5` and `isn't` are one word each. In a script without spaces each syllable is a word,
    but a run of Japanese kana stays whole.
    """
    return [match.span() for match in _TOKEN.finditer(text) if not match[0].isspace()]


def word_spans(text: str) -> list[Span]:
    """The tokens of `token_spans` that aren't punctuation."""
    return [(start, end) for start, end in token_spans(text) if is_word(text[start:end])]


def is_word(token: str) -> bool:
    """Whether a token has a letter, a digit, or a sign that is read as a word, such as `%`."""
    return any(character.isalnum() or character in "%$€£¥" for character in token)


def is_unspaced(token: str) -> bool:
    """Whether a token starts in a script that puts no spaces between words."""
    return bool(_UNSPACED.match(token))


def bare(word: str) -> str:
    """In lower case, without accents."""
    decomposed = unicodedata.normalize("NFD", word.lower())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
