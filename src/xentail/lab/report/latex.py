"""Sheets as LaTeX floats that fit a column at `\\small`, and need only `booktabs`.

Nothing is scaled down. A table that is too wide has its names wrapped, then its intervals set
under their figures, and last its columns divided among parts, one below another.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import wrap

from xentail.lab.report.grids import ABOVE_BASELINE, BELOW_BEST, STAND_IN_MARK, Best, Grid, Sheet

# Widths are in digits, which are half an em.
COLUMN_WIDTH, PAGE_WIDTH = 43.8, 91
"""ACL's 7.7 cm and 16 cm, at 10 points."""
GAP = 1.2
MOST_ROWS, HEADING_ROWS = 22, 2
"""What fits a page on two lines each, and what a part's heading takes of that."""
COMFORTABLE_NAME = 14
"""A column of names is wrapped to this width before any figure is set on two lines."""
LONGEST_WORD = 14
"""A longer word, such as a model's name, may be broken between lines."""

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "`": r"\textasciigrave{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "±": r"$\pm$",
        STAND_IN_MARK: r"\dag{}",
        BELOW_BEST: r"\ddag{}",
    }
)
_BEYOND_PDFLATEX = re.compile("[^\n -~¡¿À-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭĹ-ľŁ-ňŌ-ťŨ-űŴ-ž–—‘’“”…→]")
"""What pdfLaTeX can't set in its default font encoding."""


def latex(sheet: Sheet, wide: bool = False) -> str:
    """A float for each grid, with its own caption and notes, after a comment on what they need.

    Args:
        sheet: What to print.
        wide: Whether the floats may span both columns of the page.
    """
    environment, room = ("table*", PAGE_WIDTH) if wide else ("table", COLUMN_WIDTH)
    floats = [own for grid in sheet.grids for own in _floats(_without_constants(grid), room)]
    lines = []
    for number, (title, tabulars, notes) in enumerate(floats, 1):
        caption = f"{sheet.title}. {sheet.caption if number == 1 else ''} {title}."
        lines += [
            rf"\begin{{{environment}}}[htbp]",
            r"\centering",
            rf"\caption{{{_text(caption)}}}",
            rf"\label{{tab:{re.sub(r'[^A-Za-z0-9]+', '-', sheet.name)}-{number}}}",
            rf"\smallskip\small\setlength{{\tabcolsep}}{{{GAP / 4}em}}",
            *tabulars,
        ]
        if notes:
            lines.append(rf"\parbox{{\linewidth}}{{\raggedright {_text(' '.join(notes))}}}")
        lines.append(rf"\end{{{environment}}}")
    needs = [r"% Needs \usepackage{booktabs}."]
    if unset := " ".join(dict.fromkeys(_BEYOND_PDFLATEX.findall("".join(lines)))):
        needs.append(
            rf"% Needs XeLaTeX or LuaLaTeX, \usepackage{{fontspec}} and a font that has: {unset}"
        )
    return "\n".join([*needs, *lines]) + "\n"


def _floats(grid: Grid, room: float) -> Iterator[tuple[str, list[str], Sequence[str]]]:
    """The title, tabulars and notes of each float that a grid needs. The last has the notes."""
    rows = range(len(grid.rows))
    tabulars = [
        "\n".join(_tabular(grid, rows[start : start + MOST_ROWS], figures, room))
        for start in rows[::MOST_ROWS]
        for figures in _parts(grid, room)
    ]
    most = max(MOST_ROWS // (len(rows) + HEADING_ROWS), 1)
    for start in range(0, len(tabulars), most):
        notes = grid.notes if start + most >= len(tabulars) else ()
        yield grid.title + (" (continued)" if start else ""), tabulars[start : start + most], notes


def _text(text: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    escaped = unicodedata.normalize("NFC", " ".join(words)).translate(_ESCAPES)
    return re.sub("-(?=-)", "-{}", escaped)


def _width(text: str) -> float:
    """An estimate for Computer Modern, which is wider than the Times of most proceedings."""
    wide, narrow = (len(re.findall(kind, text)) for kind in ("[A-Zmw+±<=%&]", r"[ .,:()\[\]filt]"))
    return len(text) + 0.55 * wide - 0.3 * narrow


def _name(text: str) -> str:
    words = (wrap(word, LONGEST_WORD) for word in text.split())
    return " ".join(r"\allowbreak{}".join(map(_text, pieces)) for pieces in words)


def _without_constants(grid: Grid) -> Grid:
    """Move a column of text that is the same in every row to the title."""
    for column in range(1, grid.text_columns if len(grid.rows) > 1 else 0):
        if len({row[column] for row in grid.rows}) == 1:
            header, spans, *rows = (
                [*own[:column], *own[column + 1 :]] for own in (grid.header, grid.spans, *grid.rows)
            )
            title = f"{grid.title}. {grid.header[column]}: {grid.rows[0][column]}"
            narrower = replace(grid, header=header, spans=spans, rows=rows)
            return replace(narrower, title=title, text_columns=grid.text_columns - 1)
    return grid


def _name_widths(grid: Grid, most: float) -> dict[int, float]:
    """The columns of names, each wrapped to this width or to its longest word."""
    widths = {}
    for column in range(grid.grouped, grid.text_columns):
        cells = [row[column] for row in (grid.header, *grid.rows)]
        words = (own for cell in cells for word in cell.split() for own in wrap(word, LONGEST_WORD))
        widths[column] = max(*map(_width, words), min(most, max(map(_width, cells))), 0) + 0.3
    return widths


def _figure_lines(cell: str, stacked: bool) -> list[str]:
    return re.split(r" (?=[\[(]|to )", cell) if stacked else [cell]


def _figure_width(grid: Grid, column: int, stacked: bool) -> float:
    lines = [line for row in grid.rows for line in _figure_lines(row[column], stacked)]
    is_bold = any(isinstance(row[column], Best) for row in grid.rows)
    return max(
        [*(_width(line) + is_bold for line in lines), *map(_width, grid.header[column].split())]
    )


def _spare(grid: Grid, figures: Sequence[int], room: float, most: float, stacked: bool) -> float:
    widths = [*_name_widths(grid, most).values()]
    widths += [_figure_width(grid, column, stacked) for column in figures]
    return room - sum(widths) - GAP * (len(widths) - 1)


def _parts(grid: Grid, room: float) -> list[list[int]]:
    """The columns of figures, in parts that fit. Columns under one heading stay together."""
    parts: list[list[int]] = [[]]
    figures = range(grid.text_columns, len(grid.header))
    for _, group in groupby(figures, lambda column: grid.spans[column] if grid.spans else column):
        unit = list(group)
        if parts[-1] and _spare(grid, parts[-1] + unit, room, 0, stacked=True) < 0:
            parts.append([])
        parts[-1] += unit
    return parts


def _tabular(grid: Grid, rows: range, figures: Sequence[int], room: float) -> Iterator[str]:
    stacked = _spare(grid, figures, room, COMFORTABLE_NAME, stacked=False) < 0
    fitting = (most for most in range(int(room)) if _spare(grid, figures, room, most, stacked) >= 0)
    names = _name_widths(grid, max(fitting, default=0))

    def line(cells: Sequence[str], shown: Sequence[Sequence[str]]) -> str:
        texts = [rf"\raggedright {_name(cells[column])}" for column in names]
        return " & ".join([*texts, *map(_stack, shown)]) + r" \tabularnewline"

    formats = "".join(rf"p{{{width / room:.3f}\linewidth}}" for width in names.values())
    formats += "r" * len(figures)
    yield rf"\begin{{tabular*}}{{\linewidth}}{{@{{\extracolsep{{\fill}}}}{formats}@{{}}}}"
    yield r"\toprule"
    if grid.spans:
        yield from _spans([grid.spans[column] for column in figures], len(names))
    widths = {column: int(_figure_width(grid, column, stacked)) for column in figures}
    headings = (
        wrap(grid.header[column], max(width, 1), break_long_words=False)
        for column, width in widths.items()
    )
    yield line(grid.header, [list(map(_text, own)) for own in headings])
    for at, row in enumerate(grid.rows[rows.start : rows.stop], rows.start):
        starts_group = grid.grouped and (at == rows.start or row[0] != grid.rows[at - 1][0])
        if at == rows.start or starts_group:
            yield r"\midrule"
        if starts_group:
            # The box has no width, or TeX would give all the spare room to the last column.
            name = _text(f"{grid.header[0]}: {row[0]}")
            box = rf"\parbox[t]{{{room / 2}em}}{{\raggedright\emph{{{name}}}\strut}}"
            yield rf"\makebox[0pt][l]{{{box}}} \tabularnewline"
        yield line(row, [_figure(row[own], stacked) for own in figures])
    yield r"\bottomrule"
    yield r"\end{tabular*}"
    yield r"\par\smallskip"


def _spans(spans: Sequence[str], skipped: int) -> Iterator[str]:
    cells, rules, start = [""] * skipped, [], skipped + 1
    for name, group in groupby(spans):
        count = len(list(group))
        cells.append(rf"\multicolumn{{{count}}}{{c}}{{{_text(name)}}}")
        rules.append(rf"\cmidrule{{{start}-{start + count - 1}}}" if name else "")
        start += count
    yield " & ".join(cells) + r" \tabularnewline"
    yield "".join(rules)


def _figure(cell: str, stacked: bool) -> list[str]:
    first, *others = _figure_lines(cell, stacked)
    head, space, tail = first.partition(" ")
    number = head.rstrip(ABOVE_BASELINE + BELOW_BEST)
    text, marks = re.sub(r"^-(?=\d)", "$-$", _text(number)), _text(head.removeprefix(number))
    text = rf"\textbf{{{text}}}" if isinstance(cell, Best) else text
    text += rf"\textsuperscript{{{marks}}}" if marks else ""
    return [text + space + _text(tail), *map(_text, others)]


def _stack(lines: Sequence[str]) -> str:
    if len(lines) < 2:
        return "".join(lines)
    return r"\begin{tabular}[t]{@{}r@{}}" + r"\\".join(lines) + r"\end{tabular}"
