"""A profile's predictions in the form that git keeps: ids and labels, and none of the texts.

Every file of a report can be written again from these alone. A table's file has each dataset and
each list of scored pairs once, and a line for each result, with a digit for each prediction.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pydantic

from xentail.errors import XentailError
from xentail.io.files import atomic_directory, write_json, write_text
from xentail.lab.training.results import Result, Sizes, Table
from xentail.lab.training.statistics import NO_LABEL

PREDICTIONS = "predictions"
SIZES = "phrase-tables.json"
VERSION = 2
UNLABELLED = "-"


def write_archive(folder: Path, tables: Sequence[Table], sizes: Sizes | None) -> None:
    """Replace the predictions in a report's folder by those of these tables."""
    with atomic_directory(folder / PREDICTIONS) as scratch:
        for table in tables:
            write_text(scratch / f"{table.name}.json", packed(table))
    if sizes:
        write_json(folder / SIZES, sizes.model_dump())


def archived_tables(folder: Path) -> list[Table]:
    """The tables in a report's folder, by name."""
    paths = (folder / PREDICTIONS).glob("*")
    return tables_among({path: path.read_bytes() for path in paths if path.is_file()})


def tables_among(files: Mapping[Path, bytes]) -> list[Table]:
    """The tables in the files of a report's predictions, by name."""
    paths = [path for path in files if path.suffix == ".json" and path.name[0] != "."]
    return [unpacked(files[path], path) for path in sorted(paths, key=lambda path: path.stem)]


def archived_sizes(folder: Path) -> Sizes | None:
    return Sizes.load(folder / SIZES) if (folder / SIZES).is_file() else None


def packed(table: Table) -> str:
    """A table as the text of its file."""
    shared: dict[str, list[Any]] = {"datasets": [], "pairs": []}

    def number(kind: str, value: object) -> int:
        if value not in shared[kind]:
            shared[kind].append(value)
        return shared[kind].index(value)

    results = []
    for result in table.lines:
        values = result.model_dump(mode="json", exclude_defaults=True)
        own = values.pop("predictions")
        labels = list(result.task.labels)
        pairs = {"labels": labels, "gold": _digits(own.pop("gold"), labels), "ids": own.pop("ids")}
        if (rows := own.pop("rows")) != list(range(len(rows))):
            pairs["rows"] = rows
        if any(folds := own.pop("folds")):
            pairs["folds"] = folds
        values["pairs"] = number("pairs", pairs)
        values["train"], values["scored"] = (
            number("datasets", values[use]) for use in ("train", "scored")
        )
        results.append(values | own | {"predicted": _digits(own["predicted"], labels)})
    head = table.model_dump(mode="json", exclude={"version", "lines"})
    lines = [f'"{key}":{_json(value)}' for key, value in {"version": VERSION, **head}.items()]
    for key, items in (*shared.items(), ("results", results)):
        lines.append(f'"{key}":[\n' + ",\n".join(map(_json, items)) + "\n]")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _digits(given: Sequence[str], labels: Sequence[str]) -> str:
    return "".join(str(labels.index(label)) if label else UNLABELLED for label in given)


def unpacked(text: bytes, source: Path) -> Table:
    """The table that `packed` wrote. `source` is for errors."""
    try:
        values = json.loads(text)
        if (version := values.pop("version")) > VERSION:
            raise XentailError(
                f"{source} has predictions format {version}, and this xentail reads up to "
                f"{VERSION}; upgrade xentail"
            )
        lines = [_result(own, values["datasets"], values["pairs"]) for own in values["results"]]
        return Table(**values, lines=lines)
    except (pydantic.ValidationError, ValueError, LookupError, TypeError, AttributeError):
        raise XentailError(f"{source} is damaged; `git checkout` restores it") from None


def _result(values: dict[str, Any], datasets: list[Any], all_pairs: list[Any]) -> Result:
    pairs = all_pairs[values["pairs"]]
    size = len(pairs["ids"])
    labels = {str(at): label for at, label in enumerate(pairs["labels"])} | {UNLABELLED: NO_LABEL}
    columns = {
        "rows": pairs.get("rows", list(range(size))),
        "ids": pairs["ids"],
        "folds": pairs.get("folds", [0] * size),
        "gold": [labels[digit] for digit in pairs["gold"]],
        "predicted": [labels[digit] for digit in values["predicted"]],
    }
    if any(len(column) != size for column in columns.values()):
        raise ValueError("its lists differ in length")
    data = {use: datasets[values[use]] for use in ("train", "scored")}
    return Result.model_validate(values | data | {"predictions": values | columns})
