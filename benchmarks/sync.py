"""Times `xentail sync` on NTREX: `python benchmarks/sync.py [PROFILE]`.

Run it in a workspace in which that profile's pipeline has run.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from page import write_block

from xentail.io.decoding import read_lines
from xentail.lab.stages.sync_tables import COVERAGE_MODEL, NTREX
from xentail.lab.workspace.layout import Workspace

SIZES = (200, 1997)
EVERY = 20


def measure(sides: list[list[str]], lines: int, options: list[str | Path]) -> tuple[float, float]:
    """The seconds and peak megabytes of the whole command, with its HTML and JSON."""
    with TemporaryDirectory() as folder:
        for side, name in enumerate(("a.txt", "b.txt")):
            kept = [it for at, it in enumerate(sides[side][:lines]) if at % EVERY != 5 + 10 * side]
            Path(folder, name).write_text("\n\n".join(kept), encoding="utf-8")
        command = [Path(sys.executable).with_name("xentail"), "sync", "a.txt", "b.txt", *options]
        start = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--html", "out.html", "--json", "out.json"],
            cwd=folder,
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("xentail sync failed")
        return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(profile: str = "paper") -> None:
    workspace = Workspace.find(profile)
    sides = [list(read_lines(workspace.file(name))) for name in NTREX]
    models = {"neural": [], "coverage": ["--model", workspace.models / COVERAGE_MODEL]}
    rows = []
    for name, options in models.items():
        for lines in SIZES:
            seconds, megabytes = measure(sides, lines, options)
            rows.append(f"| {name} | {lines:,} | {seconds:.0f} | {megabytes:,.0f} |")
    text = [
        "## Comparing two documents",
        "",
        f"The first lines of NTREX in Spanish and English, with one in {EVERY} deleted from each "
        f"side. Each time is one run of the whole `xentail sync` command on {os.cpu_count()} "
        "cores, loading the models and writing HTML and JSON; no score is cached. Measured by "
        f"`python benchmarks/sync.py {profile}`.",
        "",
        "| model | lines a side | seconds | peak MB |",
        "| --- | ---: | ---: | ---: |",
        *rows,
    ]
    write_block("sync", "\n".join(text))
    print(*rows, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
