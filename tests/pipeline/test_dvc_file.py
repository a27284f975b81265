"""What `xentail pipelines` writes, and what it leaves alone."""

import pytest
import yaml

from xentail.errors import XentailError
from xentail.lab.pipeline.dvc_file import pipeline_file, pipeline_text, write_pipelines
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
    assert pipeline_file(workspace).read_text(encoding="utf-8") == pipeline_text(workspace)


def test_the_samples_pipeline_is_short_and_describes_each_stage():
    text = (template_root() / "dvc.yaml").read_text(encoding="utf-8")
    assert text.count("\n") < 250
    assert all(stage["desc"] for stage in yaml.safe_load(text)["stages"].values())


def test_the_paper_profile_does_without_its_neural_stages(configured):
    params = configured / "pipelines/paper/params.yaml"
    params.write_text(params.read_text().replace("neural: true", "neural: false"))
    stages = yaml.safe_load(pipeline_text(Workspace(configured, "paper")))["stages"]
    assert {"train-systems", "sync-damage"} <= set(stages)
    assert not [name for name in stages if "marker" in name or "swissgov" in name]


def test_a_users_stages_comments_and_sections_are_kept(configured):
    path = configured / "dvc.yaml"
    written_stages(configured)
    text = path.read_text().replace("  annotate:\n", "  annotate:\n    frozen: true\n")
    # It follows the stage that is about to go.
    text = text.replace("  train-corpus-size:\n", f"{MINE}  train-corpus-size:\n")
    path.write_text(text + PLOTS)
    params = configured / "params.yaml"
    params.write_text(params.read_text().replace("  - castillo-5\n", ""))
    stages = written_stages(configured)
    assert MINE in path.read_text() and path.read_text().endswith(PLOTS)
    assert stages["annotate"]["frozen"] and "train-castillo-5" not in stages
    rewritten = path.read_text()
    written_stages(configured)
    assert path.read_text() == rewritten


def test_a_name_is_quoted_so_that_every_shell_reads_it(configured):
    (configured / "conf/experiment/año 2.yaml").write_text(
        "{title: A, dataset: sample-clte-train, protocol: folds, features: pt, classifier: svm}"
    )
    params = "corpus: {sources: [sample]}\nexperiments: [año 2]\n"
    (configured / "params.yaml").write_text(params, encoding="utf-8")
    for _ in range(2):
        assert written_stages(configured)["train-año 2"]["cmd"] == 'xentail stage train "año 2"'


def test_a_users_stage_is_not_replaced_by_ours_of_the_same_name(configured):
    (configured / "dvc.yaml").write_text("stages:\n  prepare:\n    cmd: python prepare.py\n")
    with pytest.raises(XentailError, match="your stage prepare"):
        written_stages(configured)
    assert "prepare.py" in (configured / "dvc.yaml").read_text()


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
