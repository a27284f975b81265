"""Making a workspace, and learning what a profile lacks."""

import shutil
from collections import namedtuple

import pytest

from xentail.errors import XentailError
from xentail.lab.pipeline.setup import check, init
from xentail.lab.workspace.layout import Workspace


def test_init_leaves_a_users_files_alone(tmp_path):
    (tmp_path / "params.yaml").write_text("mine")
    with pytest.raises(XentailError, match="not empty"):
        init(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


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
