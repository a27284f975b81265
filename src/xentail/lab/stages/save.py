"""Save: train a system of `conf/model/` and keep it as one portable folder."""

from xentail.errors import XentailError
from xentail.io.settings import Settings
from xentail.lab.workspace.components import import_target
from xentail.lab.workspace.dataset_store import stored_context
from xentail.lab.workspace.feature_sets import feature_parts
from xentail.lab.workspace.features import load_features
from xentail.lab.workspace.layout import Workspace
from xentail.models.classifiers import TARGET, build_classifier
from xentail.models.saving import save_model


class ModelConfig(Settings, frozen=True):
    dataset: str
    features: str
    classifier: str
    seed: int = 0


def save(workspace: Workspace, name: str) -> None:
    source = workspace.config_path("model", name)
    config = ModelConfig.parse(workspace.config("model", name), source)
    table = load_features(workspace, config.dataset, config.features)
    context = stored_context(workspace, table.dataset.parts[0])
    classifier = workspace.config("classifier", config.classifier)
    if TARGET in classifier:
        # The estimator may be in a module of the user's, at the workspace's root.
        import_target(workspace, classifier[TARGET])
    try:
        save_model(
            workspace.models / name,
            feature_sets=[it.build(context) for it in feature_parts(workspace, config.features)],
            classifier=build_classifier(classifier, table.dataset.task, config.seed),
            dataset=table.dataset.name,
            pairs=table.pairs,
            values=table.values,
        )
    except (XentailError, ValueError) as error:
        # scikit-learn refuses parameters and data with the latter.
        raise XentailError(f"{source}: {error}") from error
