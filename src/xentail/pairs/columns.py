"""Finding the texts, the label and the id among a file's columns, keys or elements."""

import re
import unicodedata
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from xentail.errors import XentailError

TEXT_NAMES = (
    ("t1", "t2"),
    ("premise", "hypothesis"),
    ("sentence1", "sentence2"),
    ("sentencea", "sentenceb"),
    ("text", "hypothesis"),
    ("t", "h"),
    ("text1", "text2"),
    ("premisa", "hipotesis"),
    ("texto", "hipotesis"),
)
LABEL_NAMES = (
    *("label", "goldlabel", "entailment", "entailmentlabel", "entailmentjudgment"),
    *("etiqueta", "gold", "value"),
)
ID_NAMES = ("id", "pairid", "uid", "idx")
HEADER_SEARCH_ROWS = 50

_BLANK = re.compile("(```[a-z]*)?")

TableRow = tuple[str, Sequence[str]]
"""Where a row of a table is, for messages, and its cells."""


class Record(NamedTuple):
    """A pair as its file spells it."""

    where: str
    t1: str
    t2: str
    label: str
    id: str
    other_columns: Mapping[str, str]


Records = Generator[Record, None, None]


class Positions(NamedTuple):
    """The column of each part of a pair, counted from 0."""

    t1: int | None
    t2: int | None
    label: int | None
    id: int | None

    def record(self, where: str, cells: Sequence[str], names: Sequence[str] = ()) -> Record:
        """The pair in a row whose columns have these names. A cell that the row lacks is empty."""
        t1, t2, label, id_ = ("" if at is None or at >= len(cells) else cells[at] for at in self)
        others = {
            name.strip(): cells[at].strip() if at < len(cells) else ""
            for at, name in enumerate(names)
            if at not in self and name.strip()
        }
        return Record(where, t1, t2, label, id_, others)


@dataclass(frozen=True)
class Columns:
    """Where the parts of a pair are, if not under their usual names.

    Each is a column's name, or its number counted from 1.

    Attributes:
        t1: The text, or premise.
        t2: The hypothesis.
        label: The label. An empty name leaves the labels unread.
        id: The id. An empty name numbers the pairs instead.
    """

    t1: str | None = None
    t2: str | None = None
    label: str | None = None
    id: str | None = None

    usual_label_names: ClassVar[tuple[str, ...]] = LABEL_NAMES
    needs_texts: ClassVar[bool] = True

    def not_found(self, where: str, names: Iterable[str]) -> XentailError:
        """The refusal of a file whose columns are `names`, without those that are wanted."""
        given = ", ".join(f"'{name}'" for name in vars(self).values() if name)
        return XentailError(
            f"{where}: can't find the columns {given or 'of the two texts'}; the columns seen are "
            f"{listed(names)}. Name them with --t1, --t2 and --label, by number if there is no "
            "header, or add this line to the dataset's file:\n"
            "  columns: {t1: PREMISE_COLUMN, t2: HYPOTHESIS_COLUMN, label: LABEL_COLUMN}"
        )


def listed(names: Iterable[str]) -> str:
    """Names of columns or of pairs, for a message."""
    return ", ".join([repr(name[:40]) for name in names if name.strip()][:30]) or "none"


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _position(names: Sequence[str], wanted: Iterable[str], where: str) -> int | None:
    for name in filter(None, wanted):
        exact = [at for at, seen in enumerate(names) if seen.strip() == name]
        alike = [at for at, seen in enumerate(names) if folded(seen) == folded(name) != ""]
        if len(exact or alike) > 1:
            raise XentailError(f"{where}: '{name}' occurs more than once; rename all but one")
        if exact or alike:
            return (exact or alike)[0]
    return None


def locate(names: Sequence[str], columns: Columns, where: str) -> Positions | None:
    """Where each part of a pair is among `names`, or None if a needed one is not there."""
    for first, second in TEXT_NAMES:
        t1 = _position(names, [columns.t1 or first], where)
        t2 = _position(names, [columns.t2 or second], where)
        if t1 is not None and t2 is not None and t1 != t2:
            break
    else:
        if columns.needs_texts:
            return None
        t1 = t2 = None
    label_names = columns.usual_label_names if columns.label is None else [columns.label]
    label = _position(names, label_names, where)
    id_ = _position(names, ID_NAMES if columns.id is None else [columns.id], where)
    needs_label = columns.label or not columns.needs_texts
    if (needs_label and label is None) or (columns.id and id_ is None):
        return None
    return Positions(t1, t2, label, id_)


def find_header(rows: Sequence[TableRow], columns: Columns) -> tuple[int, Positions] | None:
    """How many of a table's first rows come before its pairs, and where their parts are."""
    numbers = [str(n + 1) for n in range(max((len(cells) for _, cells in rows), default=0))]
    if by_number := locate(numbers, columns, ""):
        return _header_of_numbered(rows, columns, by_number)
    for count, (where, cells) in enumerate(rows, 1):
        if positions := locate(cells, columns, where):
            heads = positions.record(where, cells)
            # With no other known name beside it, `entailment` is a prediction and not a heading.
            if heads.t1 or heads.id or folded(heads.label) != "entailment":
                return count, positions
    return None


def _header_of_numbered(
    rows: Sequence[TableRow], columns: Columns, by_number: Positions
) -> tuple[int, Positions]:
    """Columns given by number may still have a header, but only the first row can be one.

    Later rows are never searched, since a pair's id and label can be those same numbers.
    """
    filled = ((count, row) for count, row in enumerate(rows, 1) if any(row[1]))
    count, (where, cells) = next(filled, (0, rows[0]))
    first = by_number.record(where, cells)
    texts = folded(first.t1), folded(first.t2)
    if any(map(str.isdigit, texts)) and (by_name := locate(cells, columns, where)):
        return count, by_name
    # pandas heads unnamed columns with 0, 1, 2…
    names = [cell for cell in cells if cell]
    is_counting = names == [str(n) for n in range(len(names))]
    is_header = is_counting or texts in TEXT_NAMES or texts[::-1] in TEXT_NAMES
    return (count if is_header else 0), by_number


def likely_header(rows: Iterable[TableRow]) -> Sequence[str]:
    """The first of the fullest rows."""
    return max((cells for _, cells in rows), key=lambda row: sum(map(bool, row)), default=[])


def is_blank(row: str) -> bool:
    """Empty, or the fence of the Markdown block that the pairs were copied from."""
    return _BLANK.fullmatch(row.strip()) is not None


def table_records(
    rows: Iterable[TableRow], header: Sequence[str] | None, positions: Positions
) -> Records:
    """Leaves out blank rows, and the header where files were joined end to end."""
    for where, cells in rows:
        if not is_blank(" ".join(cells)) and cells != header:
            yield positions.record(where, cells, header or ())


def named_records(items: Iterable[tuple[str, Mapping[str, str]]], columns: Columns) -> Records:
    """Records from JSON objects or XML elements. After the first, one may lack any part."""
    first_names: list[str] = []
    for where, fields in items:
        names = list(fields)
        positions = locate(names, columns, where)
        if positions is None:
            present = set(map(folded, names))
            names += [name for name in first_names if folded(name) not in present]
            positions = locate(names, columns, where)
        if positions is None:
            raise columns.not_found(where, fields)
        first_names = first_names or names
        yield positions.record(where, list(fields.values()), list(fields))
