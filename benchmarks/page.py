"""Writes a benchmark's result into its block of the performance page."""

from pathlib import Path

from xentail.io.files import write_text

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"


def write_block(name: str, markdown: str) -> None:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(opening)
    after = rest.partition(closing)[2] or "\n"
    separator = "" if rest else "\n"
    write_text(PAGE, f"{before}{separator}{opening}\n{markdown.strip()}\n{closing}{after}")
