"""Writes a benchmark's result into its block of a page of the manual."""

from pathlib import Path

from xentail.io.files import write_text

DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "performance.md"


def write_block(name: str, markdown: str, page: Path = PAGE) -> None:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(opening)
    after = rest.partition(closing)[2] or "\n"
    separator = "" if rest else "\n"
    write_text(page, f"{before}{separator}{opening}\n{markdown.strip()}\n{closing}{after}")
