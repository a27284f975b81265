"""The report as one self-contained HTML page."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from xentail.lab.experiments.comparison import Scored
from xentail.lab.experiments.sheets import Sheet


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("xentail.lab.experiments"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def index_page(
    profile: str,
    sheets: Sequence[Sheet],
    matrices: Mapping[str, Sequence[Scored]],
    pictures: Mapping[str, str],
) -> str:
    """`matrices` are the systems whose confusion is shown under each sheet; pictures are SVG."""
    images = {title: b64encode(svg.encode()).decode() for title, svg in pictures.items()}
    template = _templates().get_template("index.html")
    return template.render(profile=profile, sheets=sheets, matrices=matrices, images=images)


def confusion_page(row: Scored) -> str:
    return _templates().get_template("confusion.html").render(row=row)
