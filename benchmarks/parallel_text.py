"""The corpora that the alignment benchmarks run on, and the error rate against XL-WA's links."""

import html
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from xentail.io.decoding import read_lines
from xentail.resources import download
from xentail.resources.catalogue import collections

Pair = tuple[list[str], list[str]]
Links = set[tuple[int, int]]

BENCHMARK_PAIRS = 100_000


def fetched(*names: str) -> Path:
    """The folder that now holds these collections of the catalogue."""
    folder = Path(__file__).parent.parent / "data" / "benchmarks" / "raw"
    for name in names:
        download.fetch(collections()[name].files, folder)
    return folder


def clean_pairs(data: Path, name: str) -> Iterator[Pair]:
    """Unescaped, lower-cased pairs of 1-80 tokens a side and a length ratio within 2."""
    sides = (read_lines(data / "parallel" / f"{name}.{code}") for code in ("es", "en"))
    for lines in zip(*sides, strict=True):
        source, target = (html.unescape(line).lower().split() for line in lines)
        shorter, longer = sorted([len(source), len(target)])
        if shorter >= 1 and longer <= min(80, 2 * shorter):
            yield source, target


def gold(data: Path, split: str) -> list[tuple[Pair, Links]]:
    """XL-WA's pairs, turned to Spanish-English."""
    rows = (line.split("\t") for line in read_lines(data / "gold-links" / f"xl-wa.{split}.tsv"))
    return [
        ((spanish.lower().split(), english.lower().split()), {(i, j) for j, i in parse(links)})
        for english, spanish, links in rows
    ]


def benchmark_corpus(data: Path) -> Iterator[Pair]:
    """News Commentary, then XL-WA's development and test pairs."""
    yield from islice(clean_pairs(data, "news-commentary"), BENCHMARK_PAIRS)
    yield from (pair for split in ("dev", "test") for pair, _ in gold(data, split))


def write_corpus(pairs: Iterator[Pair], folder: Path) -> tuple[Path, Path]:
    paths = folder / "corpus.es", folder / "corpus.en"
    with paths[0].open("w", encoding="utf-8") as es, paths[1].open("w", encoding="utf-8") as en:
        for source, target in pairs:
            print(*source, file=es)
            print(*target, file=en)
    return paths


def parse(line: str) -> Links:
    return {(int(i), int(j)) for i, j in (link.split("-") for link in line.split())}


def scores(data: Path, links: Path, split: str) -> tuple[float, float, float]:
    """Precision, recall and error rate, in percent, of the benchmark corpus's links."""
    dev, test = gold(data, "dev"), gold(data, "test")
    lines = list(read_lines(links))[-len(dev) - len(test) :]
    rows, lines = (dev, lines[: len(dev)]) if split == "dev" else (test, lines[len(dev) :])
    found = [parse(line) for line in lines]
    right = sum(len(ours & sure) for ours, (_, sure) in zip(found, rows, strict=True))
    proposed, wanted = sum(map(len, found)), sum(len(sure) for _, sure in rows)
    return 100 * right / proposed, 100 * right / wanted, 100 - 200 * right / (proposed + wanted)
