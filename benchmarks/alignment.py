"""Our aligner and extractor beside eflomal.

`python benchmarks/alignment.py [italian] [spanish] [workers]`; with no argument, all three. It
fetches its data and needs the `bench` extra. `spanish` takes about six CPU minutes, and the
others about two each. `workers` measures wall time, so it needs an idle machine.
"""

import sys
from collections.abc import Iterable
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import Usage, compile_kernels, measure, program
from page import write_block
from parallel_text import (
    SPANISH_PAIRS,
    LinkCounts,
    Pair,
    fetched,
    gold,
    italian_text,
    lead_interval,
    link_counts,
    spanish_text,
    write_corpus,
)

from xentail.io.files import file_digest

DEFAULTS = "`xentail align`"
OPTIONS = {
    DEFAULTS: "",
    "`--hmm-rounds 1`, the faster preset": "--hmm-rounds 1",
    "`--no-attach`": "--no-attach",
    "`--decoding viterbi`, **as in the pipeline**": "--decoding viterbi",
    "`--separate --decoding viterbi`, the paper's procedure": "--separate --decoding viterbi",
}
TIMED_RUNS = 3


def xentail(*arguments: object) -> Usage:
    return measure(program("xentail"), *arguments)


def eflomal(texts: tuple[Path, Path], links: Path) -> Usage:
    """The time is eflomal's alone, without the symmetrisation that it needs."""
    forward, reverse = links.with_suffix(".forward"), links.with_suffix(".reverse")
    files = "-s", texts[0], "-t", texts[1], "-f", forward, "-r", reverse
    usage = measure(program("eflomal-align"), *files, "--source-prefix", 5, "--target-prefix", 5)
    xentail("symmetrize", forward, reverse, "-o", links)
    return usage


def comparison(data: Path, text: Iterable[Pair], splits: list[str], folder: Path) -> list[str]:
    """The lines of a table of each aligner, scored on the last of XL-WA's files `splits`."""
    pairs = [[pair for pair, _ in gold(data, split)] for split in splits]
    texts = write_corpus(chain(text, *pairs), folder)
    wanted = [links for _, links in gold(data, splits[-1])]
    peer = f"eflomal {version('eflomal')}, 5-character prefixes"
    usages = {peer: eflomal(texts, folder / "eflomal")}
    counts = {peer: link_counts(folder / "eflomal", wanted)}
    for title, options in OPTIONS.items():
        links = folder / "links"
        usages[title] = xentail("align", *texts, "-o", links, "--workers", 1, *options.split())
        counts[title] = link_counts(links, wanted)

    def row(title: str) -> str:
        usage = usages[title]
        cells = [
            *(f"{score:.1f}" for score in LinkCounts.total(counts[title]).scores),
            f"{usage.cpu_seconds:.1f}",
            f"{usage.cpu_seconds / usages[peer].cpu_seconds:.0%}",
            f"{usage.peak_megabytes:.0f}",
        ]
        return f"| {title} | {' | '.join(cells)} |"

    ours, theirs = (LinkCounts.total(counts[title]).scores[2] for title in (DEFAULTS, peer))
    low, high = lead_interval(counts[DEFAULTS], counts[peer])
    return [
        "| command | precision | recall | AER | CPU s | of eflomal's | peak MB |",
        "| --- | ---: | ---: | ---: | ---: | ---: | ---: |",
        *map(row, usages),
        "",
        f"With its defaults, `xentail align` leads eflomal by {theirs - ours:.1f} points (95% "
        f"interval {low:.1f} to {high:.1f}).",
    ]


def spanish(folder: Path) -> None:
    data = fetched("news-commentary", "xl-wa")
    lines = comparison(data, spanish_text(data), ["dev", "test"], folder)
    inputs = (folder / name for name in ("corpus.source", "corpus.target", "eflomal"))
    usage = xentail("phrases", *inputs, "-o", folder / "table", "--workers", 1)
    with (folder / "table").open("rb") as table:
        entries = sum(1 for _ in table)
    introduction = (
        f"The text is the first {SPANISH_PAIRS:,} News Commentary pairs with 1 to 80 tokens a side "
        "and a length ratio within 2, then XL-WA's 350 pairs. Scores are on its 245 test pairs. "
        "The model's constants were chosen on its 105 development pairs."
    )
    phrases = (
        f"On eflomal's links, `xentail phrases` writes {entries:,} entries of up to 5 words in "
        f"{usage.cpu_seconds:.0f} CPU s and {usage.peak_megabytes:.0f} MB."
    )
    write_block("spanish", "\n".join([introduction, "", *lines, phrases]))


def italian(folder: Path) -> None:
    data = fetched("mixed-it", "ntrex", "ntrex-languages", "xl-wa-it")
    text = list(italian_text(data))
    introduction = (
        f"The text is the {len(text):,} pairs of `mixed-it` and NTREX, mostly short Tatoeba "
        "sentences, then XL-WA's 103 development pairs. Scores are on those, since the catalogue "
        "lacks the test pairs. No constant was fitted to them, but the rule for which side is the "
        "wordier and the rule for elisions were chosen after reading the errors on them."
    )
    lines = comparison(data, text, ["it.dev"], folder)
    write_block("italian", "\n".join([introduction, "", *lines]))


def workers(folder: Path) -> None:
    texts = write_corpus(spanish_text(fetched("news-commentary")), folder)
    outputs = {count: folder / f"links-{count}" for count in (1, 2)}
    runs = [
        [
            xentail("align", *texts, "-o", links, "--workers", count).wall_seconds
            for count, links in outputs.items()
        ]
        for _ in range(TIMED_RUNS)
    ]
    if file_digest(outputs[1]) != file_digest(outputs[2]):
        raise SystemExit("one worker and two gave different links")
    one, two = (median(times) for times in zip(*runs, strict=True))
    write_block(
        "alignment",
        f"On {SPANISH_PAIRS:,} News Commentary pairs, `xentail align` takes {one:.1f} s with one "
        f"worker and {two:.1f} s with two (median of {TIMED_RUNS} runs of "
        "`python benchmarks/alignment.py workers`).",
    )


def main() -> None:
    benchmarks = {benchmark.__name__: benchmark for benchmark in (italian, spanish, workers)}
    names = sys.argv[1:] or list(benchmarks)
    if not set(names) <= set(benchmarks):
        raise SystemExit(__doc__)
    compile_kernels()
    for name in names:
        with TemporaryDirectory() as folder:
            benchmarks[name](Path(folder))


if __name__ == "__main__":
    main()
