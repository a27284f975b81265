"""Files of predictions that were made elsewhere, matched to the gold pairs."""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from xentail.errors import XentailError
from xentail.pairs.columns import (
    ID_NAMES,
    LABEL_NAMES,
    Columns,
    Record,
    Records,
    folded,
    is_blank,
    listed,
)
from xentail.pairs.labels import LabelMap, LabelReader
from xentail.pairs.reading import OLD_OFFICE, PARQUET, ZIP, label_names, pair_of, read_records
from xentail.pairs.source import Source, opened, too_long
from xentail.pairs.types import Label, Pair, Task

MAX_PAIRS, MAX_HELD_BYTES = 2_000_000, 1_000_000_000
"""Gold pairs and predictions are held whole."""

_ID_AND_LABEL = re.compile(r'"?([^\t,;|"]{0,200}?)"?[\t,;| ]\s*+"?([^\t,;|"]{0,200})"?')


class _PredictionColumns(Columns):
    """A file with both gold labels and predictions calls the gold ones `label`."""

    usual_label_names = (
        *("prediction", "predictions", "predicted", "predictedlabel", "pred", "preds", "ypred"),
        *("predlabel", "prediccion"),
        *(name for name in LABEL_NAMES if not name.startswith("gold")),
        "goldlabel",
    )
    needs_texts = False

    def not_found(self, where: str, names: Iterable[str]) -> XentailError:
        return XentailError(
            f"{where}: can't find the predictions; the columns seen are {listed(names)}. Call "
            "their column `prediction` or `label`, or give one label on each line, with --labels "
            "if they are spelt in a way of your own"
        )


def read_gold(
    path: Path,
    columns: Columns | None = None,
    *,
    labels: LabelMap | None = None,
    task: Task | None = None,
    encoding: str | None = None,
) -> list[Pair]:
    """A file's pairs with their other columns, and with an empty id where it gives none.

    With no `task`, three-way labels stay three-way. See `read_pairs` for the other arguments.
    """
    columns = columns or Columns()
    with opened(path, encoding) as source:
        records = read_records(source, columns, other_columns=True)
        return _pairs(source, records, label_names(source, columns, labels), task)


def read_predictions(
    path: Path,
    gold: Sequence[Pair],
    *,
    labels: LabelMap | None = None,
    encoding: str | None = None,
) -> list[Label | None]:
    """The prediction for each gold pair: by id if both have ids, and else by order.

    Args:
        path: A pair file, a table of ids and labels, or a label on each line.
        gold: The pairs that were predicted for.
        labels: What the file's labels stand for.
        encoding: The encoding of a text file, which is otherwise detected.

    Returns:
        Each label as finely as the file has it, or None where it is empty.

    Raises:
        XentailError: The file can't be read, or doesn't hold one prediction for each pair.
    """
    columns = _PredictionColumns()
    with opened(path, encoding) as source:
        names = label_names(source, columns, labels)
        records = _without_header(source, LabelReader(names=names)) or read_records(source, columns)
        predicted = _pairs(source, records, names, None)
    if any(pair.id for pair in gold) and any(pair.id for pair in predicted):
        predicted = _by_id(path, gold, predicted)
    elif len(predicted) != len(gold):
        raise XentailError(
            f"{path} has {len(predicted):,} predictions for {len(gold):,} pairs; without ids on "
            "both sides they are matched by order"
        )
    _check_texts(path, gold, predicted)
    return [pair.label for pair in predicted]


def _pairs(
    source: Source, records: Records, names: Mapping[str, str], task: Task | None
) -> list[Pair]:
    rows, held = [], 0
    for row in records:
        rows.append(row)
        held += sum(map(sys.getsizeof, (*row[1:], *row.other_columns.values())))
        if len(rows) > MAX_PAIRS:
            raise too_long(source, "the file", MAX_PAIRS, "pairs")
        if held > MAX_HELD_BYTES:
            raise too_long(source, "its text, in memory,", MAX_HELD_BYTES, "bytes")

    def read_as(task: Task | None) -> list[Pair]:
        reader = LabelReader(task, names, (row.label for row in rows))
        pairs = [pair_of(row, "", reader, trim=True, whole=True) for row in rows]
        reader.check_whole_file(source)
        return pairs

    try:
        return read_as(task or Task.THREE_WAY)
    except XentailError:
        return read_as(task)


def _without_header(source: Source, reader: LabelReader) -> Records | None:
    """The lines of a file that opens with a label, or with an id and a label."""
    if source.first_bytes(4).startswith((PARQUET, ZIP, OLD_OFFICE, b"<", b"{", b"[")):
        return None
    first = next((line.strip() for line in source.lines() if not is_blank(line)), "")
    has_ids = not reader.looks_like_label(first.strip('"'))

    def record(number: int, line: str) -> Record:
        # An empty label leaves its tab at the end of the line.
        split = has_ids and (_ID_AND_LABEL.fullmatch(line.strip()) or _ID_AND_LABEL.fullmatch(line))
        id_, label = split.groups() if split else ("", line.strip().strip('"'))
        return Record(f"{source}, line {number}", "", "", label, id_, {})

    opening = record(1, first)
    is_header = folded(opening.id) in ID_NAMES or (has_ids and not opening.id)
    if is_header or not reader.looks_like_label(opening.label):
        return None
    lines = enumerate(source.lines(), 1)
    return (record(number, line) for number, line in lines if not is_blank(line))


def _by_id(path: Path, gold: Sequence[Pair], predicted: list[Pair]) -> list[Pair]:
    """Where the gold pairs repeat an id, the nth row that has it answers the nth pair."""
    if list(map(_id, gold)) == list(map(_id, predicted)):
        return predicted
    wanted, found = _with_each_id(gold), _with_each_id(predicted)
    faults = defaultdict(list)
    for id_ in wanted | found:
        texts = [(pair.t1, pair.t2) for pair in wanted[id_]]
        is_one_pair = len(set(texts)) == 1
        if is_one_pair and len(found[id_]) == 1:
            found[id_] *= len(texts)
        rows = found[id_]
        if len(rows) < len(texts):
            faults["missing ids"].append(id_)
        elif len(rows) > len(texts):
            faults["repeated ids" if texts else "extra ids"].append(id_)
        elif not (
            is_one_pair
            or len({row.label for row in rows}) == 1
            or texts == [(row.t1, row.t2) for row in rows]
        ):
            faults["ids that different pairs share, in rows of another order"].append(id_)
    if faults:
        described = (
            f"{fault} ({len(ids):,}): {listed(id_ or '(empty)' for id_ in ids[:5])}"
            for fault, ids in faults.items()
        )
        raise XentailError(
            f"{path} doesn't match the gold pairs; {'; '.join(described)}. Give each pair one row "
            "with its id or, if the rows are in the pairs' order, leave the ids out"
        )
    remaining = {id_: iter(rows) for id_, rows in found.items()}
    return [next(remaining[_id(pair)]) for pair in gold]


def _with_each_id(pairs: Iterable[Pair]) -> defaultdict[str, list[Pair]]:
    groups = defaultdict(list)
    for pair in pairs:
        groups[_id(pair)].append(pair)
    return groups


def _id(pair: Pair) -> str:
    """The same for `12` and pandas' `12.0`, and however accents are stored."""
    return unicodedata.normalize("NFC", pair.id).removesuffix(".0")


def _check_texts(path: Path, gold: Sequence[Pair], predicted: Sequence[Pair]) -> None:
    """Refuses only another gold pair's texts: unknown ones may be translated or tokenised."""
    known = {(pair.t1, pair.t2) for pair in gold}
    for number, (ours, theirs) in enumerate(zip(gold, predicted, strict=True), 1):
        if (theirs.t1, theirs.t2) != (ours.t1, ours.t2) and (theirs.t1, theirs.t2) in known:
            raise XentailError(
                f"{path}: the prediction for pair {ours.id or str(number)!r} has another pair's "
                "texts; give both files the same ids, or the same order"
            )
