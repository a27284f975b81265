"""Times `xentail sync`, beside another version of it: `python benchmarks/sync.py --help`."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import Usage, measure
from page import write_block

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = [ROOT / f"docs/examples/library.{code}.md" for code in ("es", "en")]
EVERY = 20
"""One line in so many is deleted from each side."""


def news(folder: Path, lines: int) -> list[str]:
    """The first lines of NTREX in Spanish and English, a paragraph each."""
    texts = []
    for side, code in enumerate(("es", "en")):
        own = (folder / f"ntrex.{code}").read_text(encoding="utf-8").splitlines()[:lines]
        texts.append(
            "\n\n".join(line for at, line in enumerate(own) if at % EVERY != 5 + 10 * side)
        )
    return texts


@contextmanager
def cold_start(source: Path, texts: list[str], suffix: str) -> Iterator[list[str]]:
    """The command that compares two texts with the package in `source`, and an empty cache."""
    with TemporaryDirectory() as folder, chdir(folder):
        names = [f"page.{code}{suffix}" for code in ("es", "en")]
        for name, text in zip(names, texts, strict=True):
            Path(name).write_text(text, encoding="utf-8")
        os.environ.update(PYTHONPATH=str(source), XENTAIL_CACHE=str(Path(folder, "cache")))
        outputs = ["--html", "out.html", "--json", "out.json"]
        quietly = ["sh", "-c", 'exec "$@" > /dev/null', "sh"]
        yield [*quietly, sys.executable, "-m", "xentail", "sync", *names, *outputs]


def cells(usage: Usage | None) -> list[str]:
    return [f"{usage.cpu_seconds:.1f}", f"{usage.peak_megabytes:,.0f}"] if usage else ["", ""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ntrex", type=Path, help="the folder that holds ntrex.es and ntrex.en")
    parser.add_argument("--peer", type=Path, help="the src folder of another checkout")
    parser.add_argument("--lines", type=int, nargs="+", default=[20, 200])
    options = parser.parse_args()
    inputs = {"the README's example": ([path.read_text("utf-8") for path in EXAMPLE], ".md")}
    inputs |= {f"{lines:,} lines": (news(options.ntrex, lines), ".txt") for lines in options.lines}
    rows = []
    for name, (texts, suffix) in inputs.items():
        peer = None
        if options.peer:
            with cold_start(options.peer.resolve(), texts, suffix) as command:
                peer = measure(*command)
        with cold_start(ROOT / "src", texts, suffix) as command:
            first, second = measure(*command), measure(*command)
            shutil.rmtree("cache/scores")
            cold = measure(*command)
        row = [name, cells(first)[0], *cells(cold), cells(second)[0], *cells(peer)]
        rows.append(f"| {' | '.join(row)} |")
        print(rows[-1], flush=True)
    text = [
        "CPU seconds of `xentail sync` with the default model, on one thread, writing HTML and "
        "JSON. First use builds the networks; a repeat finds the scores cached. The lines are "
        f"NTREX's first in Spanish and English, with one in {EVERY} deleted from each side. "
        "Measured by `python benchmarks/sync.py NTREX_FOLDER --peer SRC`, with commit 86e3549 as "
        "the peer.",
        "",
        "| input | first use | new text | peak MB | repeat | peer | peak MB |",
        "| --- | ---: | ---: | ---: | ---: | ---: | ---: |",
        *rows,
    ]
    write_block("sync", "\n".join(text))


if __name__ == "__main__":
    main()
