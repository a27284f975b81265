"""How `xentail sync` does on seeded edits to FastAPI's English pages, with `--since` and without.

    python benchmarks/sync_edits.py SITE [LANGUAGE]

SITE holds a folder for each language, as `docs/*/docs` of FastAPI's repository do.
"""

import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measuring import measure
from page import write_block
from seeded_edits import COSMETIC, MEANING, REWORDED, Kind, edited, places

EDITS = 15
RUNS = 3


class Case(NamedTuple):
    kind: Kind
    original: str
    earlier: str
    source: str
    translation: str


def cases(site: Path, language: str, seed: int = 0) -> Iterator[Case]:
    """Each has one edit. A kind with few places in the pages has fewer than `EDITS`."""
    names = sorted(path.relative_to(site / "en") for path in (site / "en").rglob("*.md"))
    pages = {
        name: [(site / code / name).read_text(encoding="utf-8") for code in ("en", language)]
        for name in names
    }
    for kind in (*MEANING, *COSMETIC, *REWORDED):
        random = Random(f"{seed} {kind.name}")
        found = [(name, *place) for name in names for place in places(kind, pages[name][0])]
        for name, number, match in random.sample(found, min(EDITS, len(found))):
            page, translation = pages[name]
            versions = page, edited(kind, page, number, match, random)
            yield Case(kind, page, *(versions[::-1] if kind.is_undone else versions), translation)


def outcomes(edits: list[Case], language: str, with_model: bool) -> Iterator[tuple[Case, str, str]]:
    """For each edit and mode: `fails` the check, is only `shown`, or is `silent`."""
    from xentail.documents import Document
    from xentail.sync.comparison import Comparer
    from xentail.sync.findings import DEFAULT_KINDS
    from xentail.sync.meaning import Reader

    comparer = Comparer(Reader.neural() if with_model else None)
    parse = cache(lambda text, code: Document.parse(text, suffix=".md", language=code))

    @cache
    def found(source: str, translation: str, earlier: str | None = None) -> Counter:
        b = parse(translation, language)
        then = (parse(earlier, "en"), b) if earlier else None
        a = parse(source, "en")
        findings = comparer.compare(a, b, earlier=then, hints=("en", language)).findings
        return Counter(
            (finding.sure and finding.kind in DEFAULT_KINDS, finding.kind, finding.spans[1])
            for finding in findings
        )

    for case in edits:
        modes = {
            "whole": found(case.source, case.translation) - found(case.earlier, case.translation),
            "since": found(case.source, case.translation, case.earlier),
        }
        for mode, new in modes.items():
            fails = any(is_failure for is_failure, _, _ in new)
            yield case, mode, "fails" if fails else "shown" if new else "silent"


def seconds(site: Path, language: str) -> dict[str, float]:
    """The least CPU time of the whole command on all the pages, unedited."""
    with TemporaryDirectory() as folder:
        a, b = (shutil.copytree(site / code, Path(folder, code)) for code in ("en", language))
        author = "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org"
        for command in (("init",), ("add", "."), (*author, "commit", "--message", "Pages")):
            subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
        return {
            option: min(
                measure(sys.executable, "-m", "xentail", "sync", a, b, *option.split()).cpu_seconds
                for _ in range(RUNS)
            )
            for option in ("--no-model", "--since auto")
        }


def main(folder: str, language: str = "es") -> None:
    site = Path(folder)
    times = seconds(site, language)
    edits = list(cases(site, language))
    counts = Counter(
        (case.kind.name, mode, with_model, outcome)
        for with_model in (False, True)
        for case, mode, outcome in outcomes(edits, language, with_model)
    )

    def row(title: str, kinds: tuple[Kind, ...]) -> str:
        cells = [title, str(sum(case.kind in kinds for case in edits))]
        for mode in ("since", "whole"):
            for with_model in (True, False):
                fails, shown = (
                    sum(counts[kind.name, mode, with_model, outcome] for kind in kinds)
                    for outcome in ("fails", "shown")
                )
                cells.append(f"{fails} (+{shown})" if shown else str(fails))
        return f"| {' | '.join(cells)} |"

    table = [
        "| edit | edits | `--since` | `--since --no-model` | whole files | `--no-model` |",
        "| --- | ---: | ---: | ---: | ---: | ---: |",
        *(row(kind.name, (kind,)) for kind in MEANING),
        row("**all that should fail**", MEANING),
        *(row(kind.name, (kind,)) for kind in COSMETIC),
        row("**all cosmetic**", COSMETIC),
        *(row(kind.name, (kind,)) for kind in REWORDED),
    ]
    pages = len(list((site / "en").rglob("*.md")))
    text = (
        f"## Edits to a site's source\n\nEach edit is made by a seeded rule to one of {pages} "
        f"English pages of FastAPI's manual, whose translation (`{language}`) is left as it was. "
        "A cell counts the edits that bring a new finding that fails `--check`, and in brackets "
        "those that bring only another finding. The rules were written together with `sync`, so "
        f"real edits may be harder. On the {pages} unedited pages the whole command takes "
        + " and ".join(f"{cpu:.1f} CPU seconds with `{option}`" for option, cpu in times.items())
        + f" (least of {RUNS} runs). Measured by `python benchmarks/sync_edits.py SITE {language}`."
    )
    write_block("sync-edits", "\n".join([text, "", *table]))
    print(text, *table, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
