"""Sheets as Markdown, and the templates of the HTML page and the charts."""

import re
from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from xentail.judging.output import printable
from xentail.lab.report.grids import Best, Grid, Sheet

_MARKDOWN_SPECIAL = re.compile(r"[\\`*|$]|<(?![\d .])|&(?=#?\w+;)|\](?=[(\[:])|\b_|_\b")


def _text(text: str) -> str:
    escaped = _MARKDOWN_SPECIAL.sub(r"\\\g<0>", printable(text).strip())
    return re.sub(r"^\S+", r"**\g<0>**", escaped) if isinstance(text, Best) else escaped


def markdown(sheet: Sheet) -> str:
    """A sheet as a Markdown page, in which the sheet's own text is never read as markup."""
    parts = [f"# {_text(sheet.title)}", _text(sheet.caption)]
    for grid in sheet.grids:
        parts += [f"## {_text(grid.title)}", markdown_grid(grid)]
    notes = filter(None, [*sheet.notes, " ".join(sheet.method)])
    parts.append("\n".join(f"- {_text(note)}" for note in notes))
    return "\n\n".join(filter(None, parts)) + "\n"


def markdown_grid(grid: Grid) -> str:
    spans = grid.spans or [""] * len(grid.header)
    header = [_text(f"{span} {name}") for span, name in zip(spans, grid.header, strict=True)]
    rows = [list(map(_text, row)) for row in grid.rows]
    widths = [max(3, *map(len, column)) for column in zip(header, *rows, strict=True)]
    pads = [str.ljust if n < grid.text_columns else str.rjust for n in range(len(header))]
    rule = [
        pad("-" if pad is str.ljust else ":", width, "-")
        for pad, width in zip(pads, widths, strict=True)
    ]

    def line(cells: Iterable[str]) -> str:
        padded = (pad(cell, width) for pad, cell, width in zip(pads, cells, widths, strict=True))
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, [header, rule, *rows]))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("xentail.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.tests["best"] = lambda cell: isinstance(cell, Best)
    return templates


def render(template: str, **values: object) -> str:
    """Fill a file of `templates/`. Every value is escaped."""
    return _templates().get_template(template).render(values)
