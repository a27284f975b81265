"""`xentail profile`. The recipe's test runs the profile that it makes."""

import pytest

from xentail.errors import XentailError
from xentail.lab.pipeline.profiles import PairFiles, make_profile
from xentail.lab.training.experiments import experiment_cells
from xentail.lab.workspace.layout import Workspace

PORTUGUESE = "O comboio não chegou a tempo, e as crianças ficaram à espera na estação."
ENGLISH = "The train did not arrive in time, and the children were left waiting at the station."


@pytest.fixture
def make(configured):
    def make(t2=PORTUGUESE, languages="pt-en", lines=(3, 3), name="mine", **options):
        corpus = configured / "text.pt", configured / "text.en"
        for file, line, count in zip(corpus, (PORTUGUESE, ENGLISH), lines, strict=True):
            file.write_text(f"{line}\n" * count, encoding="utf-8")
        rows = [f"{PORTUGUESE}\t{t2}\t{label}" for label in (0, 1, 2)]
        (configured / "pairs.tsv").write_text("\n".join(["t1\tt2\tlabel", *rows]), "utf-8")
        pairs = PairFiles(
            configured / "pairs.tsv", labels="entailment,neutral,contradiction", **options
        )
        return make_profile(configured, name, languages, corpus, pairs)

    return make


def files(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("t2", "languages", "systems"),
    [
        (PORTUGUESE, ["pt", "pt"], ["castillo", "fbk", "coverage"]),
        (ENGLISH, ["pt", "en"], ["fbk", "coverage"]),
    ],
)
def test_the_table_has_the_systems_that_suit_the_pairs(make, configured, t2, languages, systems):
    make(t2)
    workspace = Workspace(configured, "mine")
    assert workspace.config("dataset", "mine-train")["languages"] == languages
    cells = experiment_cells(workspace, "mine")
    assert [cell.system for cell in cells if not cell.baseline] == systems
    assert "train-mine" in (workspace.pipeline / "dvc.yaml").read_text()


def test_a_killed_command_is_finished_by_the_same_one(make, configured):
    written = make()
    whole = files(configured)
    for path in written[-2:]:
        (configured / path).unlink()
    assert make() == written and files(configured) == whole
    with pytest.raises(XentailError, match="exists already"):
        make(ENGLISH)
    assert all((configured / path).read_bytes() == whole[configured / path] for path in written)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"languages": "en-pt"}, "is not in en"),
        ({"languages": "ja-en"}, "spaCy model for ja"),
        ({"lines": (3, 2)}, "has 3 lines"),
        ({"name": "paper"}, "exists already"),
        ({"name": "sample"}, "exists already"),
        ({"name": "../up"}, "letters, digits"),
        ({"t2": "Der Zug kam nicht rechtzeitig, und die Kinder warteten."}, "--dataset-languages"),
    ],
)
def test_a_refusal_leaves_nothing_behind(make, configured, options, cause):
    before = files(configured / "conf") | files(configured / "pipelines")
    with pytest.raises(XentailError, match=cause):
        make(**options)
    assert files(configured / "conf") | files(configured / "pipelines") == before
    assert (configured / "params.yaml").is_file()
