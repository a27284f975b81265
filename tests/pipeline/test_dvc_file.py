"""What `xentail pipelines` writes, and what it leaves alone."""

import pytest
import yaml

from xentail.errors import XentailError
from xentail.lab.pipeline.dvc_file import (
    pipeline_file,
    pipeline_text,
    planned_entries,
    write_pipelines,
)
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

MINE = """\
  # Counts the links.
  mine:
    cmd: wc -l links.txt   # by hand
    deps:
    - data/sample/alignments/main
"""
PLOTS = "plots:\n- my.csv: {x: step}  # mine too\n"


def written_stages(root):
    write_pipelines(root, ["sample"])
    return yaml.safe_load((root / "dvc.yaml").read_bytes())["stages"]


@pytest.mark.parametrize("profile", Workspace(template_root()).profiles())
def test_the_committed_pipelines_are_current(profile):
    workspace = Workspace(template_root(), profile)
    current = pipeline_text(workspace, planned_entries(workspace))
    assert pipeline_file(workspace).read_text(encoding="utf-8") == current


def test_the_samples_pipeline_is_short_and_describes_each_stage():
    text = (template_root() / "dvc.yaml").read_text(encoding="utf-8")
    assert text.count("\n") < 350
    assert all(stage["desc"] for stage in yaml.safe_load(text)["stages"].values())


def test_an_edit_to_a_classifier_or_a_report_never_aligns_again():
    stages = yaml.safe_load((template_root() / "dvc.yaml").read_bytes())["stages"]

    def using(package):
        path = f"src/xentail/{package}"
        return {name.partition("-")[0] for name, stage in stages.items() if path in stage["deps"]}

    assert using("models") <= {"train", "save", "report"}
    assert using("lab/report") == {"report"}
    assert "align" in using("alignment")
    assert not using("alignment") & {"prepare", "annotate"}
    assert using("lab/data") & using("pairs") & using("neural") >= {"features", "train"}


def test_a_users_stages_comments_and_sections_are_kept(configured):
    path = configured / "dvc.yaml"
    written_stages(configured)
    text = path.read_text().replace("  annotate:\n", f"{MINE}  annotate:\n    frozen: true\n")
    path.write_text(text + PLOTS)
    params = configured / "params.yaml"
    params.write_text(params.read_text().replace("  - castillo-5\n", ""))
    stages = written_stages(configured)
    assert MINE in path.read_text() and path.read_text().endswith(PLOTS)
    assert stages["annotate"]["frozen"] and "train-castillo-5" not in stages
    rewritten = path.read_text()
    written_stages(configured)
    assert path.read_text() == rewritten


def test_a_users_stage_is_not_replaced_by_ours_of_the_same_name(configured):
    (configured / "dvc.yaml").write_text("stages:\n  prepare:\n    cmd: python prepare.py\n")
    with pytest.raises(XentailError, match="your stage prepare"):
        written_stages(configured)
    assert "prepare.py" in (configured / "dvc.yaml").read_text()


def test_a_key_that_is_left_out_has_its_default_and_dvc_sees_it_arrive(configured, run):
    (configured / "params.yaml").write_text("corpus: {sources: [sample]}\n")
    assert written_stages(configured)["align-main"]["params"] == [{"params.yaml": None}]


def test_a_key_that_is_deleted_later_stops_the_first_stage(configured, run):
    written_stages(configured)
    params = yaml.safe_load((configured / "params.yaml").read_bytes())
    del params["align"]
    (configured / "params.yaml").write_text(yaml.safe_dump(params))
    refusal = run("xentail", "stage", "prepare", cwd=configured, status=2).stderr
    assert "no longer has `align`" in refusal and "xentail pipelines" in refusal


@pytest.mark.parametrize("key", ["align: {rounds: 2}", "extract: {max_length: 0}"])
def test_a_faulty_setting_is_refused_before_any_stage_runs(configured, key):
    (configured / "params.yaml").write_text(f"corpus: {{sources: [sample]}}\n{key}\n")
    with pytest.raises(XentailError, match=r"params\.yaml"):
        written_stages(configured)


@pytest.mark.parametrize(
    ("languages", "features", "cause"),
    [
        ("[fr, en]", "pt", "for es-en, but the texts are fr-en"),
        ("[fr, fr]", "coverage", "for es-en, but the texts are fr-fr"),
        ("[es, en]", "castillo", "both texts in one language"),
        ("[fr, fr]", "castillo", "translates only es-en"),
    ],
)
def test_features_that_cannot_run_in_a_profile_are_refused(configured, languages, features, cause):
    (configured / "conf/dataset/mine.yaml").write_text(f"path: a.csv\nlanguages: {languages}\n")
    (configured / "conf/experiment/fbk-1.yaml").write_text(
        f"{{title: Mine, dataset: mine, test: mine, features: {features}, classifier: svm}}"
    )
    with pytest.raises(XentailError, match=cause):
        written_stages(configured)
