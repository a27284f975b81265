"""Time, memory and disk as the corpus grows: `python benchmarks/scale.py`.

It fetches its data, and takes about 15 CPU minutes and 15 GB of temporary files.
"""

import json
import math
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from measuring import Usage, compile_kernels, measure, program
from page import write_block
from parallel_text import Pair, clean_pairs, fetched, write_corpus

SIZES = 33_000, 330_000, 2_000_000
WORKERS = 2
RARER_THAN = 100

WMT = Path(__file__).parent.parent / "pipelines" / "wmt" / "params.yaml"
# What the projection assumes, and doesn't measure.
WMT_PAIRS = 13_000_000
WMT_ARCHIVE_BYTES = 3.1e9
ANNOTATION_SECONDS_A_PAIR = 3.4 * 60 / 60_000
PREPARATION_SHARE = 0.25
ALIGNED_CORPORA, LEVELS = 2, 4

EXTRACT = f"""
import sys
from pathlib import Path
from xentail.io.parallel import executor
from xentail.phrases.building import build_table
from xentail.phrases.settings import ExtractSettings
with executor({WORKERS}) as pool:
    build_table(*map(Path, sys.argv[1:]), ExtractSettings(), pool=pool)
"""


class Step(NamedTuple):
    usage: Usage
    entries: int
    output_bytes: int
    peak_bytes: int


class Run(NamedTuple):
    pairs: int
    text_bytes: int
    align: Step
    extract: Step


def growing_corpus(data: Path) -> Iterator[Pair]:
    """The real text, then copy after copy in which rarer words get a new first letter."""

    def real() -> Iterator[Pair]:
        return chain(clean_pairs(data, "news-commentary"), clean_pairs(data, "europarl"))

    counts: Counter[str] = Counter()
    for source, target in real():
        counts.update(source + target)
        yield source, target
    common = {word for word, times in counts.items() if times >= RARER_THAN}
    for letter in map(chr, count(ord("α"))):
        for pair in real():
            source, target = ([w if w in common else letter + w for w in side] for side in pair)
            yield source, target


def size_of(folder: Path) -> int:
    """Of a folder whose files come and go."""
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                total += Path(parent, name).stat().st_size
    return total


def step(stored: Path, *command: object) -> Step:
    """Run a command that works in the parent of `stored`, watching how much it keeps there."""
    peak = 0
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(measure, *command)
        while not running.done():
            wait([running], timeout=1)
            peak = max(peak, size_of(stored.parent))
    entries = json.loads((stored / "manifest.json").read_bytes())["entries"]
    return Step(running.result(), entries, size_of(stored.parent), peak)


def run(data: Path, pairs: int) -> Run:
    with TemporaryDirectory() as name:
        folder = Path(name)
        texts = write_corpus(islice(growing_corpus(data), pairs), folder)
        text_bytes = size_of(folder)
        links, model, table = (folder / it for it in ("a/links", "a/model", "b/table"))
        options = "-o", links, "--save", model, "--decoding", "viterbi", "--workers", WORKERS
        aligned = step(model, program("xentail"), "align", *texts, *options)
        extracted = step(table, sys.executable, "-c", EXTRACT, *texts, links, table)
    return Run(pairs, text_bytes, aligned, extracted)


def measured(runs: list[Run]) -> list[str]:
    return [
        f"`python benchmarks/scale.py` runs each step once, on {WORKERS} threads, with the "
        "pipeline's settings. The text is News Commentary and Europarl, then copies of it with the "
        "rare words renamed, so that the tables keep growing.",
        "",
        "| pairs | step | CPU s | peak memory, MB | peak disk, MB | word or phrase pairs stored |",
        "| ---: | --- | ---: | ---: | ---: | ---: |",
        *(
            f"| {run.pairs:,} | {name} | {it.usage.cpu_seconds:.0f} | "
            f"{it.usage.peak_megabytes:,.0f} | {it.peak_bytes / 1e6:,.0f} | {it.entries:,} |"
            for run in runs
            for name, it in (("align", run.align), ("extract", run.extract))
        ),
    ]


def projected(runs: list[Run]) -> list[str]:
    """Entries grow as they do on the mostly real text of the first two runs (Heaps' law)."""
    small, middle, large = runs
    variants = yaml.safe_load(WMT.read_bytes())["variants"].values()
    sizes = [WMT_PAIRS * variant.get("fraction", 1) for variant in variants]
    growth = WMT_PAIRS / large.pairs

    def cost(pick: Callable[[Run], Step], times: int, grows_with_text: bool) -> tuple[float, ...]:
        """CPU seconds, peak megabytes, bytes that are kept, and bytes of scratch files."""
        first, second, last = map(pick, runs)
        power = math.log(second.entries / first.entries, middle.pairs / small.pairs)
        entries = [second.entries * (size / middle.pairs) ** power for size in sizes]
        extra = max(0, last.usage.peak_megabytes - second.usage.peak_megabytes)
        more = (max(entries) - last.entries) / (last.entries - second.entries)
        share = sum(sizes) / large.pairs if grows_with_text else sum(entries) / last.entries
        return (
            times * last.usage.cpu_seconds * sum(sizes) / large.pairs,
            last.usage.peak_megabytes + extra * max(0, more),
            times * last.output_bytes * share,
            last.peak_bytes * growth,
        )

    text = large.text_bytes * growth
    annotating = WMT_PAIRS * ANNOTATION_SECONDS_A_PAIR * (1 + PREPARATION_SHARE)
    seconds, memory, kept, scratch = zip(
        # The text is unpacked, prepared, and then annotated at each level.
        (annotating, 0, WMT_ARCHIVE_BYTES + (2 + LEVELS) * text, LEVELS * text),
        cost(lambda run: run.align, ALIGNED_CORPORA, grows_with_text=True),
        cost(lambda run: run.extract, LEVELS, grows_with_text=False),
        strict=True,
    )
    # DVC keeps a copy of each output.
    disk = 2 * sum(kept) + max(scratch)
    return [
        f"Projected to the `wmt` profile's {WMT_PAIRS / 1e6:.0f} million pairs and {len(sizes)} "
        f"variants, the corpus stages take about {sum(seconds) / 3600:.0f} CPU hours, "
        f"{max(memory) / 1e3:.0f} GB of memory and {disk / 1e9:.0f} GB of disk. Time is taken to "
        "grow with the pairs, and entries as they do between the first two sizes."
    ]


def main() -> None:
    data = fetched("news-commentary", "europarl")
    compile_kernels()
    runs = []
    for pairs in SIZES:
        runs.append(run(data, pairs))
        print(runs[-1], flush=True)
    write_block("scale", "\n".join([*measured(runs), "", *projected(runs)]))


if __name__ == "__main__":
    main()
