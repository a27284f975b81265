"""The stages of each marker that a profile names under `markers`.

marker-pairs → marker-states → marker-head → marker-decision → marker-errors
                             └→ marker-ablation
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from xentail.lab.corpus.prepare import corpus_files
from xentail.lab.data.sources import dataset_config, dataset_files, resolve_dataset
from xentail.lab.marker import errors, fitting, heads, pairs
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace, targets_in
from xentail.lab.workspace.stage import Kind, Stage


def _reading_datasets(workspace: Workspace, names: Iterable[str], stage: Stage) -> Stage:
    datasets = [resolve_dataset(workspace, name) for name in names]
    parts = [part for dataset in datasets for part in dataset.parts]
    configs = workspace.configs("dataset", *(own for one in datasets for own in one.config_names))
    return replace(
        stage,
        params=[*stage.params, "paths", "stand_ins"],
        settings={**stage.settings, **configs},
        inputs=[*stage.inputs, *(file for one in parts for file in dataset_files(workspace, one))],
    )


def _pairs(plan: MarkerPlan) -> Stage:
    workspace, config = plan.workspace, plan.config.pairs
    corpora = [
        (name, ("en", code))
        for code, names in (*config.corpora.items(), *config.held_out_corpora.items())
        for name in names
    ]
    stage = Stage(
        desc="Edit aligned parallel text into pairs with labelled words, and add the rated ones.",
        run=partial(pairs.make_pairs, workspace, plan.name),
        targets=[config.parser],
        settings={
            "pairs": config,
            "ratings": plan.config.ratings,
            **workspace.configs("corpus", *dict(corpora)),
        },
        inputs=[
            *plan.rated_files,
            *(file for corpus in corpora for file in corpus_files(workspace, *corpus)),
            *workspace.files_named_in([config.parser]),
        ],
        outputs=[plan.pairs],
    )
    return _reading_datasets(workspace, config.held_out, stage)


def _if_named(plan: MarkerPlan, name: str | None) -> list[Path]:
    return [plan.workspace.file(name)] if name else []


def _base_folder(plan: MarkerPlan) -> list[Path]:
    return plan.workspace.files_named_in([plan.config.base.model])


def _states(plan: MarkerPlan) -> Stage:
    root, base, start = plan.workspace.root, plan.config.base, plan.config.head.start
    return Stage(
        desc="Read the pairs with the frozen NLI model, and keep its states in 8 bits.",
        run=partial(heads.store_states, root, plan.pairs, base, start, plan.states),
        inputs=[plan.pairs, *_base_folder(plan), *_if_named(plan, start)],
        outputs=[plan.states],
    )


def _head(plan: MarkerPlan) -> Stage:
    root, settings = plan.workspace.root, plan.config.head
    scores, losses = plan.report("head.json"), plan.report("loss.csv")
    return Stage(
        desc="Train the head that marks words, and score it on the development pairs.",
        run=partial(heads.fit_head, root, plan.states, settings, plan.head, scores, losses),
        inputs=[plan.states, *_if_named(plan, settings.start)],
        outputs=[plan.head, scores],
        plots={losses: {"x": "step", "y": "loss"}},
    )


def _on_labelled_pairs(plan: MarkerPlan, names: Sequence[str], stage: Stage) -> Stage:
    """A stage with what it takes to read these datasets, and to translate those that ask for it."""
    from xentail.lab.data.analyses import translator_config, translator_inputs, translator_of

    workspace = plan.workspace
    parts = [part for name in names for part in resolve_dataset(workspace, name).parts]
    translated = [part for part in parts if dataset_config(workspace, part).translate_from]
    tables = [path for part in translated for path in translator_inputs(workspace, part)]
    stage = replace(stage, inputs=[*stage.inputs, *_base_folder(plan), *tables])
    if translated:
        translator = translator_config(workspace)
        stage = replace(
            stage,
            targets=targets_in(translator),
            params=["corpus.languages"],
            settings={
                **stage.settings,
                "translator": translator,
                "translator's version": translator_of(workspace).version(),
            },
        )
    return _reading_datasets(workspace, names, stage)


def _decision(plan: MarkerPlan) -> Stage:
    config = plan.config.decision
    stage = Stage(
        desc="Fit the rules that turn marked words into probabilities; save and log the marker.",
        run=partial(fitting.fit_decision, plan.workspace, plan.name),
        inputs=[plan.head, *plan.rated_files, *map(plan.workspace.file, config.claims)],
        settings={"decision": config, "ratings": plan.config.ratings},
        outputs=[
            plan.model,
            *map(plan.report, ["decision.json", "trade-off.csv", "manifest.sha256"]),
        ],
    )
    return _on_labelled_pairs(
        plan, [*config.strict, *config.inference, *config.short_claims], stage
    )


def _errors(plan: MarkerPlan) -> Stage:
    config = plan.config.errors
    files = [*(config.ted_files if config.ted else ()), *config.claims.values()]
    return Stage(
        desc="Measure the marker on faults that people found in real translations and claims.",
        run=partial(errors.measure, plan.workspace, plan.name),
        inputs=[
            plan.model,
            *plan.rated_files,
            *map(plan.workspace.file, files),
            *_if_named(plan, config.baseline),
            *_base_folder(plan),
        ],
        settings={"errors": config, "ratings": plan.config.ratings},
        outputs=[plan.report("errors.csv"), plan.report("errors.md")],
    )


def _ablation(plan: MarkerPlan) -> Stage:
    config = plan.config
    stage = Stage(
        desc="Train heads that each lack one part, and score them on development pairs.",
        run=partial(fitting.ablate, plan.workspace, plan.name),
        inputs=[plan.states, *_if_named(plan, config.head.start)],
        settings={"heads": config.ablated_heads(plan.source), "strict": config.decision.strict},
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


def _measured(workspace: Workspace) -> list[str]:
    configs = {name: MarkerPlan(workspace, name).config.errors for name in _markers(workspace)}
    return [name for name, one in configs.items() if one.ratings or one.ted or one.claims]


KINDS = {
    "marker-pairs": Kind(partial(_describe, _pairs), _markers),
    "marker-states": Kind(partial(_describe, _states), _markers),
    "marker-head": Kind(partial(_describe, _head), _markers),
    "marker-decision": Kind(partial(_describe, _decision), _markers),
    "marker-errors": Kind(partial(_describe, _errors), _measured),
    "marker-ablation": Kind(partial(_describe, _ablation), _ablated),
}
