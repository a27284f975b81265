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
from itertools import groupby, islice
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measuring import measure
from page import write_block
from seeded_edits import COSMETIC, MEANING, REWORDED, Kind, edited, places

EDITS = 15
FEW = 5
"""Of each kind, for the model on whole files, which is the slowest."""
RUNS = 3
COMMITS = 20


class Case(NamedTuple):
    kind: Kind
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
            yield Case(kind, *(versions[::-1] if kind.is_undone else versions), translation)


def outcomes(edits: list[Case], language: str, since: bool, with_model: bool) -> Iterator[str]:
    """For each edit: it `fails` the check, is only `shown`, or is `silent`."""
    from xentail.documents import Document
    from xentail.sync.comparison import Comparer
    from xentail.sync.findings import DEFAULT_KINDS
    from xentail.sync.meaning import Reader

    comparer = Comparer(Reader.neural() if with_model else None)

    @cache
    def found(source: str, translation: str, earlier: str | None = None) -> Counter:
        a, b = parsed(source, "en"), parsed(translation, language)
        comparison = comparer.compare(a, b, earlier=(parsed(earlier, "en"), b) if earlier else None)
        return Counter(
            (finding.sure and finding.kind in DEFAULT_KINDS, finding.kind, finding.spans[1])
            for finding in comparison.findings
        )

    parsed = cache(lambda text, code: Document.parse(text, suffix=".md", language=code))
    for case in edits:
        if since:
            new = found(case.source, case.translation, case.earlier)
        else:
            new = found(case.source, case.translation) - found(case.earlier, case.translation)
        yield "fails" if any(fails for fails, _, _ in new) else "shown" if new else "silent"


def edit_both(source: Path, translation: Path, random: Random) -> None:
    """Add a word to a sentence and another to its translation, where their lines correspond."""
    pages = [path.read_text(encoding="utf-8").split("\n") for path in (source, translation)]
    prose = [
        number
        for number, lines in enumerate(zip(*pages, strict=False))
        if all(line[:1].isalpha() and line.endswith(".") for line in lines)
    ]
    if prose and len(pages[0]) == len(pages[1]):
        number = random.choice(prose)
        for path, lines in zip((source, translation), pages, strict=True):
            lines[number] = f"{lines[number][:-1]} {''.join(random.sample(ascii_lowercase, 7))}."
            path.write_text("\n".join(lines), encoding="utf-8")


def seconds(site: Path, language: str) -> dict[str, float]:
    """The least CPU time of the whole command on all the pages, after commits that edit each."""
    with TemporaryDirectory() as folder:
        a, b = (shutil.copytree(site / code, Path(folder, code)) for code in ("en", language))
        author = "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org"
        random = Random(0)
        for number in range(COMMITS + 1):
            for page in sorted(a.rglob("*.md")) if number else ():
                edit_both(page, b / page.relative_to(a), random)
            for command in (("init",), ("add", "."), (*author, "commit", "--message", "Pages")):
                subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
        return {
            option: min(
                measure(sys.executable, "-m", "xentail", "sync", a, b, *option.split()).cpu_seconds
                for _ in range(RUNS)
            )
            for option in ("--no-model", "--since auto --no-model")
        }


def main(folder: str, language: str = "es") -> None:
    site = Path(folder)
    times = seconds(site, language)
    edits = list(cases(site, language))
    few = [case for _, same in groupby(edits, lambda case: case.kind) for case in islice(same, FEW)]
    columns = []
    for since, with_model in ((True, True), (True, False), (False, True), (False, False)):
        own = few if with_model and not since else edits
        kinds = (case.kind for case in own)
        columns.append(list(zip(kinds, outcomes(own, language, since, with_model), strict=True)))

    def row(title: str, kinds: tuple[Kind, ...]) -> str:
        cells = [title]
        for column in columns:
            counts = Counter(outcome for kind, outcome in column if kind in kinds)
            shown = f" (+{counts['shown']})" if counts["shown"] else ""
            cells.append(f"{counts['fails']}{shown} of {counts.total()}")
        return f"| {' | '.join(cells)} |"

    table = [
        "| edit | `--since` | `--since --no-model` | whole files | whole files, `--no-model` |",
        "| --- | ---: | ---: | ---: | ---: |",
        row("all that should fail", MEANING),
        row("all cosmetic", COSMETIC),
        *(row(kind.name, (kind,)) for kind in REWORDED),
    ]
    pages = len(list((site / "en").rglob("*.md")))
    text = (
        f"Each edit is made by a seeded rule to one of {pages} "
        f"English pages of FastAPI's manual, whose translation (`{language}`) is left as it was. "
        "A cell counts the edits that bring a new finding that fails `--check`, and in brackets "
        "those that bring only another finding. `sync` was developed on these pages and with "
        f"these rules, so real edits may be harder. "
        f"After {COMMITS} commits that each edit the pages in both languages, the command takes "
        + " and ".join(f"{cpu:.1f} CPU seconds with `{option}`" for option, cpu in times.items())
        + f" (least of {RUNS} runs). Measured by `python benchmarks/sync_edits.py SITE {language}`."
    )
    write_block("sync-edits", "\n".join([text, "", *table]))
    print(text, *table, *(row(kind.name, (kind,)) for kind in (*MEANING, *COSMETIC)), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
