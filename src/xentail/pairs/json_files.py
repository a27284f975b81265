"""JSON Lines, and JSON documents that hold a list of the same objects."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from xentail.errors import XentailError
from xentail.io.decoding import BYTE_ORDER_MARK
from xentail.pairs.columns import Columns, Records, is_blank, locate, named_records
from xentail.pairs.source import Source, too_long

MAX_JSON_DOCUMENT_CHARACTERS = 50_000_000
NOT_TEXT = "\0not text"
"""Stands for a list or an object, which is an error only in a column that is read."""

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
_CONTENT = re.compile(r"\S")

Placed = tuple[str, Any]
"""Where a JSON value is, for messages, and the value."""


def read_json(source: Source, columns: Columns) -> Records:
    """The objects on each line, in an array, or in the one list of pairs that an object holds."""
    values = _document(source) if _is_document(source) else _lines(source)
    objects = chain.from_iterable(_pairs_in(where, value, columns) for where, value in values)
    for record in named_records((_fields(*placed) for placed in objects), columns):
        if NOT_TEXT in record:
            raise XentailError(f"{record.where}: a list or an object where text is expected")
        others = {name: text for name, text in record.other_columns.items() if text != NOT_TEXT}
        yield record._replace(other_columns=others)


def _is_document(source: Source) -> bool:
    """Whether the file must be read whole: it opens an array, or an object of several lines."""
    with source.open_text() as file:
        opening = file.read(4096).lstrip(BYTE_ORDER_MARK + " \t\r\n")
    if opening.startswith("["):
        return True
    first_line = next((line.strip() for line in source.lines() if line.strip()), "")
    return first_line.startswith("{") and not _is_one_value(first_line)


def _is_one_value(text: str) -> bool:
    try:
        _DECODER.decode(text)
    except (json.JSONDecodeError, RecursionError):
        return False
    return True


def _lines(source: Source) -> Iterator[Placed]:
    for number, line in enumerate(source.lines(), 1):
        if not is_blank(line):
            yield from _values(line.strip(), source, number)


def _document(source: Source) -> Iterator[Placed]:
    with source.open_text() as file:
        text = file.read(MAX_JSON_DOCUMENT_CHARACTERS)
    if len(text) == MAX_JSON_DOCUMENT_CHARACTERS:
        raise too_long(source, "a JSON document (unlike JSON Lines)", MAX_JSON_DOCUMENT_CHARACTERS)
    return _values(text.removeprefix(BYTE_ORDER_MARK), source, 1)


def _values(text: str, source: Source, first_line: int) -> Iterator[Placed]:
    """Each JSON value in the text. There are several in what `jq` prints."""
    line, counted, end = first_line, 0, 0
    while (content := _CONTENT.search(text, end)) is not None:
        start = content.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise XentailError(
                f"{source}, line {first_line + error.lineno - 1}: not valid JSON ({error.msg})"
            ) from None
        except RecursionError:
            raise XentailError(f"{source}, line {line}: JSON nested too deeply") from None
        yield f"{source}, line {line}", value


def _pairs_in(where: str, value: Any, columns: Columns) -> Iterator[Placed]:
    """An array's items, the items of the list of pairs that an object wraps, or else the value."""

    def has_texts(candidate: Any) -> bool:
        return isinstance(candidate, dict) and locate(list(candidate), columns, where) is not None

    if isinstance(value, dict):
        lists = [
            key
            for key, member in value.items()
            if isinstance(member, list) and member and has_texts(member[0])
        ]
        if lists and not has_texts(value):
            if len(lists) > 1:
                raise XentailError(
                    f"{where}: several lists of pairs ({', '.join(map(repr, lists[:10]))}); save "
                    "the one to be read in a file of its own"
                )
            value = value[lists[0]]
    if isinstance(value, list):
        yield from ((f"{where}, item {number}", item) for number, item in enumerate(value, 1))
    else:
        yield where, value


def _fields(where: str, value: object) -> tuple[str, dict[str, str]]:
    if not isinstance(value, dict):
        raise XentailError(f"{where}: expected a JSON object with the two texts")
    return where, {
        name: NOT_TEXT if isinstance(item, list | dict) else "" if item is None else str(item)
        for name, item in value.items()
    }
