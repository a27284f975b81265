"""How much smaller the semantic phrase table is than the token table, corpus by corpus.

    python benchmarks/semantic_table.py ../shared/data/parallel

Each corpus gives a seeded sample of one size. `capitals` stands for the most eager tagger: beside
our entities, it makes a name of every capitalised word that doesn't open its sentence.
"""

import argparse
import gzip
import random
import tempfile
from pathlib import Path

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.corpus.annotation import Shard, tokenise
from xentail.corpus.cleaning import PairFilter
from xentail.io.decoding import read_lines
from xentail.io.parallel import executor
from xentail.phrases.building import write_moses_table
from xentail.phrases.settings import ExtractSettings
from xentail.text.analyser import analyser_for
from xentail.text.entities import with_class_labels
from xentail.text.language import packaged_language

CORPORA = ("news-commentary", "europarl", "newstest", "un")
LANGUAGES = (packaged_language("es"), packaged_language("en"))
LABELS = {"[person]", "[location]", "[organization]", "[date]", "[number]", "[name]"}


def sample(folder: Path, corpus: str, size: int) -> list[list[list[str]]]:
    """The tokenised sentences of each side, cleaned as the `paper` profile cleans them."""
    sides = (read_lines(folder / f"{corpus}.{language.code}") for language in LANGUAGES)
    pairs = list(zip(*sides, strict=True))
    random.Random(0).shuffle(pairs)
    tokenised = tokenise(Shard(pairs[: size + size // 5], LANGUAGES))
    kept = list(PairFilter(80, 2.0, set()).keep(tokenised))[:size]
    return [[pair[side].split() for pair in kept] for side in (0, 1)]


def table(sides: list[list[list[str]]]) -> list[set[str]]:
    """The words of each entry of the table that these sentences give."""
    with tempfile.TemporaryDirectory() as folder, executor(1) as pool:
        source, target, links, phrases = (Path(folder, name) for name in ("s", "t", "l", "p.gz"))
        for path, sentences in zip((source, target), sides, strict=True):
            path.write_text("".join(" ".join(words) + "\n" for words in sentences), "utf-8")
        settings = AlignerSettings(decoding="viterbi")
        align_files(source, target, links, settings, pool=pool)
        write_moses_table(source, target, links, phrases, ExtractSettings(min_count=1), pool=pool)
        with gzip.open(phrases, "rt", encoding="utf-8") as lines:
            return [set(" ".join(line.split(" ||| ")[:2]).split()) for line in lines]


def with_capitals(words: list[str], classes: list[str]) -> list[str]:
    return [
        name or ("NAME" if at and word[0].isupper() else "")
        for at, (word, name) in enumerate(zip(words, classes, strict=True))
    ]


def measure(folder: Path, corpus: str, size: int) -> None:
    sides = sample(folder, corpus, size)
    tokens = [[[word.lower() for word in words] for words in side] for side in sides]
    ours = [
        analyser_for(language).entity_classes(side)
        for language, side in zip(LANGUAGES, sides, strict=True)
    ]
    eager = [list(map(with_capitals, *side)) for side in zip(sides, ours, strict=True)]
    plain = len(table(tokens))
    for tagger, classes in {"ours": ours, "capitals": eager}.items():
        labelled = [list(map(with_class_labels, *s)) for s in zip(tokens, classes, strict=True)]
        entities = [sum(w in LABELS for words in side for w in words) for side in labelled]
        in_entities = [
            sum(bool(name) for names in side for name in names) / sum(map(len, side))
            for side in classes
        ]
        entries = table(labelled)
        unlabelled = sum(LABELS.isdisjoint(words) for words in entries)
        print(
            f"| {corpus} | {tagger} | {entities[0]:,} / {entities[1]:,} "
            f"| {in_entities[0]:.1%} / {in_entities[1]:.1%} | {plain:,} "
            f"| {1 - len(entries) / plain:.1%} | {1 - unlabelled / plain:.1%} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds europarl.es, europarl.en and so on")
    parser.add_argument("--pairs", type=int, default=3500)
    parser.add_argument("--corpora", nargs="+", default=CORPORA)
    arguments = parser.parse_args()
    print(
        "| corpus | tagger | entities, es / en | tokens in entities | token table "
        "| semantic table smaller by | if no entry with a label were kept |\n" + "| --- " * 7 + "|"
    )
    for corpus in arguments.corpora:
        measure(arguments.folder, corpus, arguments.pairs)


if __name__ == "__main__":
    main()
