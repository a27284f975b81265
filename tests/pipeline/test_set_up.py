"""Making a workspace, and learning what a profile lacks."""

import shutil
from collections import namedtuple
from pathlib import Path

import pytest

from xentail.errors import XentailError
from xentail.lab.pipeline.setup import check, init
from xentail.lab.workspace.layout import Workspace


def test_init_leaves_a_users_files_alone(tmp_path):
    (tmp_path / "params.yaml").write_text("mine")
    with pytest.raises(XentailError, match="not empty"):
        init(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_init_that_was_stopped_is_finished_by_the_same_command(tmp_path, monkeypatch):
    def all_but_conf(path, target):
        if path.name == "conf":
            raise KeyboardInterrupt
        return rename(path, target)

    (tmp_path / "..xentail-init.0badc0de.tmp/conf").mkdir(parents=True)
    rename = Path.rename
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", all_but_conf)
        init(tmp_path)
    init(tmp_path)
    assert {".git", "conf", "dvc.yaml"} <= {path.name for path in tmp_path.iterdir()}
    assert not list(tmp_path.glob("*xentail-init*"))


def test_the_check_names_everything_that_is_missing(tmp_path, monkeypatch):
    init(tmp_path / "new")
    check(Workspace(tmp_path / "new"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XENTAIL_MIRROR", str(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("Usage", "free")(10**9))
    with pytest.raises(XentailError) as refusal:
        check(Workspace(tmp_path / "new", "paper"))
    for advice in ("apt install apertium", "has 1 GB free", "rte/rte3_dev.xml", "xentail mirror"):
        assert advice in str(refusal.value)


def test_commands_outside_a_workspace_say_how_to_make_one(tmp_path, run):
    assert "xentail init" in run("xentail", "check", cwd=tmp_path, status=2).stderr
