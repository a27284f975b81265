"""Datasets as features need them: sampled, translated both ways and analysed, in the cache."""

import json
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from xentail.features.context import Context
from xentail.io.components import TARGET, construct, import_target
from xentail.io.decoding import read_lines
from xentail.io.files import write_json
from xentail.io.progress import note
from xentail.lab.data.sources import (
    dataset_config,
    dataset_files,
    read_dataset,
    resolve_dataset,
    sampled,
)
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace, targets_in
from xentail.neural.checkpoint import pinned
from xentail.pairs.types import Label, Pair
from xentail.text.analysis import Analysis, Relation, Token
from xentail.translation.base import Translator

PAIRS, ANALYSES, DESCRIPTIONS = "pairs.parquet", "analyses.jsonl", "datasets.json"
ENGLISH = "en"
_LIBRARIES = ("spacy", "simplemma", "pystemmer")


def publish_datasets(workspace: Workspace, names: Sequence[str]) -> None:
    """The `datasets` stage, for the names that a profile's experiments and models use."""
    used = {name: resolve_dataset(workspace, name) for name in names}
    parts = sorted({part for dataset in used.values() for part in dataset.parts})
    entries = {part: analysed_dataset(workspace, part) for part in parts}
    with cache.publishing(workspace.datasets, entries) as folder:
        # Titles, notes and stand-ins are in the output, so later stages notice when they change.
        write_json(folder / DESCRIPTIONS, {name: asdict(used[name]) for name in sorted(used)})


def load_pairs(workspace: Workspace, name: str) -> list[Pair]:
    """The pairs of a dataset, or of its stand-in, as the systems see them.

    Args:
        workspace: The profile, which decides stand-ins and the translator.
        name: A name in `conf/dataset/`, or a union such as `rte3-sp+rte4-sp`.

    Returns:
        The labelled pairs, sampled and translated as the dataset's file asks.
    """
    parts = resolve_dataset(workspace, name).parts
    return [pair for part in parts for pair in stored_pairs(analysed_dataset(workspace, part))]


def analysed_dataset(workspace: Workspace, name: str) -> Path:
    """The folder that holds a single dataset's pairs and analyses, made now if need be."""
    for path in dataset_files(workspace, name):
        cache.require(workspace, path)
    config = dataset_config(workspace, name)
    pairs = sampled(read_dataset(workspace, name), config)
    codes = language_codes(workspace, name)
    translator = translator_config(workspace) if uses_translator(workspace, name) else {}
    models = translator_of(workspace).pretrained_models() if translator else []
    with chdir(workspace.root):
        signature = cache.signature(
            workspace,
            settings={
                "pairs": [(pair.id, pair.t1, pair.t2, pair.label) for pair in pairs],
                "sides": [config.languages, config.translate_from],
                "english": is_translated_to_english(workspace, name),
                "languages": [workspace.language(code).model_dump() for code in codes],
                "translator": translator,
                "models": list(map(pinned, models)),
                "libraries": list(map(version, _LIBRARIES)),
            },
            files=[*workspace.language_models(*codes), *translator_inputs(workspace, name)],
            code=[__name__, *targets_in(translator)],
        )
        build = partial(_build, workspace, name, pairs)
        return cache.cached(workspace, signature, build, workspace.dataset(name))


def stored_pairs(folder: Path) -> list[Pair]:
    return [Pair(row["t1"], row["t2"], Label(row["label"]), row["id"]) for row in _rows(folder)]


def _rows(folder: Path) -> list[dict[str, str]]:
    # `read_table` takes longer to import its machinery for many files than this takes to read.
    return pq.ParquetFile(folder / PAIRS).read().to_pylist()


def empty_context(workspace: Workspace, name: str) -> Context:
    """A context with a single dataset's languages and task."""
    config = dataset_config(workspace, name)
    first, second = map(workspace.language, config.languages)
    return Context(workspace.data, (first, second), config.task)


def stored_context(workspace: Workspace, name: str, folder: Path) -> Context:
    """A context that already knows the analyses and translations in a dataset's folder."""
    context = empty_context(workspace, name)
    for code, text, tokens, relations in map(json.loads, read_lines(folder / ANALYSES)):
        context.analyses[code, text] = Analysis(
            text, tuple(map(Token._make, tokens)), tuple(map(Relation._make, relations))
        )
    for row in _rows(folder):
        for side in ("t1", "t2"):
            if f"{side}_english" in row:
                context.translations[row[side]] = row[f"{side}_english"]
    return context


def translator_config(workspace: Workspace) -> dict[str, Any]:
    settings = workspace.config("translator", workspace.params.translator)
    settings.pop("title", None)
    return settings


def translator_of(workspace: Workspace) -> Translator:
    settings = translator_config(workspace)
    component = import_target(settings.pop(TARGET, ""))
    first, second = map(workspace.language, workspace.params.corpus.languages)
    source = workspace.config_path("translator", workspace.params.translator)
    return construct(component, settings, Context(workspace.data, (first, second)), source)


def is_translated_to_english(workspace: Workspace, name: str) -> bool:
    """Castillo's WordNet feature needs the English of pairs in the corpus's other language."""
    first, second = dataset_config(workspace, name).languages
    return first == second != ENGLISH and {first, ENGLISH} == set(workspace.params.corpus.languages)


def uses_translator(workspace: Workspace, name: str) -> bool:
    translated = dataset_config(workspace, name).translate_from is not None
    return translated or is_translated_to_english(workspace, name)


def language_codes(workspace: Workspace, name: str) -> list[str]:
    """The languages that a single dataset is analysed in or translated between."""
    others = workspace.params.corpus.languages if uses_translator(workspace, name) else ()
    return sorted({*dataset_config(workspace, name).languages, *others})


def translator_inputs(workspace: Workspace, name: str) -> list[Path]:
    """The tables and model folders that translating a single dataset reads."""
    if not uses_translator(workspace, name):
        return []
    tables = [workspace.data / path for path in translator_of(workspace).inputs()]
    return [*tables, *workspace.files_named_in(translator_config(workspace))]


def _build(workspace: Workspace, name: str, pairs: list[Pair], folder: Path) -> None:
    note(f"Translating and analysing {name}")
    config, context = dataset_config(workspace, name), empty_context(workspace, name)
    columns = {"id": [pair.id for pair in pairs], "label": [str(pair.label) for pair in pairs]}
    for side, language in zip(("t1", "t2"), context.languages, strict=True):
        texts = [getattr(pair, side) for pair in pairs]
        if config.translate_from not in (None, language.code):
            texts = translate(workspace, texts, str(config.translate_from), language.code)
        columns[side] = texts
        context.analyse(texts, language)
        if is_translated_to_english(workspace, name):
            english = translate(workspace, texts, language.code, ENGLISH)
            columns[f"{side}_english"] = english
            context.analyse(english, workspace.language(ENGLISH))
    pq.write_table(pa.table(columns), folder / PAIRS)
    with (folder / ANALYSES).open("wb") as file:
        for (code, _), analysis in context.analyses.items():
            file.write(json.dumps([code, *analysis], separators=(",", ":")).encode() + b"\n")


def translate(workspace: Workspace, texts: list[str], source: str, target: str) -> list[str]:
    """By the profile's translator, which is given each text once."""
    distinct = list(dict.fromkeys(texts))
    outputs = translator_of(workspace).translate(distinct, source, target)
    translations = dict(zip(distinct, outputs, strict=True))
    return [translations[text] for text in texts]
