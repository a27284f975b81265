"""The light package, in a new environment outside the checkout."""

import json
import os
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAIR = "Marie Curie ganó el Premio Nobel en 1903.", "Marie Curie won a prize."
HEAVY = {"torch", "transformers", "dvc", "mlflow", "spacy", "dask", "distributed", "hydra-core"}


def test_it_asks_for_the_same_versions_as_the_full_package():
    lite, full = (
        set(tomllib.loads((ROOT / name).read_text())["project"]["dependencies"])
        for name in ("lite/pyproject.toml", "pyproject.toml")
    )
    assert lite < full


@pytest.mark.slow
def test_from_a_git_url_and_from_a_wheel(tmp_path, run):
    programs = tmp_path / "environment/bin"
    environment = {"PATH": f"{programs}{os.pathsep}{os.defpath}", "PYTHONPATH": ""}
    install = ["pip", "install", "--quiet", "--constraint", ROOT / "requirements.txt"]
    pages = [shutil.copy(page, tmp_path) for page in sorted(ROOT.glob("docs/examples/library.*"))]

    def installed(program, *arguments, status=0):
        return run(programs / program, *arguments, cwd=tmp_path, env=environment, status=status)

    def both_jobs():
        assert (
            json.loads(installed("xentail", "judge", "--json", *PAIR).stdout)["label"] == "forward"
        )
        installed(
            "xentail", "sync", *pages, "--check", "--json", "s.json", "--html", "s.html", status=1
        )
        assert json.loads((tmp_path / "s.json").read_text())["conflicts"]

    run(sys.executable, "-m", "venv", programs.parent)
    # Older pips refuse a URL that has no host.
    url = ROOT.as_uri().replace("file://", "git+file://localhost", 1)
    installed(*install, f"{url}#subdirectory=lite")
    both_jobs()
    names = {
        found["name"] for found in json.loads(installed("pip", "list", "--format=json").stdout)
    }
    assert not names & HEAVY
    files = [path for path in (programs.parent / "lib").rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 400e6

    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT / "lite")
    installed(*install, "--force-reinstall", "--no-deps", *tmp_path.glob("*.whl"))
    both_jobs()
    installed(
        "xentail", "convert", ROOT / "data/sample/raw/clte-test.xml", "--output", "pairs.xlsx"
    )
    installed("xentail", "cache")
    script = f"import xentail; print(xentail.load().judge(*{PAIR!r}).label)"
    assert installed("python", "-c", script).stdout == "forward\n"
    for command in (
        ["xentail", "init", "workspace"],
        ["xentail", "align", "a", "b"],
        ["xentail-train"],
        ["xentail", "convert", "pairs.xlsx", "--output", "pairs.parquet"],
    ):
        [line] = installed(*command, status=2).stderr.splitlines()
        assert "the full package" in line
