"""The stages that fit the weights of `xentail sync` and measure it."""

from functools import partial
from pathlib import Path

from xentail.errors import XentailError, unknown
from xentail.io.files import file_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.training.experiments import saved_models
from xentail.lab.workspace.layout import Workspace
from xentail.lab.workspace.stage import Kind, Stage

COVERAGE_MODEL = "coverage-clte"
WEIGHTS = "weights"
TABLES = {
    "x-parade": "Tabulate how well `xentail sync` marks new words in X-PARADE's paragraphs.",
    "swissgov": "Tabulate how well `xentail sync` scores the words of SwissGov-RSD's pages.",
    "damage": "Measure `xentail sync` on NTREX documents with seeded damage.",
}


def readers(workspace: Workspace) -> list[str]:
    """The readers that this profile can fit."""
    names = ["neural", "nli"] if workspace.params.neural else []
    names += ["coverage"] * (COVERAGE_MODEL in saved_models(workspace))
    if not names:
        raise XentailError(f"`sync_tables` needs `neural: true`, or {COVERAGE_MODEL} in `models`")
    return names


def weights_file(workspace: Workspace, reader: str) -> Path:
    return workspace.reports / "sync-weights" / f"{reader}.json"


def predictions_file(workspace: Workspace, reader: str) -> Path:
    """What the cross-validation gave each labelled token."""
    return workspace.data / "sync" / f"{reader}.json"


def table_files(workspace: Workspace, table: str) -> list[Path]:
    return [workspace.reports / f"sync-{table}.{suffix}" for suffix in ("md", "csv")]


def _names(workspace: Workspace) -> list[str]:
    params = workspace.params
    # SwissGov's pages are in languages that only the neural reader knows.
    tables = [table for table in params.sync_tables if params.neural or table != "swissgov"]
    return [WEIGHTS, *tables] if tables else []


def _inputs(workspace: Workspace, with_labels: bool) -> list[Path]:
    """The data and the saved model that this profile's readers read."""
    from xentail.lab.sync_evaluation import samples

    files = [name for reader in readers(workspace) for name in samples.files(reader, with_labels)]
    model = [workspace.models / COVERAGE_MODEL] * ("coverage" in readers(workspace))
    return [*map(workspace.file, dict.fromkeys(files)), *model]


def _describe(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.sync_evaluation import running
    from xentail.marker.model import SHIPPED

    names = readers(workspace)
    weights = [weights_file(workspace, reader) for reader in names]
    predictions = [predictions_file(workspace, reader) for reader in names]
    marker = {"shipped marker": file_digest(SHIPPED / MANIFEST)} if "neural" in names else {}
    if name == WEIGHTS:
        return Stage(
            desc="Fit the weights of `xentail sync`, and cross-validate its word scores.",
            run=partial(running.fit, workspace),
            inputs=_inputs(workspace, with_labels=True),
            params=["neural", "models"],
            settings=marker,
            outputs=[*weights, *predictions],
        )
    if name not in TABLES:
        raise unknown("sync table", name, TABLES)
    reads_documents = name == "damage"
    return Stage(
        desc=TABLES[name],
        run=partial(running.tabulate, workspace, name),
        inputs=[*weights, *_inputs(workspace, False)] if reads_documents else predictions,
        params=["neural", "models"],
        settings=marker if reads_documents else {},
        outputs=table_files(workspace, name),
    )


KINDS = {"sync": Kind(_describe, _names)}
