"""The package in a new environment, outside the checkout and without its extras."""

import json
import os
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from xentail.lab.training.results import Table, table_file
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root

pytestmark = pytest.mark.slow

PAIR = "Marie Curie ganó el Premio Nobel en 1903.", "Marie Curie won a prize."


def link_libraries(requirements, site):
    """Link in what these require, and no more, from this environment: pip would take minutes."""
    pending, seen = [(text, "") for text in requirements], set()
    while pending:
        text, extra = pending.pop()
        needed = Requirement(text)
        if needed.marker and not needed.marker.evaluate({"extra": extra}):
            continue
        library = metadata.distribution(needed.name)
        for extra in {"", *needed.extras}:
            if (needed.name, extra) not in seen:
                seen.add((needed.name, extra))
                pending += [(text, extra) for text in library.requires or ()]
        paths = (line.partition(",")[0] for line in library.read_text("RECORD").splitlines())
        for name in {path.partition("/")[0] for path in paths} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(library.locate_file(name))


def test_from_a_wheel_and_from_a_git_url(sample_workspace, tmp_path, run):
    checkout, programs = template_root(), tmp_path / "environment/bin"
    environment = {"PATH": f"{programs}{os.pathsep}{os.defpath}", "PYTHONPATH": ""}

    def installed(*command, cwd=tmp_path):
        return run(programs / command[0], *command[1:], cwd=cwd, env=environment)

    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
    [site] = programs.parent.glob("lib/*/site-packages")
    link_libraries([*project["dependencies"], "pip"], site)
    assert not (site / "torch").exists()
    install = ["python", "-m", "pip", "install", "--quiet"]
    installed(*install, "--no-index", *tmp_path.glob("dist/*.whl"))

    root = tmp_path / "from wheel"
    installed("xentail", "init", root)
    assert Workspace(root).profiles() == Workspace(checkout).profiles()
    installed("python", "-m", "dvc", "repro", "train-fbk-2", "save-coverage-clte", cwd=root)
    installed("xentail-train", "-m", "dataset=rte3-sp", "classifier=svm,tree", cwd=root)
    ours, theirs = (
        [row.predictions for row in Table.load(table_file(Workspace(folder), "fbk-2")).lines]
        for folder in (root, sample_workspace)
    )
    assert ours == theirs
    record = "data/sample/plan/align-main.json"
    assert (root / record).read_bytes() == (sample_workspace / record).read_bytes()
    model = root / "models/sample/coverage-clte"
    assert "label" in json.loads(
        installed("xentail", "judge", "--json", "--model", model, *PAIR).stdout
    )

    # Older pips refuse a named requirement whose URL has no host.
    url = checkout.as_uri().replace("file://", "git+file://localhost", 1)
    installed(*install, "--force-reinstall", "--no-deps", f"xentail @ {url}")
    assert json.loads(installed("xentail", "judge", "--json", *PAIR).stdout)["label"] == "forward"
