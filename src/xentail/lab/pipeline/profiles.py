"""`xentail profile`: the files that a new language pair needs, from a corpus and a dataset."""

import re
import shutil
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from xentail.errors import XentailError
from xentail.io.decoding import read_lines
from xentail.io.files import write_text
from xentail.io.progress import note
from xentail.lab.corpus.prepare import read_corpus
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.features import feature_inputs
from xentail.lab.data.sources import detected_languages, read_dataset
from xentail.lab.pipeline.dvc_file import path_name, write_pipelines
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.reading import read_pairs
from xentail.pairs.types import Task
from xentail.text.detection import is_in_language
from xentail.text.language import parse_languages

SYSTEMS = {
    "castillo": "svm",
    "fbk": "fbk-run-3",
    "coverage": "balanced-logistic",
    "marker": "threshold",
}
"""The feature sets of a new profile's table, each with its classifier."""
LINES_TO_DETECT = 200


@dataclass(frozen=True)
class PairFiles:
    """A user's labelled pairs, and what they said about them. The rest is read from the files."""

    train: Path
    test: Path | None = None
    languages: str | None = None
    labels: str | None = None
    task: Task | None = None
    encoding: str | None = None


def make_profile(
    root: Path,
    name: str,
    languages: str,
    corpus: tuple[Path, Path],
    pairs: PairFiles,
    *,
    neural: bool = False,
) -> list[Path]:
    """Write a profile with one table of every system that can run in it, or write nothing.

    Args:
        root: The workspace.
        name: The name of the profile, and of its corpus and its table.
        languages: Those of the corpus's two files, such as `pt-en`.
        corpus: The two line-aligned files.
        pairs: What the systems are trained and scored on.
        neural: Whether the neural systems are run.

    Returns:
        The files that were written, from the workspace's root.
    """
    if not re.fullmatch(r"[a-z][a-z0-9-]*", name, re.IGNORECASE):
        raise XentailError(f"a profile's name has letters, digits and hyphens, unlike {name!r}")
    workspace, codes = Workspace(root, name), _codes(languages)
    if codes[0] == codes[1]:
        raise XentailError(f"a parallel corpus has two different languages, not {languages}")
    for code, file in zip(codes, corpus, strict=True):
        _check_corpus_side(Workspace(root), code, file)

    settings = _dataset_settings(pairs, codes)
    splits = {f"{name}-train": pairs.train} | ({f"{name}-test": pairs.test} if pairs.test else {})
    sides = {
        code: path_name(workspace, file.absolute())
        for code, file in zip(codes, corpus, strict=True)
    }
    files: dict[Path, dict[str, Any]] = {
        workspace.params_path: {
            "corpus": {"sources": [name], "languages": codes, "held_out": list(splits)[1:]},
            "neural": neural,
            "experiments": [name],
        },
        workspace.conf / "corpus" / f"{name}.yaml": {"files": sides},
    }
    for dataset, file in splits.items():
        files[workspace.conf / "dataset" / f"{dataset}.yaml"] = {
            "path": path_name(workspace, file.absolute()),
            **settings,
        }
    experiment = workspace.conf / "experiment" / f"{name}.yaml"
    for path in (workspace.pipeline, *files, experiment):
        if path.exists():
            raise XentailError(f"{path} exists already; give the profile another name")

    try:
        for path, values in files.items():
            _write(path, values)
        for dataset in splits:
            read_dataset(workspace, dataset)
        # Reading it to the end finds sides of different lengths.
        for _ in read_corpus(workspace, name):
            pass
        _write(experiment, _experiment(workspace, *splits))
        write_pipelines(root, [name])
    except BaseException:
        for path in (*files, experiment):
            path.unlink(missing_ok=True)
        shutil.rmtree(workspace.pipeline, ignore_errors=True)
        raise
    written = (*files, experiment, workspace.pipeline / "dvc.yaml")
    return [path.relative_to(root) for path in written]


def _codes(option: str) -> list[str]:
    return [language.code for language in parse_languages(option)]


def _check_corpus_side(workspace: Workspace, code: str, file: Path) -> None:
    if not workspace.language(code).spacy_model:
        raise XentailError(
            f"the pipeline needs a spaCy model for {code}; name one in conf/language/{code}.yaml, "
            'as "A language" in docs/comparing.md shows'
        )
    text = " ".join(islice(read_lines(file), LINES_TO_DETECT))
    if is_in_language(text, code) is False:
        raise XentailError(f"{file} is not in {code}; give the files in the order of --languages")


def _dataset_settings(files: PairFiles, codes: list[str]) -> dict[str, Any]:
    given = {"labels": files.labels, "encoding": files.encoding}
    pairs = list(
        read_pairs(files.train, labels=files.labels, task=files.task, encoding=files.encoding)
    )
    task = files.task or Task.of(pair.label for pair in pairs if pair.label)
    if files.languages:
        languages = _codes(files.languages)
    else:
        languages = list(detected_languages(pairs))
        if not set(languages) <= set(codes):
            raise XentailError(
                f"{files.train} seems to be in {'-'.join(languages)}, and the corpus is in "
                f"{'-'.join(codes)}; name the languages of T1 and T2 with --dataset-languages"
            )
        note(
            f"{files.train} is taken as {task}, with T1 in {languages[0]} and T2 in "
            f"{languages[1]}; --task and --dataset-languages say otherwise"
        )
    return {"languages": languages, "task": str(task)} | {
        key: value for key, value in given.items() if value
    }


def _experiment(workspace: Workspace, train: str, test: str | None = None) -> dict[str, Any]:
    rows = []
    for features, classifier in SYSTEMS.items():
        try:
            feature_inputs(workspace, feature_config(workspace, features), train)
        except XentailError as error:
            note(f"Left out of the table: {error}")
        else:
            rows.append({"features": features, "classifier": classifier})
    scoring = {"test": test} if test else {"protocol": "grouped-folds"}
    return {"title": f"Systems on {test or train}", "dataset": train, **scoring, "rows": rows}


def _write(path: Path, values: dict[str, Any]) -> None:
    text = yaml.safe_dump(values, sort_keys=False, allow_unicode=True, default_flow_style=None)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, text)
