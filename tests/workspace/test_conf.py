"""Files of `conf/` mean what they would to Hydra."""

import pytest
from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

from xentail.errors import XentailError
from xentail.lab.workspace.layout import Workspace


def test_defaults_and_interpolation_give_what_hydra_composes(configured):
    (configured / "conf/classifier/mine.yaml").write_text(
        "defaults: [fbk-run-4]\nrandom_state: ${seed}\ndegree: ${classifier.search.folds}\n"
    )
    with initialize_config_dir(str(configured / "conf"), version_base="1.3"):
        composed = compose("config", ["classifier=mine", "seed=7"])
    workspace = Workspace(configured)
    values = workspace.config("classifier", "mine", seed=7)
    assert values == OmegaConf.to_container(composed.classifier, resolve=True)
    assert (values["random_state"], values["degree"], values["kernel"]) == (7, 2, "rbf")


def test_one_table_serves_each_language(configured):
    assert Workspace(configured, "it").config("experiment", "rte3")["test"] == "rte3-test-it"


def test_a_dollar_sign_in_a_title_stays_text(configured):
    (configured / "conf/experiment/mine.yaml").write_text("title: Costs in ${x}$, for ${profile}\n")
    assert Workspace(configured).config("experiment", "mine") == {
        "title": "Costs in ${x}$, for sample"
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("defaults: [absent]", "absent"),
        ("defaults: [mine]", "lead back"),
        ("C: ${nowhere}", "nowhere"),
        ("C: ${oc.env:HOME}", "stale unnoticed"),
    ],
)
def test_a_faulty_file_is_refused_by_name(configured, text, cause):
    (configured / "conf/classifier/mine.yaml").write_text(text)
    with pytest.raises(XentailError, match=rf"(?s)mine\.yaml.*{cause}"):
        Workspace(configured).config("classifier", "mine")
