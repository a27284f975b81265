"""`xentail profile`: the files that a new language pair needs, from a corpus and a dataset."""

import re
import shutil
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from xentail.errors import XentailError
from xentail.io.decoding import read_lines
from xentail.io.files import write_text
from xentail.io.progress import note
from xentail.io.settings import read_yaml
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.features import feature_inputs
from xentail.lab.data.sources import detected_languages, read_dataset
from xentail.lab.pipeline.dvc_file import path_name, pipeline_file, write_pipelines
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
    sides = dict(zip(codes, corpus, strict=True))
    first, second = (_checked_length(Workspace(root), *side) for side in sides.items())
    if first != second:
        raise XentailError(f"{corpus[0]} has {first} lines, but {corpus[1]} has {second}")
    settings = _dataset_settings(pairs, codes)
    splits = {f"{name}-train": pairs.train} | ({f"{name}-test": pairs.test} if pairs.test else {})
    written: list[Path] = []

    def add(path: Path, /, **values: Any) -> None:
        """A file that already says the same is kept, so that a killed command can be repeated."""
        if not path.parent.exists():
            undo.callback(shutil.rmtree, path.parent, ignore_errors=True)
        if not path.exists():
            text = yaml.safe_dump(
                values, sort_keys=False, allow_unicode=True, default_flow_style=None
            )
            undo.callback(path.unlink, missing_ok=True)
            write_text(path, text)
        elif read_yaml(path) != values:
            raise XentailError(f"{path} exists already; give the profile another name")
        written.append(path)

    with ExitStack() as undo:
        corpus_params = {"sources": [name], "languages": codes, "held_out": list(splits)[1:]}
        add(workspace.params_path, corpus=corpus_params, neural=neural, experiments=[name])
        files = {code: path_name(workspace, file.absolute()) for code, file in sides.items()}
        add(workspace.conf / "corpus" / f"{name}.yaml", files=files)
        for dataset, file in splits.items():
            path = path_name(workspace, file.absolute())
            add(workspace.conf / "dataset" / f"{dataset}.yaml", path=path, **settings)
            read_dataset(workspace, dataset)
        add(workspace.conf / "experiment" / f"{name}.yaml", **_experiment(workspace, *splits))
        write_pipelines(root, [name])
        undo.pop_all()
    return [path.relative_to(root) for path in (*written, pipeline_file(workspace))]


def _codes(option: str) -> list[str]:
    return [language.code for language in parse_languages(option)]


def _checked_length(workspace: Workspace, code: str, file: Path) -> int:
    """The number of lines in one side of the corpus, which must be in a usable language."""
    if not workspace.language(code).spacy_model:
        raise XentailError(
            f"the pipeline needs a spaCy model for {code}; name one in conf/language/{code}.yaml, "
            'as "A language" in docs/comparing.md shows'
        )
    text = " ".join(islice(read_lines(file), LINES_TO_DETECT))
    if is_in_language(text, code) is False:
        raise XentailError(f"{file} is not in {code}; give the files in the order of --languages")
    return sum(1 for _ in read_lines(file))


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
