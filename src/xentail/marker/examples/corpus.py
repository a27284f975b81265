"""Parallel text, aligned by our aligner, with a sample of its English sentences parsed."""

import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import regex

from xentail.alignment.settings import AlignerSettings
from xentail.io.progress import track
from xentail.marker.examples.example import is_development
from xentail.text.normalising import normalise

ENGLISH = "en"
MOST_WORDS = 45
NEIGHBOURS = 4
"""Sentences are sampled in runs of this many, so that passages can be made of them."""
FULL_WEIGHT_WORDS = 18
CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "ADV"}

_SPACELESS = r"\p{Line_Break=ID}\p{Line_Break=CJ}"
_TOKEN = regex.compile(rf"\d+(?:[.,]\d+)+|[^\W{_SPACELESS}]+(?:'(?=\w))?|\S")

Bitext = Sequence[tuple[str, str]]
"""English sentences, each with its translation, in the order of their documents."""


class Word(NamedTuple):
    """A token of a parsed English sentence."""

    text: str
    lemma: str
    tag: str
    pos: str
    dependency: str
    head: int
    entity: str
    is_content: bool
    subtree: range


class Version(NamedTuple):
    """A sentence in one language."""

    language: str
    tokens: list[str]
    spaces: list[bool]
    """Whether a space comes before each token."""
    links: list[list[int]]
    """For each English token, the tokens here that render it."""


@dataclass(eq=False)
class Sentence:
    """An English sentence with its translations."""

    words: list[Word]
    versions: dict[str, Version]
    development: bool
    following: "Sentence | None" = field(default=None, repr=False)

    @cached_property
    def content(self) -> list[int]:
        return [at for at, word in enumerate(self.words) if word.is_content]

    def linked_share(self, version: Version) -> float:
        """How literal a translation is: the lesser side's share of linked content words."""
        linked = {at for links in version.links for at in links}
        long_words = [at for at, token in enumerate(version.tokens) if len(token) > 3]
        return min(
            sum(bool(version.links[at]) for at in self.content) / max(len(self.content), 1),
            sum(at in linked for at in long_words) / len(long_words) if long_words else 1,
        )


class AlignedCorpus(NamedTuple):
    """The parsed sample, and what the whole text says of each English word."""

    sentences: list[Sentence]
    translations: Mapping[str, Mapping[str, Counter[str]]]
    """By language and lower-case English word, how often each word was linked to it."""


def align_and_parse(
    bitexts: Mapping[str, Bitext],
    *,
    parser: str,
    sentences: int,
    align: Mapping[str, AlignerSettings],
    held_out: Collection[str] = (),
    seed: int = 0,
) -> AlignedCorpus:
    """Align all of the text, and parse a sample of it.

    Args:
        bitexts: By language code, English sentences with their translations.
        parser: The name of spaCy's English pipeline.
        sentences: About how many English sentences to parse. Longer ones are preferred.
        align: By language code, the aligner's settings if not its defaults. English is the source.
        held_out: Sentences that must not be used, in any language.
        seed: Decides the sample.
    """
    import spacy

    from xentail.resources.spacy_models import locate

    nlp = spacy.load(locate(parser))
    banned = set(map(_letters, held_out))
    usable = {language: list(_usable(pairs, banned)) for language, pairs in bitexts.items()}
    runs = _sample_runs(usable, sentences, random.Random(seed))
    chosen = list(dict.fromkeys(english for run in runs for english in run))
    docs = track(nlp.pipe(chosen, batch_size=128), "Parsing", len(chosen))
    parsed = {english: _sentence(doc) for english, doc in zip(chosen, docs, strict=True)}
    for run in runs:
        for english, following in pairwise(run):
            parsed[english].following = parsed[following]

    translations = {}
    for language, pairs in usable.items():
        translations[language] = counts = defaultdict[str, Counter[str]](Counter)
        sources = [[token.text for token in nlp.tokenizer(english)] for english, _ in pairs]
        settings = align.get(language, AlignerSettings())
        versions = _aligned(language, sources, [other for _, other in pairs], settings)
        for (english, _), source, version in zip(pairs, sources, versions, strict=True):
            for word, links in zip(source, version.links, strict=True):
                if links:
                    counts[word.lower()][max((version.tokens[at] for at in links), key=len)] += 1
            if english in parsed:
                parsed[english].versions.setdefault(language, version)
    return AlignedCorpus(list(parsed.values()), translations)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, normalise(text).lower()))


def _usable(pairs: Bitext, banned: set[str]) -> Iterator[tuple[str, str]]:
    for pair in pairs:
        english, other = map(normalise, pair)
        fits = english and other and len(english.split()) <= MOST_WORDS
        if fits and not {_letters(english), _letters(other)} & banned:
            yield english, other


def _sample_runs(
    bitexts: Mapping[str, Bitext], sentences: int, generator: random.Random
) -> list[list[str]]:
    runs = [
        [english for english, _ in pairs[start : start + NEIGHBOURS]]
        for pairs in bitexts.values()
        for start in range(0, len(pairs), NEIGHBOURS)
    ]

    def waiting_time(run: list[str]) -> float:
        """Sorting by this samples without replacement, in proportion to the weight."""
        words = sum(len(english.split()) for english in run) / len(run)
        return generator.expovariate(min(words, FULL_WEIGHT_WORDS) ** 1.5)

    return sorted(runs, key=waiting_time)[: -(-sentences // NEIGHBOURS)]


def _sentence(doc: Any) -> Sentence:
    words = [
        Word(
            token.text,
            token.lemma_,
            token.tag_,
            token.pos_,
            token.dep_,
            token.head.i,
            token.ent_type_,
            token.pos_ == "NUM" or (token.pos_ in CONTENT and not token.is_stop),
            range(token.left_edge.i, token.right_edge.i + 1),
        )
        for token in doc
    ]
    spaces = [False, *(bool(token.whitespace_) for token in doc[:-1])]
    itself = [[at] for at in range(len(doc))]
    english = Version(ENGLISH, [word.text for word in words], spaces, itself)
    return Sentence(words, {ENGLISH: english}, is_development(doc.text))


def _aligned(
    language: str, sources: list[list[str]], texts: list[str], settings: AlignerSettings
) -> Iterator[Version]:
    from xentail.alignment.training import align_files
    from xentail.io.parallel import executor

    targets = [list(_TOKEN.finditer(text)) for text in texts]
    with tempfile.TemporaryDirectory() as scratch, executor() as pool:
        source_path, target_path, links_path = (Path(scratch, name) for name in ("s", "t", "links"))
        for path, lines in (
            (source_path, map(" ".join, sources)),
            (target_path, (" ".join(match.group() for match in target) for target in targets)),
        ):
            path.write_bytes("".join(f"{line}\n" for line in lines).encode())
        align_files(source_path, target_path, links_path, settings, pool=pool)
        link_lines = links_path.read_text(encoding="ascii").splitlines()
    for source, text, target, line in zip(sources, texts, targets, link_lines, strict=True):
        links: list[list[int]] = [[] for _ in source]
        for link in line.split():
            ours, theirs = map(int, link.split("-"))
            links[ours].append(theirs)
        spaces = [text[match.start() - 1] == " " for match in target]
        yield Version(language, [match.group() for match in target], spaces, links)
