"""Options of the commands that read users' files or open a model."""

import importlib
import sys
from typing import Annotated

import typer

from xentail.errors import XentailError
from xentail.pairs.types import Task


def _known_encoding(name: str | None) -> str | None:
    from xentail.io.decoding import codec_name

    try:
        return name and codec_name(name)
    except XentailError as error:
        raise typer.BadParameter(str(error)) from None


Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        callback=_known_encoding,
        help="The text files' encoding, such as cp1250 or shift-jis, if it is detected wrongly.",
    ),
]
T1Column = Annotated[
    str | None,
    typer.Option("--t1", metavar="COLUMN", help="T1's column: a name, or a number from 1."),
]
T2Column = Annotated[str | None, typer.Option("--t2", metavar="COLUMN", help="T2's column.")]
LabelColumn = Annotated[
    str | None,
    typer.Option("--label", metavar="COLUMN", help='The labels\' column; "" leaves them unread.'),
]
IdColumn = Annotated[str | None, typer.Option("--id", metavar="COLUMN", help="The ids' column.")]
LabelNames = Annotated[
    str | None,
    typer.Option(
        "--labels",
        metavar="MAP",
        help="What the labels stand for, such as e=entailment,n=neutral,c=contradiction. Names "
        "alone, such as entailment,neutral, stand for 0, 1, 2…",
    ),
]
TaskOption = Annotated[
    Task | None,
    typer.Option("--task", help="The kind of labels; three-way keeps neutral and contradiction."),
]
ImportedModules = Annotated[
    list[str] | None,
    typer.Option(
        "--import", metavar="MODULE", help="A module of your own with a feature set of the model."
    ),
]


def import_modules(names: list[str] | None) -> None:
    """Import the user's modules, which may be in the current folder."""
    for name in names or ():
        sys.path.append("")
        try:
            importlib.import_module(name)
        except (ImportError, ValueError, TypeError) as error:
            raise XentailError(f"can't import {name!r}: {error}") from None
