"""The stages of a profile, each with its function, settings, inputs and outputs.

fetch → prepare → annotate → align → extract ─┐            ┌→ train → report
fetch → datasets ─────────────────────────────┴→ features ─┴→ save

To add a stage, write a function that returns its `Stage`, and list that in `KINDS`. Each imports
what its stage runs, so that no stage waits for the libraries of another.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from xentail.alignment.settings import AlignerSettings
from xentail.errors import XentailError
from xentail.lab.corpus.align import AnnotatedCorpus, align
from xentail.lab.corpus.annotate import annotate
from xentail.lab.corpus.extract import extract
from xentail.lab.corpus.prepare import corpus_files, overlap, prepare
from xentail.lab.data.feature_configs import FeatureConfig, feature_config
from xentail.lab.data.sources import dataset_files, resolve_dataset
from xentail.lab.marker import stages as marker_stages
from xentail.lab.sync_evaluation import stages as sync_stages
from xentail.lab.training.experiments import (
    cell_uses,
    experiment_cells,
    read_experiment,
    read_model,
    saved_models,
)
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace, remembered, targets_in
from xentail.lab.workspace.stage import Kind, Stage
from xentail.phrases.settings import ExtractSettings
from xentail.resources.catalogue import collections
from xentail.resources.download import fetch

Use = tuple[str, str | None]
"""A dataset, and the feature set that is computed on it if any, by their configured names."""


def _fetch(workspace: Workspace, collection: str) -> Stage:
    files = collections()[collection].files
    return Stage(
        desc=f"Download the {collection} files, or copy them from XENTAIL_MIRROR.",
        run=partial(fetch, files, workspace.raw),
        outputs=[workspace.raw / file for file in files],
        keeps_outputs=True,
    )


def _prepare(workspace: Workspace) -> Stage:
    corpus = workspace.params.corpus
    corpora = [*corpus.sources, *corpus.held_out_corpora]
    stage = Stage(
        desc="Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.",
        run=partial(prepare, workspace),
        params=["corpus", "paths"],
        settings={
            **workspace.configs("corpus", *corpora),
            **workspace.configs("dataset", *corpus.held_out),
        },
        inputs=[
            *(file for name in corpora for file in corpus_files(workspace, name)),
            *(file for name in corpus.held_out for file in dataset_files(workspace, name)),
        ],
        outputs=[workspace.prepared],
    )
    return _in_languages(workspace, corpus.languages, stage)


def _annotate(workspace: Workspace) -> Stage:
    codes = workspace.params.corpus.languages
    languages, models = list(map(workspace.language, codes)), workspace.language_models(*codes)
    outputs = workspace.annotated, workspace.tables("frequencies")
    return Stage(
        desc="Write the corpus as tokens, lemmas and stems, and with entities as labels.",
        run=partial(annotate, workspace.prepared, languages, models, *outputs),
        targets=[language.spacy_model or "" for language in languages],
        inputs=[workspace.prepared, *models],
        outputs=outputs,
    )


def _align(workspace: Workspace, variant: str) -> Stage:
    values = workspace.params.align | workspace.params.variants[variant].align
    settings = AlignerSettings.parse(values, f"{workspace.params_path}: align")
    output = workspace.alignments(variant)
    return Stage(
        desc="Link the words of each sentence pair.",
        run=partial(align, _corpus(workspace, variant), settings, output),
        inputs=[workspace.annotated],
        outputs=[output],
    )


def _extract(workspace: Workspace, variant: str) -> Stage:
    settings = ExtractSettings.parse(workspace.params.extract, f"{workspace.params_path}: extract")
    links, output = workspace.links(variant), workspace.tables(variant)
    return Stage(
        desc="Extract phrase tables and dictionaries from the word links.",
        run=partial(extract, _corpus(workspace, variant), links, settings, output),
        inputs=[workspace.annotated, *links.values()],
        outputs=[output],
    )


def _datasets(workspace: Workspace) -> Stage:
    from xentail.lab.data import analyses

    names = sorted({dataset for dataset, _ in _uses(workspace)})
    parts = _parts(workspace, names)
    configs = {own for name in names for own in resolve_dataset(workspace, name).config_names}
    codes = {code for part in parts for code in analyses.language_codes(workspace, part)}
    tables = [path for part in parts for path in analyses.translator_inputs(workspace, part)]
    stage = Stage(
        desc="Read, sample, translate and analyse the labelled pairs.",
        run=partial(analyses.publish_datasets, workspace, names),
        targets=targets_in(analyses.translator_config(workspace)),
        params=["corpus.languages", "paths", "stand_ins"],
        settings={
            **workspace.configs("dataset", *configs),
            **workspace.configs("translator", workspace.params.translator),
            "translator's version": analyses.translator_of(workspace).version(),
        },
        inputs=[*(file for part in parts for file in dataset_files(workspace, part)), *tables],
        outputs=[workspace.datasets],
        keeps_outputs=True,
    )
    return _in_languages(workspace, codes, stage)


def _overlap(workspace: Workspace) -> Stage:
    parts = _parts(workspace, (dataset for dataset, _ in _uses(workspace)))
    output = workspace.reports / "corpus-overlap.json"
    return Stage(
        desc="Count each dataset's pairs that have a sentence in the parallel corpus.",
        run=partial(overlap, workspace, parts, output),
        params=["paths"],
        settings=workspace.configs("dataset", *parts),
        inputs=[
            workspace.prepared,
            *(file for part in parts for file in dataset_files(workspace, part)),
        ],
        outputs=[output],
    )


def _features(workspace: Workspace, family: str) -> Stage:
    from xentail.lab.data.analyses import language_codes
    from xentail.lab.data.features import publish_features

    datasets_by_set = _feature_families(workspace)[family]
    sets = [feature_config(workspace, name) for name in datasets_by_set]
    uses = [(config, dataset) for config in sets for dataset in datasets_by_set[config.name]]
    codes = {code for _, dataset in uses for code in language_codes(workspace, dataset)}
    stage = Stage(
        desc=f"Compute the features {', '.join(datasets_by_set)}.",
        run=partial(publish_features, workspace, datasets_by_set),
        inputs=[workspace.datasets],
        outputs=[workspace.feature_set(name) for name in datasets_by_set],
        keeps_outputs=True,
    )
    return _in_languages(workspace, codes, _with_features(workspace, uses, stage))


def _train(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.training.train import train

    cells, rows = experiment_cells(workspace, name), read_experiment(workspace, name).rows
    names = {cell.features for cell in cells if cell.features}
    sets = [feature_config(workspace, features) for features in names]
    wholes = (own.name for config in sets for own in config.walk() if not own.is_stored)
    classifiers = workspace.configs(
        "classifier", *{cell.classifier for cell in cells if cell.classifier}
    )
    follows_variants = any(row.variant or row.corpus_share for row in rows)
    metrics = workspace.metrics / f"{name}.json"
    return Stage(
        desc=f"Train and score every row of the table {name}, and its baselines.",
        run=partial(train, workspace, name, metrics),
        targets=targets_in(classifiers),
        params=["neural", *(["variants"] if follows_variants else [])],
        settings={
            **classifiers,
            **workspace.configs("features", *wholes),
            **workspace.configs("experiment", name),
            **workspace.configs("baseline", *workspace.choices("baseline")),
            **workspace.configs("protocol", *{cell.protocol for cell in cells}),
        },
        inputs=[
            workspace.datasets,
            *(workspace.feature_set(own.name) for config in sets for own in config.stored),
            *workspace.files_named_in(classifiers),
            *(workspace.file(cell.predictions) for cell in cells if cell.predictions),
        ],
        outputs=[workspace.data / "results" / name, metrics],
    )


def _save(workspace: Workspace, name: str) -> Stage:
    from xentail.lab.training.train import save

    model = read_model(workspace, name)
    features = feature_config(workspace, model.features)
    classifier = workspace.configs("classifier", model.classifier)
    dataset = resolve_dataset(workspace, model.dataset)
    stage = Stage(
        desc=f"Train {name}, and save it with its tables for `xentail judge --model`.",
        run=partial(save, workspace, name),
        targets=targets_in(classifier),
        settings=classifier | workspace.configs("model", name),
        inputs=[
            workspace.datasets,
            *(workspace.feature_set(own.name) for own in features.stored),
            *workspace.files_named_in(classifier),
        ],
        outputs=[workspace.models / name],
    )
    stage = _with_features(workspace, [(features, dataset.parts[0])], stage)
    return _in_languages(workspace, dataset.languages, stage)


def _report(workspace: Workspace) -> Stage:
    from xentail.lab.report.archive import PREDICTIONS, SIZES
    from xentail.lab.report.files import OUTPUTS, PLOTS, table_files
    from xentail.lab.report.sheets import SIZES_TABLE
    from xentail.lab.tracking.reports import report

    params = workspace.params
    pages = [file for table in (*params.experiments, SIZES_TABLE) for file in table_files(table)]
    written = (*OUTPUTS, *pages, PREDICTIONS, SIZES)
    return Stage(
        desc="Write the tables, page and predictions, and log every result to MLflow.",
        run=partial(report, workspace),
        params=["experiments", "models", "variants"],
        inputs=[
            *(workspace.data / "results" / name for name in params.experiments),
            workspace.prepared,
            *map(workspace.tables, params.variants),
            *(workspace.models / name for name in saved_models(workspace)),
        ],
        outputs=[workspace.reports / name for name in written if name not in PLOTS],
        plots={workspace.reports / name: dict(plot) for name, plot in PLOTS.items()},
    )


def _corpus(workspace: Workspace, variant: str) -> AnnotatedCorpus:
    params = workspace.params
    fraction = params.variants[variant].fraction
    return AnnotatedCorpus(workspace.annotated, params.corpus.languages, fraction)


def _with_features(
    workspace: Workspace, uses: Iterable[tuple[FeatureConfig, str]], stage: Stage
) -> Stage:
    """A stage that also depends on all that these feature sets read, each on a single dataset."""
    from xentail.lab.data.analyses import empty_context
    from xentail.lab.data.features import feature_inputs

    targets, settings, inputs = list(stage.targets), dict(stage.settings), list(stage.inputs)
    for config, dataset in uses:
        targets += [own.target for own in config.classes]
        inputs += feature_inputs(workspace, config, dataset)
        settings |= workspace.configs("features", *(own.name for own in config.walk()))
        built = config.build(empty_context(workspace, dataset))
        settings[f"version of {config.name}"] = [features.version() for features in built]
    return replace(stage, targets=targets, settings=settings, inputs=inputs)


def _in_languages(workspace: Workspace, codes: Iterable[str], stage: Stage) -> Stage:
    """A stage that also depends on these languages' settings and spaCy models."""
    languages = {f"language {code}": workspace.language(code) for code in codes}
    return replace(
        stage,
        targets=[*stage.targets, *(language.spacy_model or "" for language in languages.values())],
        settings={**stage.settings, **languages},
        inputs=[*stage.inputs, *workspace.language_models(*codes)],
    )


@remembered
def _uses(workspace: Workspace) -> set[Use]:
    """What the profile's experiments and saved models need."""
    experiments = workspace.params.experiments
    cells = [cell for name in experiments for cell in experiment_cells(workspace, name)]
    models = [read_model(workspace, name) for name in saved_models(workspace)]
    return {
        *(use for cell in cells for use in cell_uses(workspace, cell)),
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
