"""Tokenising and annotating a corpus by shard. Each function runs on any worker."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from xentail.corpus.cleaning import as_running_text, with_capitals_of
from xentail.text.analyser import analyser_for, tokenize
from xentail.text.entities import with_class_labels
from xentail.text.forms import word_forms
from xentail.text.language import Language

PAIRS_IN_A_SHARD = 5_000

Item = TypeVar("Item")


class Shard(NamedTuple):
    """Sentence pairs, with the languages of their two sides."""

    pairs: list[tuple[str, str]]
    languages: tuple[Language, Language]


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """The items in lists of one shard's size."""
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, PAIRS_IN_A_SHARD)), [])


def tokenise(shard: Shard) -> list[tuple[str, str]]:
    """Each pair with its tokens between single spaces, and its capitals kept."""
    tokenised = []
    for pair in shard.pairs:
        source, target = (
            tokenize(as_running_text(line, language), language)
            for line, language in zip(pair, shard.languages, strict=True)
        )
        tokenised.append((" ".join(with_capitals_of(target, source)), " ".join(target)))
    return tokenised


def annotate(shard: Shard, folder: Path) -> None:
    """Write `<level>.<language>` for each level of a tokenised shard, in lower case."""
    for side, language in enumerate(shard.languages):
        sentences = [pair[side].split() for pair in shard.pairs]
        classes = analyser_for(language).entity_classes(sentences)
        forms = word_forms(language)
        tokens = [[word.lower() for word in words] for words in sentences]
        levels: dict[str, Iterable[Iterable[str]]] = {
            "token": tokens,
            "lemma": (map(forms.lemma, words) for words in tokens),
            "stem": (map(forms.stem, words) for words in tokens),
            "semantic": map(with_class_labels, tokens, classes),
        }
        for level, lines in levels.items():
            text = "".join(" ".join(words) + "\n" for words in lines)
            (folder / f"{level}.{language.code}").write_bytes(text.encode())
