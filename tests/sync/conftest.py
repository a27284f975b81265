import os
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

import xentail
from xentail.cli import app
from xentail.documents import Document
from xentail.sync.comparison import Comparer

SPANISH = """\
# El museo

La empresa compró una fábrica en Valencia por 40 millones de euros.
El museo no abre los lunes.
Un terremoto de magnitud 6,8 sacudió el norte de Chile.

- La planta solar produce electricidad para 90.000 hogares.
- Dos bancos mexicanos anunciaron su fusión el 22 de agosto de 2020.

Muchos niños comen demasiado azúcar.
La aerolínea compró doce aviones nuevos a Airbus.
Napoleón perdió la batalla de Waterloo en 1815.
"""
ENGLISH = """\
# The museum

The company bought a factory in Valencia for 40 million euros.
The museum does not open on Mondays.
An earthquake of magnitude 6.8 shook the north of Chile.

- The solar plant produces electricity for 90,000 homes.
- Two Mexican banks announced their merger on August 22, 2020.

Many children eat too much sugar.
The airline bought 12 new planes from Airbus.
Napoleon lost the Battle of Waterloo in 1815.
"""


@pytest.fixture(scope="session")
def versions():
    """A Spanish document and its faithful translation, in words that the sample's tables know."""
    return SPANISH, ENGLISH


@pytest.fixture(scope="session")
def coverage_model(sample_workspace):
    return sample_workspace / "models/sample/coverage-clte"


@pytest.fixture(scope="session")
def coverage(coverage_model):
    return xentail.load(coverage_model)


@pytest.fixture(scope="session")
def neural():
    return xentail.load()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write files into a folder of the test's own, which is the current one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())

    return write


@pytest.fixture
def sync(write):
    """Run `xentail sync` in this process, with no model unless `model` gives other options."""

    def sync(*arguments, status=0, files=None, env=None, model=("--no-model",)):
        write(files or {})
        command = ["sync", *map(str, (*arguments, *model))]
        done = CliRunner().invoke(app, command, env=env, catch_exceptions=False)
        assert done.exit_code == status, done.output
        sync.errors = done.stderr
        return done.stdout

    return sync


@pytest.fixture(scope="session")
def findings():
    """Compare an English text with a translation, with no model.

    Each finding is its kind, with `?` if it is only possible, and its texts in A and in B.
    """

    def findings(a, b, suffix=".md", languages="en-es", exemptions=None):
        documents = [Document.parse(text, suffix=suffix) for text in (a, b)]
        comparison = Comparer(None, exemptions).compare(*documents, languages)
        return [
            (
                found.kind + "?" * (not found.sure),
                a[slice(*found.spans[0])],
                b[slice(*found.spans[1])],
            )
            for found in comparison.findings
        ]

    return findings


@pytest.fixture
def git(write, monkeypatch):
    """Run git in the test's folder, which is a new repository."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Tests")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "tests@example.org")

    def git(*arguments):
        subprocess.run(["git", *map(str, arguments)], check=True, capture_output=True)

    git("init", "--initial-branch", "main")
    return git


@pytest.fixture
def commit(git, write):
    def commit(files=None):
        write(files or {})
        git("add", "--all")
        git("commit", "--allow-empty", "--message", "Edit")

    return commit
