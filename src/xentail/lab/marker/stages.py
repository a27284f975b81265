"""The stages of each marker that a profile names under `markers`.

marker-pairs → marker-states → marker-head → marker-decision
                             └→ marker-ablation
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from xentail.io.settings import read_yaml
from xentail.lab.corpus.prepare import corpus_files
from xentail.lab.data.analyses import translator_config, translator_inputs
from xentail.lab.data.sources import dataset_config, dataset_files, resolve_dataset
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace, targets_in
from xentail.lab.workspace.stage import Kind, Stage

_RUN = "xentail.lab.marker.running"


def _keys(plan: MarkerPlan, *keys: str) -> dict[Path, list[str]]:
    """A change to the head's settings must not make the states again."""
    files = plan.workspace.config_files("marker", plan.name)
    return {file: [*({"defaults"} & read_yaml(file).keys()), *keys] for file in files}


def _dataset_inputs(workspace: Workspace, names: Iterable[str]) -> list[Path]:
    datasets = [resolve_dataset(workspace, name) for name in names]
    return [
        *(
            file
            for one in datasets
            for part in one.parts
            for file in dataset_files(workspace, part)
        ),
        *workspace.config_files("dataset", *(own for one in datasets for own in one.config_names)),
    ]


def _corpus_inputs(workspace: Workspace, corpora: Mapping[str, Sequence[str]]) -> list[Path]:
    return [
        path
        for code, names in corpora.items()
        for name in names
        for path in (
            *corpus_files(workspace, name, ("en", code)),
            *workspace.config_files("corpus", name),
        )
    ]


def _pairs(plan: MarkerPlan) -> Stage:
    workspace, config = plan.workspace, plan.config.pairs
    return Stage(
        desc="Align parallel text, and edit it into pairs in which every word has a label.",
        function=f"{_RUN}.make_pairs",
        arguments=[plan.name],
        inputs=[
            *_corpus_inputs(workspace, config.corpora),
            *_corpus_inputs(workspace, config.held_out_corpora),
            *_dataset_inputs(workspace, config.held_out),
            *workspace.files_named_in([config.parser]),
        ],
        params=["paths", "stand_ins"],
        config_keys=_keys(plan, "pairs"),
        outputs=[plan.pairs],
    )


def _base_folder(plan: MarkerPlan) -> list[Path]:
    return plan.workspace.files_named_in([plan.config.base.model])


def _states(plan: MarkerPlan) -> Stage:
    return Stage(
        desc="Read the pairs with the frozen NLI model, and keep its states in 8 bits.",
        function=f"{_RUN}.store_states",
        arguments=[plan.name],
        inputs=[plan.pairs, *_base_folder(plan)],
        config_keys=_keys(plan, "base"),
        outputs=[plan.states],
    )


def _head(plan: MarkerPlan) -> Stage:
    return Stage(
        desc="Train the head that marks words, and log its loss and scores to MLflow.",
        function=f"{_RUN}.fit_head",
        arguments=[plan.name],
        inputs=[plan.states],
        config_keys=_keys(plan, "head"),
        outputs=[plan.head],
        metrics=[plan.report("head.json")],
        plots={plan.report("loss.csv"): {"x": "step", "y": "loss"}},
    )


def _on_labelled_pairs(plan: MarkerPlan, names: Sequence[str], stage: Stage) -> Stage:
    """A stage with what it takes to read these datasets, and to translate those that ask for it."""
    workspace = plan.workspace
    parts = [part for name in names for part in resolve_dataset(workspace, name).parts]
    translated = [part for part in parts if dataset_config(workspace, part).translate_from]
    inputs = [*stage.inputs, *_base_folder(plan), *_dataset_inputs(workspace, names)]
    if not translated:
        return replace(stage, inputs=inputs, params=["paths", "stand_ins"])
    tables = [path for part in translated for path in translator_inputs(workspace, part)]
    return replace(
        stage,
        targets=targets_in(translator_config(workspace)),
        inputs=[*inputs, *tables],
        params=["paths", "stand_ins", "translator", "corpus.languages"],
        configs=workspace.config_files("translator", workspace.params.translator),
    )


def _decision(plan: MarkerPlan) -> Stage:
    config = plan.config.decision
    stage = Stage(
        desc="Fit the rules that turn marked words into probabilities, and save the marker.",
        function=f"{_RUN}.fit_decision",
        arguments=[plan.name],
        inputs=[plan.head],
        config_keys=_keys(plan, "decision"),
        outputs=[plan.model, plan.report("trade-off.csv"), plan.report("manifest.sha256")],
        metrics=[plan.report("decision.json")],
    )
    return _on_labelled_pairs(plan, [*config.strict, *config.inference], stage)


def _ablation(plan: MarkerPlan) -> Stage:
    config = plan.config
    config.ablated_heads(plan.source)
    stage = Stage(
        desc="Train heads that each lack one part, and score them on development pairs.",
        function=f"{_RUN}.ablate",
        arguments=[plan.name],
        inputs=[plan.states],
        config_keys=_keys(plan, "head", "ablation", "decision"),
        outputs=[plan.report("ablation.csv")],
    )
    return _on_labelled_pairs(plan, config.decision.strict, stage)


def _describe(stage: Callable[[MarkerPlan], Stage], workspace: Workspace, name: str) -> Stage:
    return stage(MarkerPlan(workspace, name))


def _markers(workspace: Workspace) -> Sequence[str]:
    return workspace.params.markers if workspace.params.neural else ()


def _ablated(workspace: Workspace) -> list[str]:
    plans = (MarkerPlan(workspace, name) for name in _markers(workspace))
    return [plan.name for plan in plans if plan.config.ablation.variants]


KINDS = {
    "marker-pairs": Kind(partial(_describe, _pairs), _markers),
    "marker-states": Kind(partial(_describe, _states), _markers),
    "marker-head": Kind(partial(_describe, _head), _markers),
    "marker-decision": Kind(partial(_describe, _decision), _markers),
    "marker-ablation": Kind(partial(_describe, _ablation), _ablated),
}
