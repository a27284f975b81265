"""Measure `xentail sync` on X-PARADE's paragraphs, and on NTREX documents with seeded damage."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from xentail.errors import XentailError, unknown
from xentail.io.files import write_text
from xentail.lab.stages.needs import saved_models
from xentail.lab.workspace.layout import Workspace
from xentail.template import PACKAGE

if TYPE_CHECKING:
    from xentail.sync.comparison import Comparer

NTREX = ("parallel/ntrex.es", "parallel/ntrex.en")
X_PARADE = ("x-parade/en-es.dev.json", "x-parade/es-en.dev.json")
COVERAGE_MODEL = "coverage-clte"
_FILES = {"x-parade": (*NTREX, *X_PARADE), "damage": NTREX}


def _backends(workspace: Workspace) -> list[str]:
    present = {"neural": workspace.params.neural}
    present["coverage"] = COVERAGE_MODEL in saved_models(workspace)
    if not any(present.values()):
        raise XentailError(f"`sync_tables` needs `neural: true`, or {COVERAGE_MODEL} in `models`")
    return [name for name in present if present[name]]


def inputs(workspace: Workspace, name: str) -> list[Path]:
    if name not in _FILES:
        raise unknown("sync table", name, _FILES)
    paths = [workspace.file(file) for file in _FILES[name]]
    if "coverage" in _backends(workspace):
        paths.append(workspace.models / COVERAGE_MODEL)
    return paths


def code(name: str) -> list[Path]:
    """What a table depends on in the package, besides Python files."""
    return sorted((PACKAGE / "sync/weights").glob("*.json")) if name == "damage" else []


def outputs(workspace: Workspace, name: str) -> list[Path]:
    paths = [workspace.reports / f"sync-{name}.{suffix}" for suffix in ("md", "csv")]
    if name == "x-parade":
        paths += [_weights_file(workspace, backend) for backend in _backends(workspace)]
    return paths


def _weights_file(workspace: Workspace, backend: str) -> Path:
    return workspace.reports / "sync-weights" / f"{backend}.json"


def evaluate(workspace: Workspace, name: str) -> None:
    from xentail.lab.experiments.csv_files import csv_text
    from xentail.lab.experiments.markup import markdown
    from xentail.lab.sync_evaluation import measuring, tables
    from xentail.lab.sync_evaluation.damage import read_documents
    from xentail.lab.sync_evaluation.x_parade import read_paragraph_pairs

    spanish, english, *others = inputs(workspace, name)
    tuning, reporting = read_documents(spanish, english)
    if name == "damage":
        tallies = {
            backend: measuring.damage_tally(comparer, reporting)
            for backend, comparer in _comparers(workspace)
        }
        table = tables.damage_table(tallies, len(reporting))
    else:
        pairs = read_paragraph_pairs(*others[:2])
        marks = {}
        for backend, comparer in _comparers(workspace):
            marks[backend], model = measuring.cross_validate(comparer, pairs, tuning)
            model.save(_weights_file(workspace, backend))
        table = tables.x_parade_table(pairs, marks)
    page, rows = outputs(workspace, name)[:2]
    write_text(page, markdown(table.sheet))
    write_text(rows, csv_text(table.columns, table.rows))


def _comparers(workspace: Workspace) -> Iterator[tuple[str, "Comparer"]]:
    from xentail.api import Judge, load
    from xentail.judging.by_nli import NliBackend
    from xentail.neural.nli import cached_model
    from xentail.sync.comparison import comparer_of

    for backend in _backends(workspace):
        if backend == "neural":
            yield backend, comparer_of(Judge(NliBackend(cached_model())))
        else:
            yield backend, comparer_of(load(workspace.models / COVERAGE_MODEL))
