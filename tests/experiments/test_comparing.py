"""The manual's walk-through, carried out as it is written, on a few pairs and a tiny encoder."""

import json
import re
import shlex

import pytest
from sklearn.metrics import accuracy_score

from xentail.lab.training.job_records import COMMANDS, read_jobs
from xentail.template import template_root

PAGE = (template_root() / "docs/comparing.md").read_text(encoding="utf-8")
MANUAL = PAGE.split("\n## From a dataset to a table\n")[1].split("\n## ")[0]
NAMES = {"e": "entailment", "n": "neutral", "c": "contradiction"}


@pytest.mark.slow
def test_from_a_published_dataset_to_a_table_its_errors_and_its_latex(
    shared, configured, run, tiny_nli
):
    def change(file, old, new):
        (configured / file).write_text((configured / file).read_text().replace(old, new))

    for name, size in [("val.jsonl", 60), ("test_expert.jsonl", 15)]:
        lines = (shared / "data/indonli" / name).read_bytes().splitlines(keepends=True)[:size]
        (configured / name).write_bytes(b"".join(lines))
    gold = [json.loads(line) for line in lines]
    theirs = [pair["label"] if at % 3 else "n" for at, pair in enumerate(gold)]
    rows = [f"{pair['pair_id']},{label}" for pair, label in zip(gold, theirs, strict=True)]
    (configured / "theirs.csv").write_text("\n".join(["id,prediction", *reversed(rows)]))
    encoder = tiny_nli("bert", ["LABEL_0"])
    change("conf/classifier/finetune.yaml", "FacebookAI/xlm-roberta-base", encoder.as_posix())

    done = []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL):
        if language == "sh":
            done += [run(*shlex.split(line), cwd=configured) for line in block.splitlines()]
        elif block.startswith("# "):
            (configured / block[2:].partition("\n")[0]).write_text(block, encoding="utf-8")
        else:
            change("params.yaml", "neural: false\n", block)
    table, errors, latex, optuna = done

    results = read_jobs(min((configured / COMMANDS).iterdir()))[0].table.lines
    by_name = {result.cell.system: result for result in results}
    assert list(by_name) == ["marker", "finetune", "theirs", "hypothesis", "length", "majority"]
    expected = accuracy_score([pair["label"] for pair in gold], theirs)
    assert by_name["theirs"].scores.accuracy.value == pytest.approx(expected)
    assert by_name["marker"].predictions.gold == [NAMES[pair["label"]] for pair in gold]
    assert "detected as id" in table.stderr and "Fine-tuned" in table.stdout
    saved = re.search(r"--model (\S+)`", table.stderr)[1]
    assert run("xentail", "judge", "--model", saved, "a", "b", cwd=configured).stdout
    assert gold[0]["sentence_size"] in errors.stdout
    page = (configured / "errors.html").read_text(encoding="utf-8")
    assert "only in T2" in page and "forward.entailment" in page
    assert r"\begin{table}" in latex.stdout and "Fine-tuned" in latex.stdout
    assert "grouped folds" in optuna.stdout
