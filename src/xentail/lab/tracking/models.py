"""Logging saved models to MLflow, each content once."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
from mlflow.entities import LoggedModel, LoggedModelStatus

from xentail.io.files import file_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.tracking.store import KEY, Store, experiment_name
from xentail.lab.workspace.layout import Workspace

LOADER = "xentail.tracking.pyfunc"
"""The name by which every release's logged models import their loader."""
WITHOUT_XENTAIL = {"xentail.required": "no"}
"""Marks a model whose requirements leave out `xentail`: on PyPI, that name is not ours."""


def log_models(store: Store, workspace: Workspace) -> None:
    """Make `models:/<profile>-<name>/latest` each of the profile's saved models as it is now."""
    _mend_requirements(store, workspace.profile)
    for manifest in sorted(workspace.models.glob(f"[!.]*/{MANIFEST}")):
        folder, digest = manifest.parent, file_digest(manifest)
        name = f"{workspace.profile}-{folder.name}"
        registered = store.client.search_registered_models(f'name = "{name}"')
        versions = (registered[0].latest_versions or []) if registered else []
        latest = max(versions, key=lambda version: int(version.version), default=None)
        if latest and latest.tags.get(KEY) == digest:
            continue
        experiment = store.experiment(experiment_name(workspace.profile, "models"), "Saved models")
        model = _logged(store, experiment, folder, digest)
        if not registered:
            store.client.create_registered_model(name)
        with _as_default(store):
            store.client.create_model_version(
                name, model.model_uri, tags={KEY: digest}, model_id=model.model_id
            )


def _mend_requirements(store: Store, profile: str) -> None:
    """Models that earlier releases logged would have MLflow install `xentail` from PyPI."""
    client = store.client
    experiment = client.get_experiment_by_name(experiment_name(profile, "models"))
    ready = f"tags.`{KEY}` LIKE '%' and status = 'READY'"
    for model in (
        client.search_logged_models([experiment.experiment_id], ready) if experiment else ()
    ):
        if not WITHOUT_XENTAIL.items() <= model.tags.items():
            with _as_default(store):
                mlflow.models.update_model_requirements(model.model_uri, "remove", ["xentail"])
            client.set_logged_model_tags(model.model_id, WITHOUT_XENTAIL)


@contextmanager
def _as_default(store: Store) -> Iterator[None]:
    """MLflow's registry looks for a logged model in the default store, not in its client's."""
    before = mlflow.get_tracking_uri() if mlflow.is_tracking_uri_set() else None
    mlflow.set_tracking_uri(store.uri)
    try:
        yield
    finally:
        mlflow.set_tracking_uri(before)  # type: ignore[arg-type]


def _logged(store: Store, experiment: str, folder: Path, digest: str) -> LoggedModel:
    """The logged model with this content; one that was cut short is completed."""
    client = store.client
    condition = f"tags.`{KEY}` = '{digest}' and name = '{folder.name}'"
    model = next(iter(client.search_logged_models([experiment], condition)), None)
    if model is None:
        model = client.create_logged_model(
            experiment,
            folder.name,
            tags={KEY: digest, **WITHOUT_XENTAIL},
            params=_parameters(folder),
        )
    if model.status != LoggedModelStatus.READY:
        with TemporaryDirectory() as scratch:
            _package(folder, Path(scratch, "model"))
            client.log_model_artifacts(model.model_id, str(Path(scratch, "model")))
        client.finalize_logged_model(model.model_id, LoggedModelStatus.READY)
    return model


def _parameters(folder: Path) -> dict[str, str]:
    description = json.loads((folder / "model.json").read_bytes())
    training = description["training"]
    return {
        "task": description["task"],
        "languages": "-".join(language["code"] for language in description["languages"]),
        "features": " ".join(own["target"].rpartition(".")[2] for own in description["features"]),
        "dataset": training["dataset"],
        **{f"out_of_fold.{name}": str(value) for name, value in training["out_of_fold"].items()},
    }


def _package(folder: Path, package: Path) -> None:
    from mlflow import pyfunc
    from mlflow.models import ModelSignature
    from mlflow.types import ColSpec, Schema

    with warnings.catch_warnings():
        # With an example, MLflow would load the whole model to try it.
        warnings.filterwarnings("ignore", ".*input example")
        pyfunc.save_model(
            package,
            loader_module=LOADER,
            data_path=str(folder),
            signature=ModelSignature(Schema([ColSpec("string", "t1"), ColSpec("string", "t2")])),
            pip_requirements=[],
        )
