"""Sheets as Markdown, as LaTeX, and as one self-contained HTML page."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from xentail.lab.report.sheets import STAND_IN_MARK, Grid, Sheet
from xentail.lab.training.results import Result

_MARKDOWN_SPECIAL = re.compile(r"[\\`*|$]|<(?![\d .])|&(?=#?\w+;)|\](?=[(\[:])|\b_|_\b")
_LATEX = str.maketrans(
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
        STAND_IN_MARK: r"\dag{}",
    }
)


def _markdown_text(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))


def _latex_text(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)


def markdown(sheet: Sheet) -> str:
    """A sheet as a Markdown page, in which the sheet's own text is never read as markup."""
    parts = [f"# {_markdown_text(sheet.title)}", _markdown_text(sheet.caption)]
    for grid in sheet.grids:
        parts += [f"## {_markdown_text(grid.title)}", _markdown_grid(grid)]
    parts.append("\n".join(f"- {_markdown_text(note)}" for note in sheet.notes))
    return "\n\n".join(filter(None, parts)) + "\n"


def _markdown_grid(grid: Grid) -> str:
    header, *rows = ([_markdown_text(cell) for cell in row] for row in (grid.header, *grid.rows))
    widths = [max(3, *map(len, column)) for column in zip(header, *rows, strict=True)]
    pads = [str.ljust if n < grid.text_columns else str.rjust for n in range(len(header))]
    rule = [
        pad("-" if pad is str.ljust else ":", w, "-") for pad, w in zip(pads, widths, strict=True)
    ]

    def line(cells: Iterable[str]) -> str:
        padded = (pad(cell, width) for pad, cell, width in zip(pads, cells, widths, strict=True))
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, [header, rule, *rows]))


def latex(sheet: Sheet) -> str:
    """A float for each grid, so that a long table can break between them."""
    lines = [r"% Needs \usepackage{booktabs,adjustbox}."]
    for number, grid in enumerate(sheet.grids, 1):
        caption = f"{sheet.title}. {sheet.caption if number == 1 else ''} {grid.title}."
        alignment = ("l" * grid.text_columns).ljust(len(grid.header), "r")
        header, *rows = (
            " & ".join(map(_latex_text, row)) + r" \\" for row in (grid.header, *grid.rows)
        )
        lines += [
            r"\begin{table*}[htbp]",
            r"\centering",
            rf"\caption{{{_latex_text(caption)}}}",
            rf"\label{{tab:{re.sub(r'[^A-Za-z0-9]+', '-', sheet.name)}-{number}}}",
            r"\begin{adjustbox}{max width=\linewidth}",
            rf"\begin{{tabular}}{{{alignment}}}",
            *(r"\toprule", header, r"\midrule", *rows, r"\bottomrule"),
            r"\end{tabular}",
            r"\end{adjustbox}",
        ]
        if number == len(sheet.grids):
            notes = _latex_text(" ".join(sheet.notes))
            lines.append(rf"\par\smallskip\parbox{{\linewidth}}{{\footnotesize {notes}}}")
        lines.append(r"\end{table*}")
    return "\n".join(lines) + "\n"


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("xentail.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def index_page(
    profile: str,
    sheets: Sequence[Sheet],
    matrices: Mapping[str, Sequence[Result]],
    pictures: Mapping[str, str],
) -> str:
    """`matrices` are the systems whose confusion is shown under each sheet; pictures are SVG."""
    images = {title: b64encode(svg.encode()).decode() for title, svg in pictures.items()}
    template = _templates().get_template("index.html")
    return template.render(profile=profile, sheets=sheets, matrices=matrices, images=images)


def confusion_page(row: Result) -> str:
    return _templates().get_template("confusion.html").render(row=row)
