"""Writes a benchmark's result into its block of a page of the manual."""

from pathlib import Path

from xentail.io.files import write_text

DOCS = Path(__file__).parent.parent / "docs"


def write_block(name: str, markdown: str) -> None:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    [page] = (path for path in DOCS.glob("*.md") if opening in path.read_text(encoding="utf-8"))
    before, _, rest = page.read_text(encoding="utf-8").partition(opening)
    after = rest.partition(closing)[2]
    write_text(page, f"{before}{opening}\n{markdown.strip()}\n{closing}{after}")
