"""What `xentail sync` reports on translations that are up to date.

    python benchmarks/sync_alarms.py SITE

SITE holds a folder for each language, as `docs/*/docs` of FastAPI's repository do.
"""

import sys
from collections import Counter
from pathlib import Path

from page import DOCS, write_block

from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.findings import DEFAULT_KINDS
from xentail.sync.meaning import Reader


def tally(comparer: Comparer, site: Path, language: str) -> Counter[str]:
    """Counts over one language's pages. Each finding that fails the check is printed."""
    counts: Counter[str] = Counter()
    for page in sorted((site / "en").rglob("*.md")):
        name = page.relative_to(site / "en")
        texts = {code: (site / code / name).read_text("utf-8") for code in ("en", language)}
        source, translation = (
            Document.parse(text, suffix=".md", language=code) for code, text in texts.items()
        )
        findings = comparer.compare(source, translation).findings
        failing = [own for own in findings if own.sure and own.kind in DEFAULT_KINDS]
        for finding in failing:
            sides = zip(texts.values(), finding.spans, strict=True)
            words = [text[slice(*span)] if span else None for text, span in sides]
            print(f"{language}/{name}: {finding.kind}: {words}", flush=True)
        counts.update(
            pages=1,
            passing=not failing,
            sentences=len(source.sentences),
            failing=len(failing),
            others=len(findings) - len(failing),
        )
    return counts


def main(folder: str) -> None:
    site, comparer = Path(folder), Comparer(Reader.neural())
    rows = [
        "| language | pages that pass | findings that fail | other findings, in 100 sentences |",
        "| --- | ---: | ---: | ---: |",
    ]
    for language in sorted(path.name for path in site.iterdir() if path.is_dir()):
        if language != "en":
            counts = tally(comparer, site, language)
            rows.append(
                f"| {language} | {counts['passing']} of {counts['pages']} | {counts['failing']} "
                f"| {100 * counts['others'] / counts['sentences']:.1f} |"
            )
            print(rows[-1], flush=True)
    write_block("alarms", "\n".join(rows), DOCS / "meaning.md")


if __name__ == "__main__":
    main(*sys.argv[1:])
