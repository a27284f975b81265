"""Times the judge beside a release and beside `CrossEncoder`, and checks its 8-bit arithmetic.

`python benchmarks/judging.py [one] [many] [cores] [agreement] [systems] --release SRC`, in a
workspace that has the `paper` profile's data. `systems` also needs that profile's saved models.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from measuring import Usage, measure
from page import write_block

from xentail.resources.cache import cache_folder

SOURCE = Path(__file__).resolve().parents[1] / "src"
RELEASE, RUNS, TURNS = "86e3549", 3, 8
CLTE = "clte-subset-test"
TIMED = {CLTE: 24, "xnli-es-en": 48}
COMPARED = {CLTE: 130, "xnli-es-en": 300, "rte5-sp": 100}
PAIRS_ON_TWO_CORES = 192
ONE_PAIR = "Ana compró un coche rojo.", "Ana bought a car."


@contextmanager
def contender(source: Path, *arguments: object) -> Iterator[Any]:
    """A function that asks a process of `contenders.py`, which runs the package in `source`."""
    command = [sys.executable, Path(__file__).with_name("contenders.py"), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(source), "OMP_NUM_THREADS": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:

        def ask(question: object) -> Any:
            print(json.dumps(question), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def samples(counts: dict[str, int]) -> dict[str, list[list[str]]]:
    """Read in another process, since the memory of this one counts in its children's peaks."""
    with contender(SOURCE, "datasets") as ask:
        return {name: ask([name, count])[1] for name, count in counts.items()}


def xentail(source: Path, *arguments: object, **environment: object) -> Usage:
    settings = [f"{name}={value}" for name, value in environment.items()]
    quietly = "sh", "-c", 'exec "$@" > /dev/null', "sh"
    command = sys.executable, "-m", "xentail", *arguments
    return measure(*quietly, "env", f"PYTHONPATH={source}", *settings, *command)


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return ["", *(f"| {' | '.join(map(str, row))} |" for row in (header, rule, *rows))]


def one(release: Path) -> list[str]:
    usages: dict[str, list[Usage]] = {"xentail": [], "at first use": [], RELEASE: []}
    with TemporaryDirectory() as scratch:
        for run in range(RUNS):
            for name, source in (("at first use", SOURCE), ("xentail", SOURCE), (RELEASE, release)):
                cache = Path(scratch, str(run))
                usages[name].append(xentail(source, "judge", *ONE_PAIR, XENTAIL_CACHE=cache))
    rows = [
        [name, f"{median(u.cpu_seconds for u in own):.1f}", f"{own[-1].peak_megabytes:.0f}"]
        for name, own in usages.items()
    ]
    return [
        f"The whole command on one pair; the median of {RUNS} runs, in turns.",
        *table(["", "CPU s", "peak MB"], rows),
    ]


def many(release: Path) -> list[str]:
    pairs = samples(TIMED)
    with ExitStack() as stack:
        asks = {
            "xentail": stack.enter_context(contender(SOURCE, "judge")),
            RELEASE: stack.enter_context(contender(release, "judge")),
            "`CrossEncoder`, float32": stack.enter_context(contender(SOURCE, "cross_encoder")),
        }
        seconds = {name: dict.fromkeys(pairs, 0.0) for name in asks}
        for ask in asks.values():
            ask([ONE_PAIR])
        for turn in range(TURNS):
            for name, ask in asks.items():
                for dataset, own in pairs.items():
                    seconds[name][dataset] += ask(own[turn::TURNS])[0]
    rows = [
        [name, *(f"{TIMED[dataset] / spent:.2f}" for dataset, spent in own.items())]
        for name, own in seconds.items()
    ]
    return [
        "Pairs a CPU second on one thread, in both directions, after loading, in turns. "
        "sentence-transformers' `CrossEncoder` runs the same frozen model, and marks no words.",
        *table(["", *(f"{count} of `{name}`" for name, count in TIMED.items())], rows),
    ]


def cores(_: Path) -> list[str]:
    allowed, seconds, outputs = sorted(os.sched_getaffinity(0)), [], []
    with TemporaryDirectory() as scratch:
        source, output = Path(scratch, "in.jsonl"), Path(scratch, "out.jsonl")
        pairs = samples({CLTE: PAIRS_ON_TWO_CORES})[CLTE]
        source.write_text("\n".join(json.dumps({"t1": t1, "t2": t2}) for t1, t2 in pairs))
        xentail(SOURCE, "judge", *ONE_PAIR)
        for count in (1, 2):
            cache = Path(scratch, str(count))
            cache.mkdir()
            (cache / "networks").symlink_to(cache_folder() / "networks")
            os.sched_setaffinity(0, allowed[:count])
            options = {"XENTAIL_CACHE": cache, "XENTAIL_WORKERS": count}
            usage = xentail(SOURCE, "judge", "-i", source, "-o", output, **options)
            os.sched_setaffinity(0, allowed)
            seconds.append(usage.wall_seconds)
            outputs.append(output.read_bytes())
    return [
        f"On {len(pairs)} pairs of `{CLTE}`, `xentail judge --input` takes {seconds[0]:.0f} s on "
        f"one core and {seconds[1]:.0f} s on two: {seconds[0] / seconds[1]:.2f} times as fast, "
        f"with {'the same' if outputs[0] == outputs[1] else 'OTHER'} bytes."
    ]


def agreement(release: Path) -> list[str]:
    marker, pairs, answers = release / "xentail/marker/weights", samples(COMPARED), []
    for source, kind in ((SOURCE, "in_float32"), (SOURCE, "readings"), (release, "readings")):
        with contender(source, kind, marker) as ask:
            answers.append({name: ask(own)[1] for name, own in pairs.items()})
    rows = []
    for name, exact in answers[0].items():
        # Both versions x pairs x (verdict, label, log-odds).
        gaps = np.abs(np.array([own[name] for own in answers[1:]], float) - np.array(exact, float))
        same, errors = (gaps[..., :2] == 0).sum(axis=1), gaps[..., 2].mean(axis=1).round(3)
        cells = (f"{ours} / {theirs}" for ours, theirs in (*same.T, errors))
        rows.append([f"{len(exact)} of `{name}`", *cells])
    return [
        f"xentail / {RELEASE}, each against transformers in float32, with that release's head, "
        "from T1 to T2.",
        *table(["pairs", "same verdict", "same NLI label", "mean error of its log-odds"], rows),
    ]


def systems(_: Path) -> list[str]:
    rows, pairs = [], samples({CLTE: 64, "inferes-test": 64})
    for folder in sorted(path.parent for path in Path("models/paper").glob("[!.]*/model.json")):
        own = pairs[CLTE if folder.name.endswith("clte") else "inferes-test"]
        with TemporaryDirectory() as scratch, contender(SOURCE, "uncached", folder, scratch) as ask:
            ask([ONE_PAIR])
            speed = len(own) / ask(own)[0]
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        rows.append([f"`{folder.name}`", f"{size / 1e6:.0f}", f"{speed:.1f}"])
    return [
        "The `paper` profile's models on 64 raw test pairs, in both directions, on one thread, "
        "after loading. A folder doesn't hold the spaCy and Hugging Face models that it names.",
        *table(["model", "folder, MB", "pairs a CPU second"], rows),
    ]


def main() -> None:
    parts = {part.__name__: part for part in (one, many, cores, agreement, systems)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--release", type=Path, required=True, help=f"the src folder of {RELEASE}")
    options = parser.parse_args()
    for name in options.parts:
        text = "\n".join(parts[name](options.release.resolve()))
        write_block(f"judging-{name}", text)
        print(text, flush=True)


if __name__ == "__main__":
    main()
