"""DVC's own commands, on the sample."""

import json
import shutil

import pytest

from xentail.template import template_root

pytestmark = pytest.mark.slow

METRICS = "reports/sample/metrics/castillo-4.json"
AUTHOR = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "test"), ("EMAIL", "test@example.invalid"))
}


@pytest.fixture
def dvc(workspace_copy, run):
    run("git", "add", "--all", cwd=workspace_copy)
    run("git", "commit", "--quiet", "-m", "Run the sample", cwd=workspace_copy, env=AUTHOR)
    return lambda *arguments: run("dvc", *arguments, cwd=workspace_copy, env=AUTHOR).stdout


def test_an_experiment_on_the_classifier(dvc):
    printed = dvc("exp", "run", "train-castillo-4", "-S", "conf/classifier/svm.yaml:C=0.001")
    assert printed.count("Running stage") == len(["plan", "train"])
    assert json.loads(dvc("metrics", "diff", "--json"))[METRICS]["mean_accuracy"]["diff"] != 0
    assert "0.001" in dvc("exp", "show", "--only-changed", "--csv")


def test_an_experiment_on_the_aligner(dvc, workspace_copy):
    links = workspace_copy / "data/sample/alignments/main/plain/links.txt"
    before = len(links.read_text().split())
    printed = dvc("exp", "run", "align-main", "-S", "align.heuristic=intersect")
    assert printed.count("Running stage") == len(["plan", "align"])
    assert len(links.read_text().split()) < before


def test_a_clone_has_the_metrics_and_pulls_the_rest(dvc, workspace_copy, tmp_path, run):
    dvc("remote", "add", "--default", "shelf", tmp_path / "remote")
    dvc("push")
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", "--config", "core.autocrlf=true", workspace_copy, clone)
    shutil.copy(workspace_copy / ".dvc/config", clone / ".dvc/config")
    # A profile that has never run.
    shutil.copytree(template_root() / "pipelines/wmt", clone / "pipelines/wmt")
    shown = run("dvc", "metrics", "show", cwd=clone)
    assert METRICS in shown.stdout and not shown.stderr
    run("dvc", "pull", "dvc.yaml", cwd=clone)
    assert run("dvc", "repro", cwd=clone).stdout.count("Running stage") == len(["plan"])
    results = "reports/sample/results.csv"
    assert (clone / results).read_bytes() == (workspace_copy / results).read_bytes()
    assert '"align-main" -> "extract-main"' in dvc("dag", "--dot")
    dvc("plots", "show")
    assert "sentence_pairs" in (workspace_copy / "dvc_plots/index.html").read_text(encoding="utf-8")
