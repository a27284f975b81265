"""Each stage's own inputs, parameters, code and outputs. Every `dvc.yaml` is derived from this."""

from collections.abc import Iterable
from pathlib import Path

from xentail.lab.stages import cells, needs
from xentail.lab.stages.overlap import overlap_file
from xentail.lab.stages.stage import Kind, Stage
from xentail.lab.stages.variants import ALIGNED_LEVEL, LEVELS, level_files, links_file
from xentail.lab.workspace.code import source_files
from xentail.lab.workspace.corpora import corpus_files
from xentail.lab.workspace.datasets import dataset_files, resolve_dataset
from xentail.lab.workspace.feature_sets import composite, config_names, feature_files
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace
from xentail.resources.benchmarks import CLTE_DIRECTIONS
from xentail.resources.catalogue import CATALOGUE, collections
from xentail.template import PACKAGE

_TOKENISING_KEYS = ("code", "spacy_model", "clitics")
_ANNOTATING_KEYS = (
    *("code", "spacy_model", "stemmer", "entities"),
    *("months", "weekdays", "date_joiners", "number_words"),
)
_ANALYSING = "xentail.text.analyser"
_PARSING = "xentail.text.relations"
_READING = "xentail.lab.workspace.datasets"


def _configs(workspace: Workspace, group: str, names: Iterable[str]) -> list[Path]:
    return [workspace.config_path(group, name) for name in names]


def _language_keys(workspace: Workspace, keys: Iterable[str]) -> dict[Path, list[str]]:
    return {
        workspace.config_path("language", code): [
            key for key in keys if key in workspace.config("language", code)
        ]
        for code in workspace.params.corpus.languages
    }


def _collections(workspace: Workspace) -> list[str]:
    later = stages(workspace, [kind for kind in KINDS if kind != "fetch"])
    inputs = {path for _, _, stage in later for path in stage.inputs}
    if workspace.profile == DEFAULT_PROFILE:
        # The sample has its own small Spanish WordNet, under the catalogue's name for one.
        inputs -= set(workspace.raw.glob("wordnet/*"))
    return [
        name
        for name, collection in collections().items()
        if any(workspace.raw / file in inputs for file in collection.files)
    ]


def _fetch(workspace: Workspace, name: str) -> Stage:
    return Stage(
        config_keys={CATALOGUE: [name]},
        outputs=[workspace.raw / file for file in collections()[name].files],
        keeps_outputs=True,
    )


def _prepare(workspace: Workspace) -> Stage:
    corpus = workspace.params.corpus
    corpora = [*corpus.sources, *corpus.held_out_corpora]
    return Stage(
        inputs=[
            *(file for name in corpora for file in corpus_files(workspace, name)),
            *(file for name in corpus.held_out for file in dataset_files(workspace, name)),
        ],
        params=["corpus"],
        configs=_configs(workspace, "corpus", corpora),
        config_keys=_language_keys(workspace, _TOKENISING_KEYS),
        code=lambda: source_files(
            "xentail.lab.stages.prepare",
            "xentail.lab.workspace.corpora",
            _READING,
            without=[_PARSING],
        ),
        outputs=[workspace.prepared],
    )


def _annotate(workspace: Workspace) -> Stage:
    return Stage(
        inputs=[workspace.prepared],
        config_keys=_language_keys(workspace, _ANNOTATING_KEYS),
        code=lambda: source_files("xentail.lab.stages.annotate", without=[_PARSING]),
        outputs=[workspace.annotated, workspace.tables("frequencies")],
    )


def _align(workspace: Workspace, name: str) -> Stage:
    return Stage(
        inputs=[it for level in ALIGNED_LEVEL.values() for it in level_files(workspace, level)],
        params=["align", f"variants.{name}"],
        code=lambda: source_files("xentail.lab.stages.align"),
        outputs=[workspace.alignments(name)],
    )


def _extract(workspace: Workspace, name: str) -> Stage:
    return Stage(
        inputs=[
            *(file for level in LEVELS for file in level_files(workspace, level)),
            *(links_file(workspace, name, corpus) for corpus in ALIGNED_LEVEL),
        ],
        params=["extract", f"variants.{name}"],
        code=lambda: source_files("xentail.lab.stages.extract"),
        outputs=[workspace.tables(name)],
    )


def _datasets(workspace: Workspace) -> Stage:
    from xentail.lab.workspace import dataset_store as store

    names = needs.needed_datasets(workspace)
    codes = {code for name in names for code in store.language_codes(workspace, name)}
    return Stage(
        inputs=[
            *(path for name in names for path in dataset_files(workspace, name)),
            *(path for name in names for path in store.translator_inputs(workspace, name)),
            *_configs(workspace, "language", codes),
        ],
        params=["translator", "paths", "stand_ins"],
        configs=[
            *_configs(workspace, "dataset", names),
            workspace.config_path("translator", workspace.params.translator),
        ],
        code=lambda: [*store.dataset_code(workspace), *source_files(_READING), CLTE_DIRECTIONS],
        outputs=[workspace.dataset(name) for name in names],
        keeps_outputs=True,
    )


def _overlap(workspace: Workspace) -> Stage:
    names = needs.needed_datasets(workspace)
    return Stage(
        inputs=[
            workspace.prepared,
            *(it for name in names for it in dataset_files(workspace, name)),
        ],
        code=lambda: source_files(
            "xentail.lab.stages.overlap", _READING, without=["xentail.lab.stages.needs"]
        ),
        outputs=[overlap_file(workspace)],
    )


def _features(workspace: Workspace, family: str) -> Stage:
    from xentail.lab.workspace.dataset_store import empty_context
    from xentail.lab.workspace.features import feature_code, feature_inputs

    sets = needs.feature_families(workspace)[family]
    uses = [(dataset, name) for name, datasets in sets.items() for dataset in datasets]
    codes = {it.code for dataset, _ in uses for it in empty_context(workspace, dataset).languages}
    configs = [it for name in sets for it in config_names(workspace, name)]
    return Stage(
        inputs=[
            *(path for use in uses for path in feature_inputs(workspace, *use)),
            *_configs(workspace, "language", codes),
        ],
        configs=_configs(workspace, "features", configs),
        code=lambda: [path for name in sets for path in feature_code(workspace, name)],
        outputs=[workspace.features(*use) for use in uses],
        keeps_outputs=True,
    )


def _using(workspace: Workspace, uses: Iterable[needs.Use]) -> tuple[list[Path], list[Path]]:
    """The data and the configuration behind these datasets' features."""
    inputs: list[Path] = []
    configs: list[Path] = []
    for dataset, features in uses:
        parts = resolve_dataset(workspace, dataset).parts
        inputs += [workspace.dataset(part) / "pairs.parquet" for part in parts]
        inputs += feature_files(workspace, dataset, features)
        inputs += _configs(workspace, "dataset", parts)
        wholes = [it for it in config_names(workspace, features) if composite(workspace, it)]
        configs += _configs(workspace, "features", wholes)
    return inputs, configs


def _train(workspace: Workspace, name: str) -> Stage:
    inputs, configs = _using(workspace, needs.experiment_uses(workspace, name))
    return Stage(
        inputs=[*inputs, workspace.config_path("experiment", name), workspace.conf / "baseline"],
        params=["paths", "stand_ins", "neural"],
        configs=[*configs, *cells.training_configs(workspace, name)],
        code=lambda: source_files("xentail.lab.stages.train", without=[_ANALYSING]),
        outputs=[cells.results_folder(workspace, name)],
        metrics=[cells.metrics_file(workspace, name)],
    )


def _report(workspace: Workspace) -> Stage:
    return Stage(
        inputs=[
            *cells.report_inputs(workspace),
            *(workspace.models / name for name in needs.saved_models(workspace)),
        ],
        params=["experiments", "models", "variants"],
        code=lambda: [
            *source_files("xentail.lab.stages.report"),
            PACKAGE / "lab/experiments/templates",
        ],
        outputs=cells.report_outputs(workspace),
    )


def _save(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.workspace.features import feature_inputs

    dataset, features = needs.model_use(workspace, name)
    inputs, configs = _using(workspace, [(dataset, features)])
    classifier = workspace.config("model", name)["classifier"]
    first_part = resolve_dataset(workspace, dataset).parts[0]
    return Stage(
        inputs=[*inputs, *feature_inputs(workspace, first_part, features)],
        params=["paths", "stand_ins"],
        configs=[
            *configs,
            *_configs(workspace, "features", config_names(workspace, features)),
            workspace.config_path("model", name),
            workspace.config_path("classifier", classifier),
        ],
        code=lambda: source_files("xentail.lab.stages.save", without=[_ANALYSING]),
        outputs=[workspace.models / name],
    )


def _sync(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.stages import sync_tables

    return Stage(
        inputs=sync_tables.inputs(workspace, name),
        params=["neural", "models"],
        code=lambda: [*source_files(sync_tables.__name__), *sync_tables.code(name)],
        outputs=sync_tables.outputs(workspace, name),
    )


def _variants(workspace: Workspace) -> Iterable[str]:
    return workspace.params.variants


KINDS = {
    "fetch": Kind("xentail.lab.stages.fetch.fetch", _fetch, _collections),
    "prepare": Kind("xentail.lab.stages.prepare.prepare", _prepare),
    "annotate": Kind("xentail.lab.stages.annotate.annotate", _annotate),
    "align": Kind("xentail.lab.stages.align.align", _align, _variants),
    "extract": Kind("xentail.lab.stages.extract.extract", _extract, _variants),
    "datasets": Kind("xentail.lab.stages.datasets.datasets", _datasets),
    "overlap": Kind("xentail.lab.stages.overlap.overlap", _overlap),
    "features": Kind("xentail.lab.stages.features.features", _features, needs.feature_families),
    "train": Kind("xentail.lab.stages.train.train", _train, lambda it: it.params.experiments),
    "save": Kind("xentail.lab.stages.save.save", _save, needs.saved_models),
    "report": Kind("xentail.lab.stages.report.report", _report),
    "sync": Kind(
        "xentail.lab.stages.sync_tables.evaluate", _sync, lambda it: it.params.sync_tables
    ),
}


def stages(
    workspace: Workspace, kinds: Iterable[str] = KINDS
) -> list[tuple[str, list[str], Stage]]:
    """Each stage's kind, arguments and description."""
    return [
        (name, arguments, KINDS[name].describe(workspace, *arguments))
        for name in kinds
        for arguments in KINDS[name].calls(workspace)
    ]
