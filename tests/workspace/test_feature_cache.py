import errno
import shutil

import pytest

from xentail.errors import XentailError
from xentail.lab.data.features import load_features
from xentail.lab.training.experiments import Cell
from xentail.lab.training.train import Trainer
from xentail.lab.workspace.cache import cached
from xentail.lab.workspace.layout import Workspace


def test_features_are_computed_once_and_never_used_stale(workspace_copy, capsys):
    def load():
        values = load_features(Workspace(workspace_copy), "clte-test", "pt").values
        return values, capsys.readouterr().err.count("Computing")

    usual, computed = load()
    assert computed == 0
    config = workspace_copy / "conf/features/pt.yaml"
    config.write_text(config.read_text().replace("reverse: swap", "reverse: footnote"))
    changed, computed = load()
    assert computed == 1
    assert not changed.equals(usual)
    assert load()[1] == 0
    (workspace_copy / "data/sample/features/pt/sample-clte-test/values.parquet").write_bytes(b"cut")
    for entry in workspace_copy.glob(".xentail/cache/*/values.parquet"):
        entry.write_bytes(b"cut")
    assert load()[0].equals(changed)


def test_neither_a_full_disk_nor_a_kill_leaves_part_of_an_entry(tmp_path):
    def fill_the_disk(folder):
        (folder / "values").write_text("who")
        raise OSError(errno.ENOSPC, "No space left on device")

    workspace, entries = Workspace(tmp_path), tmp_path / ".xentail/cache"
    left_by_a_kill = entries / ".abc.0123.tmp"
    left_by_a_kill.mkdir(parents=True)
    with pytest.raises(OSError, match="No space"):
        cached(workspace, "abc", fill_the_disk)
    assert not any(path.is_dir() for path in entries.iterdir())
    entry = cached(workspace, "abc", lambda folder: (folder / "values").write_text("whole"))
    assert (entry / "values").read_text() == "whole"


def test_missing_tables_name_the_command_that_makes_them(workspace_copy):
    shutil.rmtree(workspace_copy / "data/sample/tables/main/stem")
    with pytest.raises(XentailError, match="dvc repro"):
        load_features(Workspace(workspace_copy), "clte-test", "pt")


def test_a_fixed_threshold_needs_no_features_of_its_training_set(workspace_copy, capsys):
    workspace = Workspace(workspace_copy)
    cell = Cell("rte3-sp", "rte5-sp", "castillo-by-h", "threshold", "test")
    classifier = workspace.config("classifier", "threshold")
    classifier |= {"columns": ["forward.lexical"], "threshold": 0.6}
    result = Trainer(workspace).result(cell, classifier)
    assert capsys.readouterr().err.count("Computing") == 1
    above = load_features(workspace, "rte5-sp", "castillo-by-h").values["forward.lexical"] > 0.6
    assert [label == "entailment" for label in result.predictions.predicted] == list(above)
    assert above.nunique() == 2
