"""The public benchmarks that don't come as one pair file."""

from collections.abc import Sequence
from pathlib import Path

from xentail.io.decoding import read_lines
from xentail.pairs.labels import LabelReader
from xentail.pairs.types import Label, Pair, Task

CLTE_DIRECTIONS = Path(__file__).with_name("clte-directions.tsv")
"""The subset lost the direction of its one-way pairs. These are model-labelled."""

_CLTE_CLASSES = {"0": Label.NO_ENTAILMENT, "2": Label.BIDIRECTIONAL}


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(path)]


def read_clte_subset(pairs: Path, classes: Path) -> list[Pair]:
    """One split of the CLTE subset, from its file of texts and its file of classes."""
    split = pairs.name.partition(".")[0]
    directions = {row: name for part, row, name in _rows(CLTE_DIRECTIONS) if part == split}
    return [
        Pair(
            texts[0].strip(),
            texts[1].strip(),
            _CLTE_CLASSES.get(code.strip()) or Label(directions[str(row)]),
            str(row),
        )
        for row, (texts, code) in enumerate(zip(_rows(pairs), read_lines(classes), strict=True), 1)
    ]


def read_xnli(
    files: Sequence[Path], languages: tuple[str, str], task: Task = Task.TWO_WAY
) -> list[Pair]:
    """XNLI's pairs: each premise in the first language with its hypothesis in the second."""
    records = {}
    for path in files:
        header, *rows = _rows(path)
        for row in rows:
            record = dict(zip(header, row, strict=True))
            records[record["language"], int(record["pairID"].partition("_")[0])] = record
    return [
        Pair(
            record["sentence1"].strip(),
            records[languages[1], number]["sentence2"].strip(),
            LabelReader(task).read(record["gold_label"]),
            str(number),
        )
        for (language, number), record in sorted(records.items())
        if language == languages[0]
    ]
