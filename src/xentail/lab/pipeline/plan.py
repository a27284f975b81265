"""The stages of a profile, each with its inputs, parameters, code and outputs.

fetch → prepare → annotate → align → extract ─┐            ┌→ train → report
fetch → datasets ─────────────────────────────┴→ features ─┴→ save
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from xentail.alignment.settings import AlignerSettings
from xentail.errors import XentailError
from xentail.lab.data.feature_configs import FeatureConfig, feature_config
from xentail.lab.data.sources import dataset_files, resolve_dataset
from xentail.lab.marker import stages as marker_stages
from xentail.lab.sync_evaluation import stages as sync_stages
from xentail.lab.training.experiments import (
    experiment_cells,
    read_experiment,
    read_model,
    reads_training_features,
    saved_models,
)
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace, remembered, targets_in
from xentail.lab.workspace.stage import Kind, Stage
from xentail.phrases.settings import ExtractSettings
from xentail.resources.catalogue import CATALOGUE, collections

Use = tuple[str, str | None]
"""A dataset, and the feature set that is computed on it if any, by their configured names."""


def _fetch(workspace: Workspace, collection: str) -> Stage:
    return Stage(
        desc=f"Download the {collection} files, or copy them from XENTAIL_MIRROR.",
        function="xentail.lab.workspace.cache.fetch_collection",
        arguments=[collection],
        config_keys={CATALOGUE: [collection]},
        outputs=[workspace.raw / file for file in collections()[collection].files],
        keeps_outputs=True,
        depends_on_code=False,
    )


def _prepare(workspace: Workspace) -> Stage:
    from xentail.lab.corpus.prepare import corpus_files

    corpus = workspace.params.corpus
    corpora = [*corpus.sources, *corpus.held_out_corpora]
    return Stage(
        desc="Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.",
        function="xentail.lab.corpus.prepare.prepare",
        inputs=[
            *(file for name in corpora for file in corpus_files(workspace, name)),
            *(file for name in corpus.held_out for file in dataset_files(workspace, name)),
            *workspace.language_files(*corpus.languages),
            *workspace.config_files("dataset", *corpus.held_out),
        ],
        params=["corpus", "paths"],
        configs=workspace.config_files("corpus", *corpora),
        outputs=[workspace.prepared],
    )


def _annotate(workspace: Workspace) -> Stage:
    return Stage(
        desc="Write the corpus as tokens, lemmas and stems, and with entities as labels.",
        function="xentail.lab.corpus.annotate.annotate",
        inputs=[workspace.prepared, *workspace.language_files(*workspace.params.corpus.languages)],
        outputs=[workspace.annotated, workspace.tables("frequencies")],
    )


def _align(workspace: Workspace, variant: str) -> Stage:
    params = workspace.params
    # A fault is better found now than after hours of annotating.
    AlignerSettings.parse(
        params.align | params.variants[variant].align, f"{workspace.params_path}: align"
    )
    return Stage(
        desc="Link the words of each sentence pair.",
        function="xentail.lab.corpus.align.align",
        arguments=[variant],
        inputs=[workspace.annotated],
        params=["corpus.languages", "align", f"variants.{variant}"],
        outputs=[workspace.alignments(variant)],
    )


def _extract(workspace: Workspace, variant: str) -> Stage:
    ExtractSettings.parse(workspace.params.extract, f"{workspace.params_path}: extract")
    return Stage(
        desc="Extract phrase tables and dictionaries from the word links.",
        function="xentail.lab.corpus.extract.extract",
        arguments=[variant],
        inputs=[workspace.annotated, *workspace.links(variant).values()],
        params=["corpus.languages", "extract", f"variants.{variant}"],
        outputs=[workspace.tables(variant)],
    )


def _datasets(workspace: Workspace) -> Stage:
    from xentail.lab.data import analyses

    names = sorted({dataset for dataset, _ in _uses(workspace)})
    parts = _parts(workspace, names)
    configs = {own for name in names for own in resolve_dataset(workspace, name).config_names}
    codes = {code for part in parts for code in analyses.language_codes(workspace, part)}
    tables = [path for part in parts for path in analyses.translator_inputs(workspace, part)]
    return Stage(
        desc="Read, sample, translate and analyse the labelled pairs.",
        function="xentail.lab.data.analyses.publish_datasets",
        arguments=[names],
        targets=targets_in(analyses.translator_config(workspace)),
        inputs=[
            *(file for part in parts for file in dataset_files(workspace, part)),
            *tables,
            *workspace.language_files(*codes),
        ],
        params=["corpus.languages", "translator", "paths", "stand_ins"],
        configs=[
            *workspace.config_files("dataset", *configs),
            *workspace.config_files("translator", workspace.params.translator),
        ],
        outputs=[workspace.datasets],
        keeps_outputs=True,
    )


def _overlap(workspace: Workspace) -> Stage:
    parts = _parts(workspace, (dataset for dataset, _ in _uses(workspace)))
    output = workspace.reports / "corpus-overlap.json"
    return Stage(
        desc="Count each dataset's pairs that have a sentence in the parallel corpus.",
        function="xentail.lab.corpus.prepare.overlap",
        arguments=[parts, output],
        inputs=[
            workspace.prepared,
            workspace.datasets,
            *(file for part in parts for file in dataset_files(workspace, part)),
        ],
        outputs=[output],
    )


def _features(workspace: Workspace, family: str) -> Stage:
    from xentail.lab.data.analyses import language_codes
    from xentail.lab.data.features import feature_inputs

    datasets_by_set = _feature_families(workspace)[family]
    sets = [feature_config(workspace, name) for name in datasets_by_set]
    uses = [(config, dataset) for config in sets for dataset in datasets_by_set[config.name]]
    codes = {code for _, dataset in uses for code in language_codes(workspace, dataset)}
    return Stage(
        desc=f"Compute the features {', '.join(datasets_by_set)}.",
        function="xentail.lab.data.features.publish_features",
        arguments=[datasets_by_set],
        targets=[own.target for config in sets for own in config.classes],
        inputs=[
            workspace.datasets,
            *(path for use in uses for path in feature_inputs(workspace, *use)),
            *workspace.language_files(*codes),
        ],
        configs=_feature_configs(workspace, (own for config in sets for own in config.walk())),
        outputs=[workspace.feature_set(name) for name in datasets_by_set],
        keeps_outputs=True,
    )


def _train(workspace: Workspace, name: str) -> Stage:
    cells, rows = experiment_cells(workspace, name), read_experiment(workspace, name).rows
    sets = [feature_config(workspace, features) for features in {cell.features for cell in cells}]
    classifiers = {cell.classifier for cell in cells}
    settings = [workspace.config("classifier", classifier) for classifier in classifiers]
    wholes = (own for config in sets for own in config.walk() if not own.is_stored)
    follows_variants = any(row.variant or row.corpus_share for row in rows)
    metrics = workspace.reports / "metrics" / f"{name}.json"
    return Stage(
        desc=f"Train and score every row of the table {name}, and its baselines.",
        function="xentail.lab.training.train.train",
        arguments=[name, metrics],
        targets=[target for config in settings for target in targets_in(config)],
        inputs=[
            workspace.datasets,
            *(workspace.feature_set(own.name) for config in sets for own in config.stored),
            *workspace.files_named_in(settings),
            *workspace.config_files("experiment", name),
            workspace.conf / "baseline",
        ],
        params=["neural", *(["variants"] if follows_variants else [])],
        configs=[
            *_feature_configs(workspace, wholes),
            *workspace.config_files("classifier", *classifiers),
            *workspace.config_files("protocol", *{cell.protocol for cell in cells}),
        ],
        outputs=[workspace.data / "results" / name],
        metrics=[metrics],
    )


def _save(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.data.features import feature_inputs

    model = read_model(workspace, name)
    features = feature_config(workspace, model.features)
    classifier = workspace.config("classifier", model.classifier)
    first_part = resolve_dataset(workspace, model.dataset).parts[0]
    return Stage(
        desc=f"Train {name}, and save it with its tables for `xentail judge --model`.",
        function="xentail.lab.training.train.save",
        arguments=[name],
        targets=[*(own.target for own in features.classes), *targets_in(classifier)],
        inputs=[
            workspace.datasets,
            *(workspace.feature_set(own.name) for own in features.stored),
            *feature_inputs(workspace, features, first_part),
            *workspace.files_named_in(classifier),
        ],
        configs=[
            *workspace.config_files("model", name),
            *_feature_configs(workspace, features.walk()),
            *workspace.config_files("classifier", model.classifier),
        ],
        outputs=[workspace.models / name],
    )


def _report(workspace: Workspace) -> Stage:
    from xentail.lab.report.archive import PREDICTIONS, SIZES
    from xentail.lab.report.files import OUTPUTS, PLOTS, table_files
    from xentail.lab.report.sheets import SIZES_TABLE

    params = workspace.params
    pages = [file for table in (*params.experiments, SIZES_TABLE) for file in table_files(table)]
    written = (*OUTPUTS, *pages, PREDICTIONS, SIZES)
    return Stage(
        desc="Write the tables, page and predictions, and log every result to MLflow.",
        function="xentail.lab.tracking.reports.report",
        inputs=[
            *(workspace.data / "results" / name for name in params.experiments),
            workspace.prepared / "counts.json",
            *map(workspace.tables, params.variants),
            *(workspace.models / name for name in saved_models(workspace)),
        ],
        params=["experiments", "models", "variants"],
        outputs=[workspace.reports / name for name in written if name not in PLOTS],
        plots={workspace.reports / name: dict(plot) for name, plot in PLOTS.items()},
    )


@remembered
def _uses(workspace: Workspace) -> set[Use]:
    """What the profile's experiments and saved models need."""
    experiments = workspace.params.experiments
    cells = [cell for name in experiments for cell in experiment_cells(workspace, name)]
    models = [read_model(workspace, name) for name in saved_models(workspace)]
    # Only neural features cost enough to be worth reading every row's classifier for.
    untrained = {
        cell
        for cell in cells
        if feature_config(workspace, cell.features).neural
        and not reads_training_features(cell, workspace.config("classifier", cell.classifier))
    }
    return {
        *((cell.dataset, None if cell in untrained else cell.features) for cell in cells),
        *((cell.test, cell.features) for cell in cells if cell.test),
        *((model.dataset, model.features) for model in models),
    }


def _parts(workspace: Workspace, datasets: Iterable[str]) -> list[str]:
    return sorted({part for name in datasets for part in resolve_dataset(workspace, name).parts})


@remembered
def _feature_families(workspace: Workspace) -> dict[str, dict[str, list[str]]]:
    """The cached feature sets with their single datasets, by stage.

    Sets that one module computes from the same tables share a stage, such as `fbk` or
    `fbk-posterior`, which loads what they have in common once.
    """
    datasets: dict[str, set[str]] = defaultdict(set)
    for dataset, features in _uses(workspace):
        for config in feature_config(workspace, features).stored if features else ():
            datasets[config.name].add(dataset)
    families: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name in sorted(datasets):
        first = feature_config(workspace, name).classes[0]
        module = first.target.rpartition(".")[0].rpartition(".")[2]
        tables = first.settings.get("tables", "main")
        family = module if tables == "main" else f"{module}-{tables}"
        families[family][name] = _parts(workspace, datasets[name])
    return dict(families)


def _feature_configs(workspace: Workspace, sets: Iterable[FeatureConfig]) -> list[Path]:
    return workspace.config_files("features", *(config.name for config in sets))


def _collections(workspace: Workspace) -> list[str]:
    """The catalogue's collections that any other stage reads."""
    later = stages(workspace, [kind for kind in KINDS if kind != "fetch"])
    inputs = {path for _, stage in later for path in stage.inputs}
    if workspace.profile == DEFAULT_PROFILE:
        # The sample has its own small Spanish WordNet, under the catalogue's name for one.
        inputs -= set(workspace.raw.glob("wordnet/*"))
    return [
        name
        for name, collection in collections().items()
        if any(workspace.raw / file in inputs for file in collection.files)
    ]


KINDS = {
    "fetch": Kind(_fetch, _collections),
    "prepare": Kind(_prepare),
    "annotate": Kind(_annotate),
    "align": Kind(_align, lambda workspace: workspace.params.variants),
    "extract": Kind(_extract, lambda workspace: workspace.params.variants),
    "datasets": Kind(_datasets),
    "overlap": Kind(_overlap),
    "features": Kind(_features, _feature_families),
    "train": Kind(_train, lambda workspace: workspace.params.experiments),
    "save": Kind(_save, saved_models),
    "report": Kind(_report),
    **marker_stages.KINDS,
    **sync_stages.KINDS,
}


def calls(workspace: Workspace, kind: str) -> list[tuple[str, ...]]:
    """The arguments of `xentail stage` for each stage of one kind."""
    names = KINDS[kind].names
    return [(kind, name) for name in names(workspace)] if names else [(kind,)]


@remembered
def describe(workspace: Workspace, call: tuple[str, ...]) -> Stage:
    kind, *name = call
    try:
        return KINDS[kind].describe(workspace, *name)
    except XentailError as error:
        raise XentailError(f"the stage {'-'.join(call)} of {workspace.profile}: {error}") from None


def stages(
    workspace: Workspace, kinds: Iterable[str] = KINDS
) -> Iterator[tuple[tuple[str, ...], Stage]]:
    """Each stage of these kinds, with the arguments of `xentail stage` that run it."""
    for kind in kinds:
        for call in calls(workspace, kind):
            yield call, describe(workspace, call)
