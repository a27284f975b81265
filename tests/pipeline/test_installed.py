"""The package in a new environment, outside the checkout."""

import json
import os
import sys

import pytest

from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

pytestmark = pytest.mark.slow

PAIR = "Marie Curie ganó el Premio Nobel en 1903.", "Marie Curie won a prize."


def test_from_a_wheel_and_from_a_git_url(sample_workspace, tmp_path, run):
    checkout, programs = template_root(), tmp_path / "environment/bin"
    environment = {"PATH": f"{programs}{os.pathsep}{os.defpath}", "PYTHONDONTWRITEBYTECODE": ""}
    install = [
        programs / "pip",
        "install",
        "--quiet",
        "--no-compile",  # Python compiles the small part that is imported.
        "--constraint",
        checkout / "requirements.txt",
    ]

    def installed(*command, cwd=tmp_path, status=0):
        return run(programs / command[0], *command[1:], cwd=cwd, env=environment, status=status)

    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    run(sys.executable, "-m", "venv", programs.parent)
    run(*install, *tmp_path.glob("dist/*.whl"))
    assert "neural" in installed("xentail", "judge", *PAIR, status=2).stderr

    workspace = tmp_path / "from wheel"
    installed("xentail", "init", workspace)
    assert Workspace(workspace).profiles() == Workspace(checkout).profiles()
    installed("dvc", "repro", "train-fbk-1", "save-coverage-clte", cwd=workspace)
    installed("xentail-train", "-m", "dataset=rte3-sp", "classifier=svm,tree", cwd=workspace)
    results = "data/sample/results/fbk-1/table.json"
    assert (workspace / results).read_bytes() == (sample_workspace / results).read_bytes()
    model = workspace / "models/sample/coverage-clte"
    assert "label" in json.loads(
        installed("xentail", "judge", "--json", "--model", model, *PAIR).stdout
    )

    run(programs / "pip", "uninstall", "--quiet", "--yes", "xentail")
    # Older pips refuse a named requirement whose URL has no host.
    url = checkout.as_uri().replace("file://", "git+file://localhost", 1)
    run(*install, f"xentail[neural] @ {url}")
    assert json.loads(installed("xentail", "judge", "--json", *PAIR).stdout)["label"] == "forward"
