from contextlib import contextmanager
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from xentail.cli import app
from xentail.io.files import value_digest
from xentail.lab.training.experiments import Cell, Heading, Protocol
from xentail.lab.training.job_records import Job
from xentail.lab.training.results import Data, Predictions, Result, Sizes, Table
from xentail.pairs.types import Task

LETTERS = {
    "y": "entailment",
    "n": "not_entailment",
    "u": "neutral",
    "c": "contradiction",
    "f": "forward",
    "b": "backward",
    "e": "bidirectional",
    "x": "no_entailment",
}


def _data(name, size, stand_in):
    return Data(
        name=name,
        title=name.title(),
        stand_in=stand_in,
        notes=("It is a small part.",) if stand_in else (),
        size=size,
        digest=value_digest(name),
        features_signature="features",
    )


@pytest.fixture(scope="session")
def line():
    """A table's line from strings of gold and predicted labels, a letter for each pair."""

    def line(system, gold, predicted, stand_in=False, first_row=0, **changes):
        rows = list(range(first_row, first_row + len(gold)))
        cell = replace(Cell("lessons", "exam", system, "svm", "test", system=system), **changes)
        return Result(
            cell=cell,
            signature=value_digest([repr(cell), gold, predicted])[:10],
            classifier={"C": 1, "search": {"folds": 5}},
            protocol=Protocol(kind=cell.protocol),
            task=Task.of(LETTERS[letter] for letter in gold + predicted),
            train=_data(cell.dataset, 20, False),
            scored=_data("quiz" if stand_in else cell.test or cell.dataset, len(gold), stand_in),
            predictions=Predictions(
                rows=rows,
                ids=[f"={row}" for row in rows],
                folds=[0] * len(gold),
                gold=[LETTERS[letter] for letter in gold],
                predicted=[LETTERS[letter] for letter in predicted],
                seen_in_training=0,
                chosen=[{"C": 2}],
            ),
        )

    return line


@pytest.fixture(scope="session")
def table_of():
    def table_of(*lines, name="t", **heading):
        heading = Heading(title="T", **heading)
        return Table(name=name, profile="paper", heading=heading, lines=list(lines))

    return table_of


@pytest.fixture(scope="session")
def table(line):
    """Of ten pairs, `weak` gets 6 right, `strong` those and 3 more, and the baseline 5."""

    def table(name="one", profile="sample", stand_in=False, title="Table one"):
        gold = "yyyyynnnnn"
        lines = [
            line("weak", gold, "yyyyynyyyy", stand_in, corpus_share=0.25),
            line("strong", gold, "yyyyynnnny", stand_in, published=0.6083, corpus_share=1),
            line("majority", gold, "yyyyyyyyyy", stand_in, baseline=True),
        ]
        return Table(name=name, profile=profile, heading=Heading(title=title), lines=lines)

    return table


@pytest.fixture(scope="session")
def job():
    def job(table, started, error=None, profile=None, sweep=True):
        return Job(
            command="xentail-train -m a=b",
            sweep=sweep,
            profile=profile or table.profile,
            table_name=table.name if table else "sweeps",
            names={"classifier": "svm"},
            overrides=["classifier=svm"],
            table=table,
            error=error,
            started=started,
            ended=started + 1,
            commit=None,
        )

    return job


@pytest.fixture(scope="session")
def xentail():
    """Run a command in this process. An error for the user is raised, not printed."""

    def xentail(*arguments, status=0):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    return xentail


@pytest.fixture(scope="session")
def full_disk():
    """Within its block, no file can be written past this many bytes."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full_disk(size):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return full_disk


@pytest.fixture(scope="session")
def sizes():
    entries = {"main": {"token": 2000, "semantic": 1500}}
    return Sizes(profile="sample", kept=1000, dropped={"duplicate": 3}, entries=entries)
