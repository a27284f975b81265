"""Scores the shipped marker, and writes the figures of docs/marker.md.

`python benchmarks/marker.py [tests] [buried] [omissions] [development]`, in a workspace whose
`paper` profile has its downloads. With no argument it does all four, in about 15 CPU minutes.
`development` only copies what the marker's stages reported.
"""

import csv
import random
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from omissions import LANGUAGES, sample_omissions
from page import DOCS, write_block
from sklearn.metrics import roc_auc_score

from xentail import Label
from xentail.io.files import write_text
from xentail.lab.data.sources import dataset_files, resolve_dataset
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.marker.decisions import Evidence
from xentail.lab.marker.running import labelled_pairs
from xentail.lab.training.statistics import paired_p_value, score
from xentail.lab.workspace.cache import require
from xentail.lab.workspace.layout import Workspace
from xentail.marker.model import Marker
from xentail.marker.reading import Reading
from xentail.neural.nli import NliModel
from xentail.pairs.types import Task

PAGE = DOCS / "marker.md"
CLTE, XNLI, RTE = "clte-subset-test", "xnli-es-en-three-way", "rte5-sp-three-way"
PREMISE_WORDS = ((0, 90), (90, 120), (120, 1000))
BURIED_PAIRS, FILLER_SENTENCES = 24, (0, 4, 8)
OMISSIONS_A_LANGUAGE = 25

marker = Marker(cache=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Markdown, with shares as percentages."""

    def cell(value: object) -> str:
        return f"{100 * value:.1f}" if isinstance(value, float) else str(value)

    rule = ["---", *["---:"] * (len(header) - 1)]
    return [f"| {' | '.join(map(cell, row))} |" for row in (header, rule, *rows)]


def read(pairs: Iterable[Sequence[str]]) -> list[Reading]:
    return marker.read([(first, second) for first, second in pairs], both_orders=True)


def systems(readings: Sequence[Reading]) -> dict[str, np.ndarray]:
    """Each system's probabilities, as pairs x directions x 3."""
    decide = marker.decision.probabilities
    return {
        "marker": np.array([decide(reading) for reading in readings]),
        "marker, `--strict`": np.array([decide(reading, True) for reading in readings]),
        "its frozen model alone": np.exp([reading.nli for reading in readings]),
    }


def tests(workspace: Workspace) -> list[str]:
    rows, lengths = [], []
    for name in (CLTE, XNLI, RTE):
        pairs = labelled_pairs(workspace, name)
        readings = read((pair.t1, pair.t2) for pair in pairs)
        evidence = Evidence.of(pairs, readings)
        task = Task.FOUR_WAY if name == CLTE else Task.TWO_WAY
        gold = np.array([task.fold(label) for label in evidence.labels])
        chances = systems(readings)
        said = {
            system: np.array([task.fold(Label.compose(*both)) for both in three[..., 0] > 0.5])
            for system, three in chances.items()
        }
        *_, alone = said.values()
        for system, three in chances.items():
            figures = evidence.scores(three[:, : len(task.directions)])
            scores = score(list(gold), list(said[system]), task.labels)
            value, low, high = getattr(scores, task.headline_metric)
            rows.append(
                [
                    f"{resolve_dataset(workspace, name).title.partition(',')[0]} ({len(pairs):,})",
                    system,
                    f"{100 * value:.1f} [{100 * low:.1f}, {100 * high:.1f}]",
                    "" if said[system] is alone else _p(gold, said[system], alone, task),
                    figures["calibration_error"],
                    figures.get("three_way_accuracy", ""),
                    figures.get("three_way_calibration_error", ""),
                ]
            )
        if name == RTE:
            words = np.array([len(pair.t1.split()) for pair in pairs])
            for least, most in PREMISE_WORDS:
                kept = (least <= words) & (words < most)
                entailed = kept & (gold == Label.ENTAILMENT)
                lengths.append(
                    [
                        f"{words[kept].min()} to {words[kept].max()}",
                        int(kept.sum()),
                        *(
                            float((labels == gold)[chosen].mean())
                            for labels in (said["marker"], alone)
                            for chosen in (kept, entailed)
                        ),
                    ]
                )
    header = ["premise, words", "pairs", "marker: accuracy", "entailments found"]
    header += ["frozen model: accuracy", "entailments found"]
    write_block("lengths", "\n".join(table(header, lengths)), PAGE)
    header = ["test set (pairs)", "system", "score", "p", "calibration error"]
    return table([*header, "three-way accuracy", "its calibration error"], rows)


def _p(gold: np.ndarray, ours: np.ndarray, theirs: np.ndarray, task: Task) -> str:
    value = paired_p_value(list(gold), list(ours), list(theirs), balanced=task is Task.FOUR_WAY)
    return "< 0.001" if value < 0.001 else f"{value:.3f}"


def buried(workspace: Workspace) -> list[str]:
    """A short premise in the middle of news sentences that have nothing to do with it."""
    generator = random.Random(0)
    news = [line for line in _ntrex(workspace, "es").read_text("utf-8").splitlines() if line]
    everyday = labelled_pairs(workspace, "everyday")
    chosen = generator.sample([pair for pair in everyday if pair.label.forward], BURIED_PAIRS)
    rows, plain = [], NliModel()
    for sentences in FILLER_SENTENCES:
        pairs = []
        for pair in chosen:
            start = generator.randrange(len(news) - sentences)
            filler = news[start : start + sentences]
            filler.insert(sentences // 2, pair.t1)
            pairs.append((" ".join(filler), pair.t2))
        chances = systems(read(pairs))
        found = [chances[name][:, 0, 0] for name in ("marker", "its frozen model alone")]
        found.append(np.exp(plain.logits(pairs))[:, 0])
        words = round(np.mean([len(premise.split()) for premise, _ in pairs]))
        rows.append([words, *(int((one > 0.5).sum()) for one in found)])
    return table(["premise, mean words", "marker", "its frozen model", "`nli`"], rows)


def _ntrex(workspace: Workspace, code: str) -> Path:
    path = workspace.file(f"parallel/ntrex.{code}")
    require(workspace, path)
    return path


def omissions(workspace: Workspace) -> list[str]:
    folder, *_ = (_ntrex(workspace, code).parent for code in ("en", *LANGUAGES))
    sample = sample_omissions(folder, OMISSIONS_A_LANGUAGE, seed=1)
    whole, cut = (
        systems(read((getattr(one, version), one.translation) for one in sample))
        for version in ("english", "shortened")
    )
    is_one_word = np.array([one.words_lost == 1 for one in sample])
    rows = []
    for system in whole:
        before, after = whole[system][:, 0, 0], cut[system][:, 0, 0]
        area = roc_auc_score([1] * len(before) + [0] * len(after), [*before, *after])
        found = (after[is_one_word] < 0.5).mean(), (after[~is_one_word] < 0.5).mean()
        rows.append([system, *map(float, (*found, (before < 0.5).mean(), area))])
    header = [f"one word lost ({is_one_word.sum()})", f"several lost ({(~is_one_word).sum()})"]
    return table(["system", *header, f"nothing lost ({len(sample)})", "AUC"], rows)


def development(workspace: Workspace) -> list[str]:
    plan = MarkerPlan(workspace, "main")

    def report(name: str) -> list[list[str]]:
        return list(csv.reader(plan.report(name).read_text(encoding="utf-8").splitlines()))

    _, *variants = report("ablation.csv")
    header = ["head", "pairs", "unsupported", "conflicting", "texts", "CLTE AUC", "CLTE score"]
    rows = [[name, f"{int(pairs):,}", *map(float, rest)] for name, pairs, *rest in variants]
    write_block("ablation", "\n".join(table(header, rows)), PAGE)

    (_, *names), *points = report("trade-off.csv")
    curve = {share: list(map(float, scores)) for share, *scores in points}
    picture = _curve_picture(curve, str(plan.config.decision.strict_share))
    write_text(DOCS / "images" / "marker-trade-off.svg", picture)
    rows = [[share, *scores] for share, scores in curve.items()]
    return table(["`strict_share`", *(f"`{name}`" for name in names)], rows)


def _curve_picture(curve: dict[str, list[float]], default: str) -> str:
    """The first dataset's score against the mean of the others'."""
    points = 100 * np.array([[np.mean(rest), first] for first, *rest in curve.values()])
    low, high = np.floor(points.min(0) - 0.5), np.ceil(points.max(0) + 0.5)

    def place(point: Sequence[float]) -> np.ndarray:
        return ((point - low) / (high - low) * (440, -260) + (60, 280)).round(1)

    def text(x: float, y: float, words: object, more: str = "") -> str:
        return f'<text x="{x}" y="{y}" {more}>{words}</text>'

    parts = ['<rect width="540" height="330" fill="white"/>']
    steps = np.ceil((high - low) / 8)
    for value in np.arange(low[0], high[0] + 1, steps[0]):
        x, _ = place((value, low[1]))
        parts += [f'<path d="M{x} 20V280" stroke="#eee"/>', text(x, 296, int(value))]
    for value in np.arange(low[1], high[1] + 1, steps[1]):
        _, y = place((low[0], value))
        parts += [f'<path d="M60 {y}H500" stroke="#eee"/>', text(46, y + 4, int(value))]
    line = " ".join("{},{}".format(*place(point)) for point in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#0072b2" stroke-width="2"/>')
    names = {default: "default", list(curve)[-1]: "--strict"}
    for share, (x, y) in zip(curve, map(place, points), strict=True):
        colour, radius = ("#d55e00", 6) if share in names else ("#0072b2", 3)
        parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>')
        parts += [text(x, y - 11, names[share])] if share in names else []
    parts.append(text(280, 320, "Would a reader infer it? Mean accuracy, %"))
    turned = 'transform="rotate(-90)"'
    parts.append(text(-150, 18, "Does it say more? Balanced accuracy, %", turned))
    style = 'font-family="sans-serif" font-size="12" text-anchor="middle"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 540 330" width="540" {style}>'
    return "\n".join([opening, *parts, "</svg>\n"])


def main(*names: str) -> None:
    workspace = Workspace.find("paper")
    for name in (CLTE, XNLI, RTE):
        for path in dataset_files(workspace, name):
            require(workspace, path)
    parts = {part.__name__: part for part in (tests, buried, omissions, development)}
    for name in names or parts:
        lines = parts[name](workspace)
        write_block(name, "\n".join(lines), PAGE)
        print(*lines, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
