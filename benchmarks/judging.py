"""Times the command's start, the default judge, the plain NLI model and the saved models.

`python benchmarks/judging.py [start] [default] [nli] [float32] [systems]`, in a workspace in which
the `paper` profile has run. With no argument it measures all. `nli` takes ten minutes on a CPU.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measuring import measure, program
from page import write_block

import xentail
from xentail import Label, Pair
from xentail.lab.data.sources import read_dataset
from xentail.lab.workspace.layout import Workspace
from xentail.neural.nli import DEFAULT
from xentail.resources.cache import cache_folder

STARTS = 11
NLI_PAIRS, FLOAT32_PAIRS = 150, 16
PAIRS_OF_A_NEURAL_SYSTEM = 64
TURNS, PAIRS_A_TURN = 4, 16
WARM_UP = 8
TEST_SETS = {"clte": "clte-subset-test", "rte": "inferes-test"}
MOST_PAIRS = 500

Labeller = Callable[[Sequence[Pair]], list[Label | None]]


class Timing(NamedTuple):
    pairs_a_second: float
    labels: list[Label | None]


def timed(label: Labeller, pairs: Sequence[Pair], warm_up: int = WARM_UP) -> Timing:
    """The first few pairs only warm up."""
    label(pairs[:warm_up])
    ready = time.perf_counter()
    labels = label(pairs[warm_up:])
    return Timing(len(labels) / (time.perf_counter() - ready), labels)


def by_xentail(judge: xentail.Judge) -> Labeller:
    return lambda pairs: [result.label for _, result in judge.stream(pairs)]


def by_pipeline(**options: str) -> Labeller:
    from transformers import pipeline

    classify = pipeline("text-classification", DEFAULT, **options)

    def entails(texts: list[tuple[str, str]]) -> list[bool]:
        answers = classify([{"text": first, "text_pair": second} for first, second in texts])
        return [answer["label"] == "entailment" for answer in answers]

    def label(pairs: Sequence[Pair]) -> list[Label | None]:
        forward = entails([(pair.t1, pair.t2) for pair in pairs])
        backward = entails([(pair.t2, pair.t1) for pair in pairs])
        return list(map(Label.compose, forward, backward))

    return label


def start(_: Workspace) -> list[str]:
    def seconds() -> float:
        began = time.perf_counter()
        command = [Path(sys.executable).with_name("xentail"), "--help"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    return [
        "## Starting the command",
        "",
        f"`xentail --help` takes {median(seconds() for _ in range(STARTS)):.2f} s, the median of "
        f"{STARTS} runs.",
    ]


def default(workspace: Workspace) -> list[str]:
    """The two take turns, so that other work on the machine slows both alike."""
    pairs = read_dataset(workspace, TEST_SETS["clte"])[: TURNS * PAIRS_A_TURN]
    models = {"the marker": None, f"`--model {DEFAULT}`": DEFAULT}
    peaks = {}
    with TemporaryDirectory() as scratch:
        source, output = Path(scratch, "in.csv"), Path(scratch, "out.csv")
        xentail.write_pairs(source, [Pair(pair.t1, pair.t2) for pair in pairs[:PAIRS_A_TURN]])
        for name, model in models.items():
            options = ["-i", source, "-o", output, *(["--model", model] if model else [])]
            peaks[name] = measure(program("xentail"), "judge", *options).peak_megabytes
    judges = {name: xentail.load(model) for name, model in models.items()}
    seconds = dict.fromkeys(judges, 0.0)
    for judge in judges.values():
        judge.judge("El tren llegó.", "A train arrived late.")
    for turn in range(TURNS):
        for name, judge in judges.items():
            began = time.process_time()
            judge.judge_many(pairs[turn::TURNS])
            seconds[name] += time.process_time() - began
    ours, theirs = seconds.values()
    return [
        "## The default judge",
        "",
        f"{len(pairs)} pairs of the CLTE subset's test set, each in both directions, after "
        f"loading. The two models take turns in one process. The marker is {theirs / ours:.2f} "
        "times as fast as the plain model. Memory is the peak of `xentail judge --input` on "
        f"{PAIRS_A_TURN} of those pairs.",
        "",
        "| model | pairs a CPU second | peak memory, MB |",
        "| --- | ---: | ---: |",
        *(f"| {name} | {len(pairs) / seconds[name]:.1f} | {peaks[name]:.0f} |" for name in judges),
    ]


def nli(workspace: Workspace) -> list[str]:
    pairs = read_dataset(workspace, TEST_SETS["clte"])[: WARM_UP + NLI_PAIRS]
    ours, theirs = timed(by_xentail(xentail.load(DEFAULT)), pairs), timed(by_pipeline(), pairs)
    gold = [pair.label for pair in pairs[WARM_UP:]]

    def share_equal(first: Sequence[object], second: Sequence[object]) -> str:
        return f"{fmean(a == b for a, b in zip(first, second, strict=True)):.1%}"

    timings = {"`xentail.load(NAME)`": ours, "`transformers.pipeline`, at its defaults": theirs}
    return [
        "## A plain NLI model",
        "",
        f"`{DEFAULT}` on {len(gold)} pairs of the CLTE subset's test set, each in both directions, "
        "with no score cached. One run, after loading and a warm-up. xentail is "
        f"{ours.pairs_a_second / theirs.pairs_a_second:.1f} times as fast, and the two give the "
        f"same label to {share_equal(ours.labels, theirs.labels)} of the pairs.",
        "",
        "| through | pairs a second | four-way accuracy |",
        "| --- | ---: | ---: |",
        *(
            f"| {name} | {timing.pairs_a_second:.1f} | {share_equal(timing.labels, gold)} |"
            for name, timing in timings.items()
        ),
    ]


def float32(workspace: Workspace) -> list[str]:
    pairs = read_dataset(workspace, TEST_SETS["clte"])[WARM_UP - 2 : WARM_UP + FLOAT32_PAIRS]
    ours = timed(by_xentail(xentail.load(DEFAULT)), pairs, 2).pairs_a_second
    theirs = timed(by_pipeline(dtype="float32"), pairs, 2).pairs_a_second
    return [
        "### Against the pipeline in float32",
        "",
        "Much of that gap is the pipeline's default of keeping this model's float16 weights, which "
        f'are slow on this CPU. With `dtype="float32"`, on the first {FLOAT32_PAIRS} of those '
        f"pairs, it judges {theirs:.1f} pairs a second, and xentail is {ours / theirs:.1f} times "
        "as fast.",
    ]


def systems(workspace: Workspace) -> list[str]:
    rows = []
    for folder in sorted(path.parent for path in workspace.models.glob("[!.]*/model.json")):
        dataset = TEST_SETS[folder.name.rpartition("-")[2]]
        judge = xentail.load(folder)
        count = PAIRS_OF_A_NEURAL_SYSTEM if judge.nli else MOST_PAIRS
        pairs = _with_distinct_texts(read_dataset(workspace, dataset))[: WARM_UP + count]
        timing = timed(by_xentail(judge), pairs)
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        rows.append(
            f"| `{folder.name}` | {size / 1e6:.0f} | {len(timing.labels)} of `{dataset}` "
            f"| {timing.pairs_a_second:.1f} |"
        )
    return [
        "## Saved models",
        "",
        "The `paper` profile's models, judging raw text in both directions, with no score or "
        "analysis cached and no text repeated. One run, after loading and a warm-up. A folder "
        "doesn't hold the spaCy and Hugging Face models that it names.",
        "",
        "| model | folder, MB | pairs | pairs a second |",
        "| --- | ---: | --- | ---: |",
        *rows,
    ]


def _with_distinct_texts(pairs: Sequence[Pair]) -> list[Pair]:
    """A repeated premise is analysed once, which would flatter the speed."""
    return list({pair.t2: pair for pair in {pair.t1: pair for pair in pairs}.values()}.values())


def main(*names: str) -> None:
    workspace = Workspace.find("paper")
    parts = {part.__name__: part for part in (start, default, nli, float32, systems)}
    with TemporaryDirectory() as without_scores:
        for kept in filter(Path.is_dir, cache_folder().iterdir()):
            Path(without_scores, kept.name).symlink_to(kept)
        os.environ["XENTAIL_CACHE"] = without_scores
        for name in names or parts:
            lines = [
                *parts[name](workspace),
                "",
                f"Measured by `python benchmarks/judging.py {name}`.",
            ]
            write_block(f"judging-{name}", "\n".join(lines))
            print(*lines, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
