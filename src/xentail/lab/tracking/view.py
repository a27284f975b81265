"""A view of an experiment's scores, since MLflow's own opens on collapsed runs with no metrics."""

import json

from mlflow import MlflowClient

_VIEW, _DESCRIPTION = "mlflow.sharedViewState.scores", "mlflow.note.content"
_COLUMNS = {
    "metrics": ("accuracy", "ci_low", "ci_high", "balanced_accuracy"),
    "params": ("classifier", "dataset", "features", "test"),
}
_STATE = {
    # Without their parents, the rows are listed flat.
    "searchFilter": "metrics.accuracy >= 0",
    "orderByKey": "metrics.`accuracy`",
    "orderByAsc": False,
    "selectedColumns": [f"{kind}.`{name}`" for kind, names in _COLUMNS.items() for name in names],
}


def add_scores_view(client: MlflowClient, experiment: str) -> None:
    """Link to it from the experiment's description, which every page of the experiment shows."""
    tags = client.get_experiment(experiment).tags
    if _VIEW in tags:
        return
    page = f"#/experiments/{experiment}/runs?workflowType=machine_learning&viewStateShareKey=scores"
    description = f"{tags.get(_DESCRIPTION, '')} · [Compare the scores]({page})"
    client.set_experiment_tag(experiment, _VIEW, json.dumps(_STATE))
    client.set_experiment_tag(experiment, _DESCRIPTION, description)
