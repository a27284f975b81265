"""A workspace's folders, parameters and configuration files, for one profile."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, Concatenate, Literal, ParamSpec, Self, TypeVar, get_args

from pydantic import Field

from xentail.errors import XentailError, unknown
from xentail.io.components import TARGET
from xentail.io.settings import Settings, read_yaml
from xentail.lab.workspace.conf import GroupFile, read_group_file, strings_in
from xentail.resources.catalogue import remote_files
from xentail.text.language import Language, language_for

DEFAULT_PROFILE = "sample"

AlignedCorpus = Literal["plain", "semantic"]

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def remembered(
    function: Callable[Concatenate["Workspace", Arguments], Answer],
) -> Callable[Concatenate["Workspace", Arguments], Answer]:
    """Work out each answer once for a `Workspace` object. Callers must not change an answer."""

    @wraps(function)
    def recall(
        workspace: "Workspace", /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        answers = vars(workspace).setdefault("_answers", {})
        key = function.__module__, function.__name__, args, *kwargs.items()
        if key not in answers:
            answers[key] = function(workspace, *args, **kwargs)
        return answers[key]

    return recall


class CorpusParams(Settings, frozen=True):
    sources: tuple[str, ...]
    """Names in `conf/corpus/`."""
    languages: tuple[str, str] = ("es", "en")
    held_out: tuple[str, ...] = ()
    """Datasets whose sentences are kept out of the corpus."""
    held_out_corpora: tuple[str, ...] = ()
    """Names in `conf/corpus/` whose sentences are kept out too."""
    max_tokens: int = Field(80, gt=0)
    max_ratio: float = Field(2.0, ge=1)


class Variant(Settings, frozen=True):
    """One way of making the phrase tables, given by how it differs from `align`."""

    align: dict[str, Any] = Field(default_factory=dict)
    fraction: float = Field(default=1.0, gt=0, le=1)
    """The share of the corpus that is used."""
    links: dict[AlignedCorpus, str] = Field(default_factory=dict)
    """A user's own links for the `plain` or `semantic` corpus, in place of ours."""


class Params(Settings, frozen=True):
    """The keys of a profile's `params.yaml`."""

    corpus: CorpusParams
    align: dict[str, Any] = Field(default_factory=dict)
    extract: dict[str, Any] = Field(default_factory=dict)
    variants: dict[str, Variant] = Field(default_factory=lambda: {"main": Variant()})
    translator: str = "dictionary"
    paths: dict[str, str | None] = Field(default_factory=dict)
    """Where the user keeps datasets that can't be downloaded."""
    stand_ins: dict[str, str] = Field(default_factory=dict)
    """The dataset that takes another's place, under its own name, while that one has no path."""
    neural: bool = False
    """Whether the neural systems are run."""
    experiments: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    """Names in `conf/model/`: the models that are saved."""
    markers: tuple[str, ...] = ()
    """Names in `conf/marker/`: the word-marking heads that are trained."""
    sync_tables: tuple[str, ...] = ()
    """The evaluations of `xentail sync` that are run."""
    disk_gb: float = 0
    """The disk space that a whole run takes, DVC's cache included."""


@dataclass(frozen=True)
class Workspace:
    """A folder with `params.yaml` and `conf/`, seen from one profile.

    Each configuration file is read once, so make a new object to see an edit.

    Args:
        root: The folder. `find` looks for it.
        profile: `sample`, or the name of a folder in `pipelines/`.
    """

    root: Path
    profile: str = DEFAULT_PROFILE

    @classmethod
    def find(cls, profile: str = DEFAULT_PROFILE) -> Self:
        """The workspace that holds the current folder."""
        here = Path.cwd()
        for folder in (here, *here.parents):
            if (folder / "params.yaml").is_file() and (folder / "conf").is_dir():
                workspace = cls(folder, profile)
                if profile not in workspace.profiles():
                    raise unknown("profile", profile, workspace.profiles())
                return workspace
        raise XentailError(f"{here} is in no workspace; `xentail init DIR` makes one")

    def profiles(self) -> list[str]:
        others = sorted(path.parent.name for path in self.root.glob("pipelines/*/params.yaml"))
        return [DEFAULT_PROFILE, *others]

    @property
    def pipeline(self) -> Path:
        """The folder of this profile's `dvc.yaml` and `params.yaml`."""
        if self.profile == DEFAULT_PROFILE:
            return self.root
        return self.root / "pipelines" / self.profile

    @property
    def conf(self) -> Path:
        return self.root / "conf"

    @property
    def data(self) -> Path:
        return self.root / "data" / self.profile

    @property
    def models(self) -> Path:
        return self.root / "models" / self.profile

    @property
    def reports(self) -> Path:
        return self.root / "reports" / self.profile

    @property
    def metrics(self) -> Path:
        return self.reports / "metrics"

    @property
    def raw(self) -> Path:
        return self.data / "raw"

    @property
    def prepared(self) -> Path:
        return self.data / "corpus" / "prepared"

    @property
    def annotated(self) -> Path:
        return self.data / "corpus" / "annotated"

    @property
    def datasets(self) -> Path:
        return self.data / "datasets"

    def alignments(self, variant: str) -> Path:
        return self.data / "alignments" / variant

    def links(self, variant: str) -> dict[str, Path]:
        """The word links of the plain and the semantic corpus: the user's own, or ours."""
        own, ours = self.params.variants[variant].links, self.alignments(variant)
        return {
            corpus: self.file(own[corpus]) if corpus in own else ours / corpus / "links.txt"
            for corpus in get_args(AlignedCorpus)
        }

    def tables(self, name: str) -> Path:
        return self.data / "tables" / name

    def dataset(self, name: str) -> Path:
        return self.datasets / name

    def feature_set(self, name: str) -> Path:
        """The pipeline's output for one feature set: a folder for each dataset."""
        return self.data / "features" / name

    def features(self, dataset: str, name: str) -> Path:
        """The pipeline's Parquet file of one feature set on one dataset."""
        return self.feature_set(name) / dataset / "values.parquet"

    def file(self, name: str) -> Path:
        """A file of the catalogue, by its name there, or a user's, from the workspace's root."""
        return self.raw / name if name in remote_files() else self.root / Path(name).expanduser()

    def files_named_in(self, settings: object) -> list[Path]:
        """The user's files and folders, such as a model's, that any of these settings names."""
        paths = (self.root / os.path.expanduser(text) for text in strings_in(settings))  # noqa: PTH111
        # Unlike the method, the function takes a text that is too long for a name as absent.
        found = {path for path in paths if os.path.exists(path)}  # noqa: PTH110
        # No stage can depend on a folder that the pipeline writes under.
        outputs = [output.resolve() for output in (self.data, self.models, self.reports)]
        holders = {folder for output in outputs for folder in (output, *output.parents)}
        return sorted(path for path in found if path.resolve() not in holders)

    @property
    def params_path(self) -> Path:
        return self.pipeline / "params.yaml"

    @cached_property
    def params(self) -> Params:
        return Params.parse(read_yaml(self.params_path), self.params_path)

    def choices(self, group: str) -> list[str]:
        """The names in a group of `conf/`."""
        return sorted(path.stem for path in (self.conf / group).glob("*.yaml"))

    @remembered
    def config_path(self, group: str, name: str) -> Path:
        path = self.conf / group / f"{name}.yaml"
        if not path.is_file():
            raise unknown(group, name, self.choices(group))
        return path

    def config(self, group: str, name: str, *, seed: object = 0) -> dict[str, Any]:
        """The values of `conf/<group>/<name>.yaml`, composed and resolved as Hydra would.

        Args:
            group: A folder of `conf/`, such as `classifier`.
            name: A file in it, without the suffix.
            seed: The value of `${seed}`.
        """
        context = {"profile": self.profile, "language": self.params.corpus.languages[0]}
        if (path := self.config_path(group, name)) not in self._group_files:
            self._group_files[path] = read_group_file(self.conf, group, path)
        self.make_importable()
        return self._group_files[path].values(**context, seed=seed)

    def configs(self, group: str, *names: str) -> dict[str, dict[str, Any]]:
        """The values of some files, for any seed, as the `settings` of a stage that reads them."""
        return {f"conf/{group}/{name}.yaml": self.config(group, name, seed="any") for name in names}

    @cached_property
    def _group_files(self) -> dict[Path, GroupFile]:
        return {}

    def with_profile(self, profile: str) -> "Workspace":
        """The same folder seen from another profile. No file of `conf/` is read again."""
        other = Workspace(self.root, profile)
        vars(other)["_group_files"] = self._group_files
        return other

    def make_importable(self) -> None:
        """Let a `_target_` name a module at the workspace's root."""
        if str(self.root.absolute()) not in sys.path:
            sys.path.append(str(self.root.absolute()))

    @remembered
    def language(self, code: str) -> Language:
        """As its file of `conf/language/` has it, if it has one."""
        if code not in self.choices("language"):
            return language_for(code)
        return Language.parse(self.config("language", code), self.config_path("language", code))

    def language_models(self, *codes: str) -> list[Path]:
        """The spaCy models of these languages that are folders of the user's."""
        return self.files_named_in([self.language(code).spacy_model for code in codes])

    def git_commit(self) -> str | None:
        """None outside a repository, before its first commit, or on a machine without git."""
        if not shutil.which("git"):
            return None
        command = ["git", "rev-parse", "--verify", "--quiet", "HEAD"]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        return done.stdout.strip() or None


def targets_in(settings: Mapping[str, Any]) -> list[str]:
    """Every `_target_` in a component's settings, those of nested components too."""
    return list(strings_in(settings, TARGET))
