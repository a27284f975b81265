"""Training a marker of one's own, by configuration: the sample corpus, and a tiny model."""

import csv
import json
import shutil

import pytest
import yaml

import xentail
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.marker.stages import KINDS
from xentail.lab.workspace.layout import Workspace
from xentail.marker.model import Marker
from xentail.template import template_root

CONFIG = {
    "pairs": {
        "corpora": {"es": ["sample"]},
        "held_out": ["sample-clte-test"],
        "count": 150,
        "sentences": 800,
    },
    "ratings": {
        "title": "rated",
        "files": ["en2es.json"],
        "train": {"major": 1, "clean": 1},
        "development": {"major": 12, "clean": 12},
    },
    "base": {"model": "tiny", "layers": [1, 2]},
    "head": {"width": 8, "epochs": 1},
    "decision": {
        "strict": ["sample-clte-train"],
        "inference": ["everyday"],
        "strict_share": 0.3,
        "curve": [0.1],
        "claims": {"claims.jsonl": 1},
        "short_claims": {"everyday": 0.3},
    },
    "errors": {
        "baseline": "models/sample/markers/mine",
        "ratings": {"major": 12, "clean": 12},
        "claims": {"claims": "claims.jsonl"},
    },
    "ablation": {"reference": {"pairs": 40}, "variants": {"no neighbours": {"rounds": 0}}},
}


@pytest.fixture
def root(tmp_path):
    for name in ("conf", "data/sample/raw", "data/everyday"):
        shutil.copytree(template_root() / name, tmp_path / name)
    params = yaml.safe_load((template_root() / "params.yaml").read_bytes())
    (tmp_path / "params.yaml").write_text(yaml.dump(params | {"neural": True, "markers": ["mine"]}))
    (tmp_path / "conf/marker/mine.yaml").write_text(yaml.dump(CONFIG))
    wrong = {"term": "gato", "startIndex": 3, "severity": "Major"}
    wrong |= {"error_category": "Accuracy", "error_subcategory": "Mistranslation"}
    ratings = [
        {"source": f"the dog {at}", "target": f"el {animal} {at}", "DOC_ID": at % 16}
        | {"source_errors": [], "target_errors": [wrong] * (animal == "gato")}
        for at in range(64)
        for animal in ("perro", "gato")
    ]
    (tmp_path / "en2es.json").write_text(json.dumps(ratings))
    claims = [
        {"claim": f"the {animal} {at}", "evidence": [f"the dog {at}"], "label": label}
        for at in range(10)
        for animal, label in (("dog", "supported"), ("cat", "not_supported"))
    ]
    (tmp_path / "claims.jsonl").write_text("\n".join(map(json.dumps, claims)))
    return tmp_path


def test_each_stage_depends_on_its_own_settings_and_on_the_model_folder(root):
    (root / "tiny").mkdir()
    stages = {kind: KINDS[kind].describe(Workspace(root), "mine") for kind in KINDS}
    assert [sorted(stage.settings.keys() & CONFIG) for stage in stages.values()][:5] == [
        ["pairs", "ratings"],
        [],
        [],
        ["decision", "ratings"],
        ["errors", "ratings"],
    ]
    config = MarkerPlan(Workspace(root), "mine").config
    assert config.base in stages["marker-states"].run.args
    assert config.head in stages["marker-head"].run.args
    assert root / "claims.jsonl" in stages["marker-errors"].inputs
    assert root / "tiny" in stages["marker-states"].inputs
    assert root / "data/everyday/pairs.tsv" in stages["marker-decision"].inputs
    assert not any(kind.names(Workspace(template_root())) for kind in KINDS.values())


@pytest.mark.slow
def test_the_stages_make_a_marker_that_judges(root, tiny_nli, monkeypatch):
    from xentail.lab.tracking.markers import log_marker
    from xentail.lab.tracking.store import open_store
    from xentail.marker.examples.example import read_examples
    from xentail.marker.examples.recipes import SHARES

    shutil.copytree(tiny_nli(), root / "tiny")
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    workspace = Workspace(root)
    plan = MarkerPlan(workspace, "mine")
    for kind in KINDS.values():
        stage = kind.describe(workspace, "mine")
        stage.run()
        assert all(path.exists() for path in stage.products)
    assert {example.kind for example in read_examples(plan.pairs)} == {*SHARES, "rated"}

    def first_column(name):
        with plan.report(name).open(encoding="utf-8") as file:
            return [row[0] for row in csv.reader(file)][1:]

    assert first_column("trade-off.csv") == ["0.1", "0.3", "strict"]
    assert first_column("ablation.csv") == ["reference", "no neighbours"]
    assert set(first_column("errors.csv")) == {"rated", "claims"}
    assert "| mistranslation |" in plan.report("errors.md").read_text(encoding="utf-8")
    assert Marker(plan.model).decision.claim
    scores = json.loads(plan.report("decision.json").read_bytes())["inference"]["everyday"]
    with open_store(workspace) as store:
        log_marker(store, workspace, "mine")
        decision, head = store.runs(store.experiment("sample/markers"), "")
        assert decision.data.metrics["inference.everyday.score"] == scores["score"]
        losses = store.client.get_metric_history(head.info.run_id, "loss")
    assert [str(loss.step) for loss in losses] == first_column("loss.csv")
    monkeypatch.chdir(root)
    assert 0 < xentail.load(plan.model).judge("el perro ladra", "the dog").forward < 1


def test_the_long_stages_depend_on_no_code_that_they_do_not_run(root):
    from xentail.io.fingerprint import ingredients

    for kind in ("marker-states", "marker-head"):
        reached = ingredients(KINDS[kind].describe(Workspace(root), "mine").run.func)
        assert "xentail.marker.store" in reached
        others = ("xentail.sync", "xentail.judging", "xentail.pairs", "xentail.marker.decision")
        assert not [module for module in reached if module.startswith(others)]
