"""Real texts that people found faulty or sound: rated translations, and claims with sources."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from xentail.io.decoding import read_lines
from xentail.marker.examples.ratings import RatedPair
from xentail.pairs.types import Label, Pair


class Case(NamedTuple):
    """A source, and a translation of it or a claim about it."""

    pair: Pair
    faults: frozenset[str]
    """The kinds of fault that people found. A sound case has none."""
    languages: str
    group: str
    """Cases of one group, such as a document, are not independent."""


def translation_cases(pairs: Iterable[RatedPair], by_document: bool = True) -> Iterator[Case]:
    """A translation that only omits still follows from its source; one that only adds gives it."""
    for pair in pairs:
        kinds = frozenset(pair.major_kinds)
        label = Label.compose(kinds <= {"omission"}, kinds <= {"addition"})
        group = pair.document if by_document else pair.texts[0]
        yield Case(Pair(*pair.texts, label), kinds, "-".join(pair.languages), group)


def claim_cases(path: Path) -> Iterator[Case]:
    """A file of WiCE, or one of MEMERAG that is named for its language."""

    def case(source: str, claim: str, fault: str, language: str) -> Case:
        pair = Pair(source, claim, Label.NO_ENTAILMENT if fault else Label.ENTAILMENT)
        return Case(pair, frozenset([fault] if fault else ()), language, source)

    for row in map(json.loads, read_lines(path)):
        if "claim" in row:
            fault = "" if row["label"] == "supported" else row["label"].replace("_", " ")
            yield case("\n".join(row["evidence"]), row["claim"], fault, "en")
            continue
        source = "\n\n".join(passage["text"] for passage in row["context"])
        for answer in row["answer"]:
            if answer["factuality"] == "Supported":
                yield case(source, answer["sentence"], "", path.stem)
            elif answer["factuality"] == "Not Supported":
                fault = answer["fine_grained_factuality"].lower()
                yield case(source, answer["sentence"], fault, path.stem)
