"""Datasets as features need them: sampled, translated both ways, analysed, and kept on disk."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from xentail.errors import XentailError
from xentail.features.context import Context
from xentail.io.components import construct
from xentail.io.files import atomic_directory, file_digest, read_lines, value_digest
from xentail.io.manifest import read_manifest, write_manifest
from xentail.io.progress import note
from xentail.lab.workspace.code import fingerprint, source_files
from xentail.lab.workspace.components import import_target
from xentail.lab.workspace.datasets import (
    dataset_config,
    dataset_files,
    read_dataset,
    resolve_dataset,
    sampled,
)
from xentail.lab.workspace.freshness import input_digest, lock, require
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Label, Pair
from xentail.text.analysis import Analysis, Relation, Token
from xentail.translation.base import Translator

FORMAT, VERSION = "dataset", 1
PAIRS, ANALYSES = "pairs.parquet", "analyses.jsonl"
ENGLISH = "en"


def load_pairs(workspace: Workspace, name: str) -> list[Pair]:
    """The pairs of a dataset, or of its stand-in, as the systems see them."""
    parts = resolve_dataset(workspace, name).parts
    return [pair for part in parts for pair in stored_pairs(ensure_dataset(workspace, part))]


def stored_pairs(folder: Path) -> list[Pair]:
    return [Pair(row["t1"], row["t2"], Label(row["label"]), row["id"]) for row in _rows(folder)]


def _rows(folder: Path) -> list[dict[str, str]]:
    # Not `read_table`, whose machinery for many files takes longer to import than this to read.
    return pq.ParquetFile(folder / PAIRS).read().to_pylist()


def empty_context(workspace: Workspace, name: str) -> Context:
    config = dataset_config(workspace, name)
    first, second = map(workspace.language, config.languages)
    return Context(workspace.data, (first, second), config.task)


def stored_context(workspace: Workspace, name: str) -> Context:
    """A context that already knows the dataset's analyses and translations."""
    context, folder = empty_context(workspace, name), workspace.dataset(name)
    for code, text, tokens, relations in map(json.loads, read_lines(folder / ANALYSES)):
        context.analyses[code, text] = Analysis(
            text, tuple(map(Token._make, tokens)), tuple(map(Relation._make, relations))
        )
    for row in _rows(folder):
        for side in ("t1", "t2"):
            if f"{side}_english" in row:
                context.translations[row[side]] = row[f"{side}_english"]
    return context


def translator_of(workspace: Workspace) -> Translator:
    name = workspace.params.translator
    settings = workspace.config("translator", name)
    settings.pop("title", None)
    component = import_target(workspace, settings.pop("_target_", ""))
    first, second = map(workspace.language, workspace.params.corpus.languages)
    context = Context(workspace.data, (first, second))
    return construct(component, settings, context, workspace.config_path("translator", name))


def is_translated_to_english(workspace: Workspace, name: str) -> bool:
    """Castillo's WordNet feature needs the English of pairs in the corpus's other language."""
    source, target = workspace.params.corpus.languages
    return target == ENGLISH and dataset_config(workspace, name).languages == (source, source)


def uses_translator(workspace: Workspace, name: str) -> bool:
    translated = dataset_config(workspace, name).translate_from is not None
    return translated or is_translated_to_english(workspace, name)


def language_codes(workspace: Workspace, name: str) -> list[str]:
    others = workspace.params.corpus.languages if uses_translator(workspace, name) else ()
    return sorted({*dataset_config(workspace, name).languages, *others})


def translator_inputs(workspace: Workspace, name: str) -> list[Path]:
    inputs = translator_of(workspace).inputs() if uses_translator(workspace, name) else []
    return [workspace.data / path for path in inputs]


def dataset_code(workspace: Workspace) -> list[Path]:
    """The code that translates and analyses. That which reads counts by the pairs that it gives."""
    return source_files(__name__, translator_of(workspace).__module__)


def _signature(workspace: Workspace, name: str, pairs: list[Pair]) -> str:
    config = dataset_config(workspace, name)
    translator = workspace.config("translator", workspace.params.translator)
    return value_digest(
        {
            "pairs": [(pair.id, pair.t1, pair.t2, pair.label) for pair in pairs],
            "sides": [config.languages, config.translate_from],
            "languages": [
                workspace.config("language", it) for it in language_codes(workspace, name)
            ],
            "translator": translator if uses_translator(workspace, name) else None,
            "inputs": [input_digest(workspace, it) for it in translator_inputs(workspace, name)],
            "code": fingerprint(dataset_code(workspace)),
        }
    )


def ensure_dataset(workspace: Workspace, name: str) -> Path:
    """The folder of a single dataset, made now if it is missing, stale or altered."""
    for path in dataset_files(workspace, name):
        require(workspace, path)
    pairs = sampled(read_dataset(workspace, name), dataset_config(workspace, name))
    folder, signature = workspace.dataset(name), _signature(workspace, name, pairs)
    with lock(workspace, folder):
        if not _is_current(folder, signature):
            note(f"Translating and analysing {name}")
            with atomic_directory(folder) as scratch:
                _build(workspace, name, pairs, scratch)
                write_manifest(scratch, FORMAT, VERSION, signature=signature)
    return folder


def _is_current(folder: Path, signature: str) -> bool:
    try:
        manifest = read_manifest(folder, FORMAT, VERSION)
    except XentailError:
        return False
    return manifest["signature"] == signature and all(
        file_digest(folder / name) == facts["sha256"] for name, facts in manifest["files"].items()
    )


def _build(workspace: Workspace, name: str, pairs: list[Pair], folder: Path) -> None:
    config, context = dataset_config(workspace, name), empty_context(workspace, name)
    columns = {"id": [pair.id for pair in pairs], "label": [str(pair.label) for pair in pairs]}
    for side, language in zip(("t1", "t2"), context.languages, strict=True):
        texts = [getattr(pair, side) for pair in pairs]
        if config.translate_from not in (None, language.code):
            texts = _translated(workspace, texts, str(config.translate_from), language.code)
        columns[side] = texts
        context.analyse(texts, language)
        if is_translated_to_english(workspace, name):
            english = _translated(workspace, texts, language.code, ENGLISH)
            columns[f"{side}_english"] = english
            context.analyse(english, workspace.language(ENGLISH))
    pq.write_table(pa.table(columns), folder / PAIRS)
    with (folder / ANALYSES).open("wb") as file:
        for (code, _), analysis in context.analyses.items():
            file.write(json.dumps([code, *analysis], separators=(",", ":")).encode() + b"\n")


def _translated(workspace: Workspace, texts: list[str], source: str, target: str) -> list[str]:
    distinct = list(dict.fromkeys(texts))
    outputs = translator_of(workspace).translate(distinct, source, target)
    translations = dict(zip(distinct, outputs, strict=True))
    return [translations[text] for text in texts]
