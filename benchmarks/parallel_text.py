"""The corpora that the alignment benchmarks run on, and the error rate against XL-WA's links."""

import html
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from xentail.io.decoding import read_lines
from xentail.resources import download
from xentail.resources.catalogue import collections

Pair = tuple[list[str], list[str]]
Links = set[tuple[int, int]]

SPANISH_PAIRS = 100_000
RESAMPLES = 2_000

# As in XL-WA, an Italian elision keeps its apostrophe: `dell' isola`.
_TOKENS = {
    "it": re.compile(r"\w+'(?=\w)|\w+(?:[-.,]\w+)*|\S"),
    "en": re.compile(r"'(?:s|t|re|ll|ve|d|m)\b|\w+(?:[-.,]\w+)*|\S"),
}


class LinkCounts(NamedTuple):
    """Of one pair, or summed over many."""

    right: int
    proposed: int
    wanted: int

    @classmethod
    def total(cls, pairs: Iterable["LinkCounts"]) -> "LinkCounts":
        return cls(*map(sum, zip(*pairs, strict=True)))

    @property
    def scores(self) -> tuple[float, float, float]:
        """Precision, recall and error rate, in percent. All of XL-WA's links are sure ones."""
        error_rate = 100 - 200 * self.right / (self.proposed + self.wanted)
        return 100 * self.right / self.proposed, 100 * self.right / self.wanted, error_rate


def fetched(*names: str) -> Path:
    """The folder that now holds these collections of the catalogue."""
    folder = Path(__file__).parent.parent / "data" / "benchmarks" / "raw"
    for name in names:
        download.fetch(collections()[name].files, folder)
    return folder


def clean_pairs(data: Path, name: str) -> Iterator[Pair]:
    """Unescaped, lower-cased Spanish-English pairs of 1-80 tokens and a length ratio within 2."""
    sides = (read_lines(data / "parallel" / f"{name}.{code}") for code in ("es", "en"))
    for lines in zip(*sides, strict=True):
        source, target = (html.unescape(line).lower().split() for line in lines)
        shorter, longer = sorted([len(source), len(target)])
        if shorter >= 1 and longer <= min(80, 2 * shorter):
            yield source, target


def spanish_text(data: Path) -> Iterator[Pair]:
    """The start of News Commentary."""
    return islice(clean_pairs(data, "news-commentary"), SPANISH_PAIRS)


def italian_text(data: Path) -> Iterator[Pair]:
    """All the Italian-English text of the catalogue, tokenised and in lower case."""

    def side(code: str) -> Iterator[list[str]]:
        files = (data / "parallel" / f"{name}.{code}" for name in ("mixed-it", "ntrex"))
        for line in chain.from_iterable(map(read_lines, files)):
            yield _TOKENS[code].findall(html.unescape(line).lower().replace("’", "'"))

    return zip(side("it"), side("en"), strict=True)


def gold(data: Path, name: str) -> list[tuple[Pair, Links]]:
    """The pairs of one of XL-WA's files, turned so that English is the target."""
    rows = (line.split("\t") for line in read_lines(data / "gold-links" / f"xl-wa.{name}.tsv"))
    return [
        ((other.lower().split(), english.lower().split()), {(i, j) for j, i in parse(links)})
        for english, other, links in rows
    ]


def write_corpus(pairs: Iterable[Pair], folder: Path) -> tuple[Path, Path]:
    paths = folder / "corpus.source", folder / "corpus.target"
    with paths[0].open("w", encoding="utf-8") as one, paths[1].open("w", encoding="utf-8") as other:
        for source, target in pairs:
            print(*source, file=one)
            print(*target, file=other)
    return paths


def parse(line: str) -> Links:
    return {(int(i), int(j)) for i, j in (link.split("-") for link in line.split())}


def link_counts(links: Path, wanted: Sequence[Links]) -> list[LinkCounts]:
    """The counts of each of a file's last lines, against as many pairs' gold links."""
    found = map(parse, list(read_lines(links))[-len(wanted) :])
    return [
        LinkCounts(len(ours & sure), len(ours), len(sure))
        for ours, sure in zip(found, wanted, strict=True)
    ]


def lead_interval(ours: Sequence[LinkCounts], theirs: Sequence[LinkCounts]) -> tuple[float, float]:
    """A 95% interval for how much lower our error rate is, by a paired bootstrap over the pairs."""
    generator, leads = random.Random(0), []
    for _ in range(RESAMPLES):
        sample = generator.choices(list(zip(ours, theirs, strict=True)), k=len(ours))
        our_rate, their_rate = (
            LinkCounts.total(system).scores[2] for system in zip(*sample, strict=True)
        )
        leads.append(their_rate - our_rate)
    cuts = quantiles(leads, n=40)
    return cuts[0], cuts[-1]
