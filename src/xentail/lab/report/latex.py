"""Sheets as LaTeX floats that fit a column at `\\small`, and need only `booktabs`.

Nothing is scaled down. A table that is too wide has its names wrapped, then its intervals set
under their figures, and last its columns divided among parts, one below another. Widths are
estimated, in ems, for Computer Modern, which is wider than the Times of most proceedings.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from xentail.lab.report.grids import STAND_IN_MARK, Grid, Sheet

COLUMN_WIDTH, PAGE_WIDTH = 21.9, 45.5
"""ACL's 7.7 cm and 16 cm, at 10 points."""
GAP = 0.6
COMFORTABLE_TEXT = 8.0
"""A column of names is wrapped to this width before any figure is set on two lines."""
BOLD = 1.15
LONGEST_WORD = 16
"""A longer word, such as a model's name, may be broken between lines."""

_WIDTHS = {
    character: width
    for characters, width in (
        (".,:;[]|'ilj!", 0.28),
        (" -f", 0.33),
        ("()rstI", 0.4),
        ("cez†", 0.45),
        ("0123456789agoá/–", 0.5),
        ("mM%W", 0.92),
        ("wABCDEFGHJKLNOPQRSTUVXYZ+±<>=_&", 0.76),
    )
    for character in characters
}
_USUAL_WIDTH = 0.56
_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",
        "]": "{]}",
        "*": "{*}",
        "±": r"$\pm$",
        "–": "--",
        STAND_IN_MARK: r"\dag{}",
    }
)


def latex(sheet: Sheet, wide: bool = False) -> str:
    """A float for each grid, with its own caption and notes.

    Args:
        sheet: What to print.
        wide: Whether the floats may span both columns of the page.
    """
    environment, room = ("table*", PAGE_WIDTH) if wide else ("table", COLUMN_WIDTH)
    lines = [r"% Needs \usepackage{booktabs}."]
    for number, whole in enumerate(sheet.grids, 1):
        grid, constants = _without_constants(whole)
        caption = f"{sheet.title}. {sheet.caption if number == 1 else ''} {grid.title}. {constants}"
        lines += [
            rf"\begin{{{environment}}}[htbp]",
            r"\centering",
            rf"\caption{{{_text(caption)}}}",
            rf"\label{{tab:{re.sub(r'[^A-Za-z0-9]+', '-', sheet.name)}-{number}}}",
            rf"\smallskip\small\setlength{{\tabcolsep}}{{{GAP / 2}em}}",
        ]
        for columns in _parts(grid, room):
            lines += [*_tabular(grid, columns, room), r"\par\smallskip"]
        if grid.notes:
            lines.append(rf"\parbox{{\linewidth}}{{\raggedright {_text(' '.join(grid.notes))}}}")
        lines.append(rf"\end{{{environment}}}")
    return "\n".join(lines) + "\n"


def _text(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)


def _width(text: str) -> float:
    # A hyphen that starts a figure is set as a minus, which is as wide as a plus.
    signed = re.sub("^-", "+", text)
    return sum(_WIDTHS.get(character, _USUAL_WIDTH) for character in signed)


def _pieces(word: str) -> list[str]:
    """The parts of a word that stay on one line."""
    return [word] if len(word) <= LONGEST_WORD else wrap(word, LONGEST_WORD)


def _name(text: str) -> str:
    words = (r"\allowbreak{}".join(map(_text, _pieces(word))) for word in text.split())
    return " ".join(words)


def _without_constants(grid: Grid) -> tuple[Grid, str]:
    """Move a column of text that is the same in every row to a sentence for the caption."""
    for column in range(1, grid.text_columns if len(grid.rows) > 1 else 0):
        if len({row[column] for row in grid.rows}) == 1:
            narrower = replace(
                grid,
                header=[*grid.header[:column], *grid.header[column + 1 :]],
                rows=[[*row[:column], *row[column + 1 :]] for row in grid.rows],
                text_columns=grid.text_columns - 1,
                best={(row, own - 1) for row, own in grid.best},
            )
            return narrower, f"{grid.header[column]}: {grid.rows[0][column]}."
    return grid, ""


def _text_widths(grid: Grid) -> dict[int, tuple[float, float]]:
    """For each column of text, its longest word and its longest cell."""
    widths = {}
    for column in range(grid.grouped, grid.text_columns):
        cells = [row[column] for row in (grid.header, *grid.rows)]
        words = [piece for cell in cells for word in cell.split() for piece in _pieces(word)]
        widths[column] = max(map(_width, words), default=0), max(map(_width, cells))
    return widths


def _figures_width(grid: Grid, columns: Sequence[int], on_two_lines: bool) -> float:
    """The width of these columns, and of the gap before each."""
    total = 0.0
    for column in columns:
        widths = list(map(_width, grid.header[column].split()))
        for at, row in enumerate(grid.rows):
            head, space, tail = row[column].partition(" ")
            own = _width(head) * (BOLD if (at, column) in grid.best else 1)
            widths.append(max(own, _width(tail)) if on_two_lines else own + _width(space + tail))
        total += max(widths) + GAP
    return total


def _room_for_figures(grid: Grid, room: float, text_width: float) -> float:
    """What is left if each column of text is wrapped to this width, or to its longest word."""
    widths = [max(word, min(cell, text_width)) for word, cell in _text_widths(grid).values()]
    return room - sum(widths) - GAP * (len(widths) - 1)


def _parts(grid: Grid, room: float) -> Iterator[list[int]]:
    """The columns of figures, in as few parts as fit. Columns under one heading stay together."""
    figures = range(grid.text_columns, len(grid.header))
    units = [
        list(unit)
        for _, unit in groupby(figures, lambda column: grid.spans[column] if grid.spans else column)
    ]
    available = _room_for_figures(grid, room, 0)
    for count in range(1, len(units) + 1):
        size = -(-len(units) // count)
        parts = [sum(units[at : at + size], []) for at in range(0, len(units), size)]  # noqa: RUF017
        if size == 1 or all(_figures_width(grid, part, True) <= available for part in parts):
            yield from parts
            return
    yield []


def _tabular(grid: Grid, figures: Sequence[int], room: float) -> Iterator[str]:
    comfortable = _room_for_figures(grid, room, COMFORTABLE_TEXT)
    on_two_lines = _figures_width(grid, figures, False) > comfortable
    texts = _text_widths(grid)
    spare = _room_for_figures(grid, room, 0) - _figures_width(grid, figures, on_two_lines)
    wanted = sum(cell - word for word, cell in texts.values())
    granted = max(0, min(1, spare / wanted)) if wanted else 1
    formats = {
        column: "l"
        if granted == 1 or word == cell
        else rf"p{{{(word + granted * (cell - word)) / room:.3f}\linewidth}}"
        for column, (word, cell) in texts.items()
    }

    def line(cells: Sequence[str], shown_figures: list[str]) -> str:
        starts = {column: "" if own == "l" else r"\raggedright " for column, own in formats.items()}
        names = [start + _name(cells[column]) for column, start in starts.items()]
        return " & ".join([*names, *shown_figures]) + r" \tabularnewline"

    alignment = "".join(formats.values()) + "r" * len(figures)
    yield rf"\begin{{tabular*}}{{\linewidth}}{{@{{\extracolsep{{\fill}}}}{alignment}@{{}}}}"
    yield r"\toprule"
    if grid.spans:
        yield from _spans([grid.spans[column] for column in figures], len(formats))
    yield line(grid.header, [_heading(grid, column, on_two_lines) for column in figures])
    for at, row in enumerate(grid.rows):
        starts_group = grid.grouped and (at == 0 or row[0] != grid.rows[at - 1][0])
        if at == 0 or starts_group:
            yield r"\midrule"
        if starts_group:
            # The box has no width, or TeX would give all the spare room to the last column.
            name = _text(f"{grid.header[0]}: {row[0]}")
            box = rf"\parbox[t]{{\linewidth}}{{\raggedright\emph{{{name}}}\strut}}"
            yield rf"\makebox[0pt][l]{{{box}}} \tabularnewline"
        shown = [_figure(row[own], (at, own) in grid.best, on_two_lines) for own in figures]
        yield line(row, shown)
    yield r"\bottomrule"
    yield r"\end{tabular*}"


def _spans(spans: Sequence[str], skipped: int) -> Iterator[str]:
    cells, rules, start = [""] * skipped, [], skipped + 1
    for name, group in groupby(spans):
        count = len(list(group))
        cells.append(rf"\multicolumn{{{count}}}{{c}}{{{_text(name)}}}")
        rules.append(rf"\cmidrule{{{start}-{start + count - 1}}}")
        start += count
    yield " & ".join(cells) + r" \tabularnewline"
    yield "".join(rules)


def _heading(grid: Grid, column: int, on_two_lines: bool) -> str:
    """A heading on as many lines as it takes to be no wider than its column."""
    available = _figures_width(grid, [column], on_two_lines) - GAP
    lines: list[str] = []
    for word in grid.header[column].split():
        if lines and _width(f"{lines[-1]} {word}") <= available:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return _stacked(list(map(_text, lines)))


def _figure(cell: str, is_best: bool, on_two_lines: bool) -> str:
    head, _, tail = map(_text, cell.partition(" "))
    head = re.sub(r"^-(?=\d)", "$-$", head)
    pieces = [rf"\textbf{{{head}}}" if is_best else head, *filter(None, [tail])]
    return _stacked(pieces) if on_two_lines else " ".join(pieces)


def _stacked(lines: Sequence[str]) -> str:
    if len(lines) < 2:
        return "".join(lines)
    return r"\begin{tabular}[t]{@{}r@{}}" + r"\\".join(lines) + r"\end{tabular}"
