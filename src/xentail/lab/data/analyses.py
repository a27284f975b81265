"""A dataset's three entries in the cache: its pairs, their analyses, and their English.

Each is made only when a system asks for it.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from xentail.features.context import Analyses, Context
from xentail.io.components import TARGET, construct, import_target
from xentail.io.decoding import read_lines
from xentail.io.files import file_digest, value_digest, write_json, write_text
from xentail.io.progress import note
from xentail.lab.data.sources import (
    dataset_config,
    dataset_files,
    read_dataset,
    resolve_dataset,
    sampled,
)
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace, remembered, targets_in
from xentail.neural.checkpoint import pinned
from xentail.pairs.types import Label, Pair
from xentail.text.analysis import Analysis, Relation, Token
from xentail.translation.base import Translator

PAIRS, OTHER_COLUMNS = "pairs.parquet", "other-columns.json"
ANALYSES, TRANSLATIONS = "analyses.jsonl", "translations.json"
ENGLISH = "en"


def publish_datasets(workspace: Workspace, names: Sequence[str]) -> None:
    """The `datasets` stage, for the names that a profile's experiments and models use."""
    used = {name: resolve_dataset(workspace, name) for name in names}
    entries = {}
    for part in sorted({part for dataset in used.values() for part in dataset.parts}):
        entries[part] = pairs_entry(workspace, part)
        entries[f"{part}.analyses"] = _analyses_entry(workspace, part)
        if is_translated_to_english(workspace, part):
            entries[f"{part}.english"] = english_entry(workspace, part)
    # Titles, notes and stand-ins are in the output, so later stages notice when they change.
    described = {name: asdict(used[name]) for name in sorted(used)}
    cache.publish(workspace.datasets, entries, datasets=described)


def load_pairs(workspace: Workspace, name: str) -> list[Pair]:
    """The pairs of a dataset, or of its stand-in.

    Args:
        workspace: The profile, which decides stand-ins and the translator.
        name: A name in `conf/dataset/`, or a union such as `rte3-sp+rte4-sp`.

    Returns:
        The labelled pairs with their other columns, sampled and translated as the dataset's file
        asks.
    """
    parts = resolve_dataset(workspace, name).parts
    return [pair for part in parts for pair in stored_pairs(pairs_entry(workspace, part))]


def data_digest(folders: Sequence[Path]) -> str:
    """A hash of the ids, labels and texts in the entries of a dataset's parts."""
    return value_digest([file_digest(folder / PAIRS) for folder in folders])


def stored_pairs(folder: Path) -> list[Pair]:
    # `read_table` takes longer to import its machinery for many files than this takes to read.
    rows = pq.ParquetFile(folder / PAIRS).read().to_pylist()
    # Earlier releases kept no other columns.
    file = folder / OTHER_COLUMNS
    others = json.loads(file.read_bytes()) if file.is_file() else [{}] * len(rows)
    return [
        Pair(row["t1"], row["t2"], Label(row["label"]), row["id"], own)
        for row, own in zip(rows, others, strict=True)
    ]


def pairs_entry(workspace: Workspace, name: str) -> Path:
    """The folder that holds a single dataset's pairs."""
    config, files = dataset_config(workspace, name), dataset_files(workspace, name)
    for path in files:
        cache.require(workspace, path)
    pairs = _read(workspace, name, *(path.stat().st_mtime_ns for path in files if path.exists()))
    columns = {
        key: [str(getattr(pair, key)) for pair in pairs] for key in ("id", "label", "t1", "t2")
    }
    others, source = [dict(pair.other_columns) for pair in pairs], config.translate_from

    def build(folder: Path) -> None:
        for side, code in zip(("t1", "t2"), config.languages, strict=True):
            if source and source != code:
                note(f"Translating {side.upper()} of {name}")
                columns[side] = translate(workspace, columns[side], source, code)
        pq.write_table(pa.table(columns), folder / PAIRS)
        write_text(folder / OTHER_COLUMNS, json.dumps(others))

    settings = [columns, others, config.languages, source]
    codes = workspace.params.corpus.languages if source else ()
    return _entry(workspace, name, build, settings, codes, translated=bool(source))


@remembered
def _read(workspace: Workspace, name: str, *change_times: int) -> list[Pair]:
    return sampled(read_dataset(workspace, name), dataset_config(workspace, name))


def _analyses_entry(workspace: Workspace, name: str) -> Path:
    context, source = empty_context(workspace, name), pairs_entry(workspace, name)

    def build(folder: Path) -> None:
        pairs = stored_pairs(source)
        for side, language in zip(("t1", "t2"), context.languages, strict=True):
            if language.spacy_model and language.stemmer:
                note(f"Analysing {side.upper()} of {name}")
                context.analyse([getattr(pair, side) for pair in pairs], language)
        _write_analyses(folder, context)

    digest = file_digest(source / PAIRS)
    return _entry(workspace, f"{name}.analyses", build, digest, context.codes, translated=False)


def english_entry(workspace: Workspace, name: str) -> Path:
    """The folder that holds the English of a single dataset's texts, and its analyses."""
    source = pairs_entry(workspace, name)

    def build(folder: Path) -> None:
        note(f"Translating {name} into English")
        context, pairs = empty_context(workspace, name), stored_pairs(source)
        sides = []
        for texts in ([pair.t1 for pair in pairs], [pair.t2 for pair in pairs]):
            english = translate(workspace, texts, context.codes[0], ENGLISH)
            context.analyse(english, workspace.language(ENGLISH))
            sides.append(zip(texts, english, strict=True))
        # A translator may render a text in two ways; the one of its last pair is kept.
        write_json(folder / TRANSLATIONS, dict(chain(*zip(*sides, strict=True))))
        _write_analyses(folder, context)

    digest, codes = file_digest(source / PAIRS), language_codes(workspace, name)
    return _entry(workspace, f"{name}.english", build, digest, codes, translated=True)


def _entry(
    workspace: Workspace,
    published: str,
    build: Callable[[Path], None],
    settings: object,
    codes: Sequence[str],
    *,
    translated: bool,
) -> Path:
    """What `build` makes from `settings`, with these languages and perhaps the translator."""
    languages = [workspace.language(code).model_dump() for code in codes]
    translator, files = {}, workspace.language_models(*codes)
    with chdir(workspace.root):
        if translated:
            built = translator_of(workspace)
            versions = [built.version(), *map(pinned, built.pretrained_models())]
            translator = translator_config(workspace) | {"versions": versions}
            files += _translator_files(workspace)
        signature = cache.signature(
            workspace,
            settings=[published, settings, languages, translator],
            files=files,
            code=[__name__, *targets_in(translator), *(own["spacy_model"] for own in languages)],
        )
        return cache.cached(workspace, signature, build, workspace.dataset(published))


def _write_analyses(folder: Path, context: Context) -> None:
    with (folder / ANALYSES).open("wb") as file:
        for (code, _), analysis in context.analyses.items():
            file.write(json.dumps([code, *analysis], separators=(",", ":")).encode() + b"\n")


def _read_analyses(folder: Path) -> Analyses:
    return {
        (code, text): Analysis(
            text, tuple(map(Token._make, tokens)), tuple(map(Relation._make, relations))
        )
        for code, text, tokens, relations in map(json.loads, read_lines(folder / ANALYSES))
    }


def empty_context(workspace: Workspace, name: str) -> Context:
    """A context with a single dataset's languages and task."""
    config = dataset_config(workspace, name)
    first, second = map(workspace.language, config.languages)
    return Context(workspace.data, (first, second), config.task)


def stored_context(workspace: Workspace, name: str, english: Path | None = None) -> Context:
    """A context that takes a single dataset's analyses from the cache, if it ever needs any."""
    context = empty_context(workspace, name)
    context.stored_analyses = lambda: _read_analyses(_analyses_entry(workspace, name))
    if english:
        context.translations = json.loads((english / TRANSLATIONS).read_bytes())
        context.analyses = _read_analyses(english)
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
    return _translator_files(workspace) if uses_translator(workspace, name) else []


def _translator_files(workspace: Workspace) -> list[Path]:
    tables = [workspace.data / path for path in translator_of(workspace).inputs()]
    return [*tables, *workspace.files_named_in(translator_config(workspace))]


def translate(workspace: Workspace, texts: list[str], source: str, target: str) -> list[str]:
    """By the profile's translator, which is given each text once."""
    distinct = list(dict.fromkeys(texts))
    outputs = translator_of(workspace).translate(distinct, source, target)
    translations = dict(zip(distinct, outputs, strict=True))
    return [translations[text] for text in texts]
