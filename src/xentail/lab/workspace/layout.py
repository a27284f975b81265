"""A workspace's folders and configuration files, for one profile."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from xentail.errors import XentailError, unknown
from xentail.io.settings import read_yaml
from xentail.lab.workspace.params import Params
from xentail.resources.catalogue import remote_files
from xentail.text.language import Language

DEFAULT_PROFILE = "sample"


@dataclass(frozen=True)
class Workspace:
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
    def raw(self) -> Path:
        return self.data / "raw"

    @property
    def prepared(self) -> Path:
        return self.data / "corpus" / "prepared"

    @property
    def annotated(self) -> Path:
        return self.data / "corpus" / "annotated"

    def alignments(self, variant: str) -> Path:
        return self.data / "alignments" / variant

    def tables(self, name: str) -> Path:
        return self.data / "tables" / name

    def dataset(self, name: str) -> Path:
        return self.data / "datasets" / name

    def features(self, dataset: str, name: str) -> Path:
        return self.data / "features" / dataset / f"{name}.parquet"

    def file(self, name: str) -> Path:
        """A file of the catalogue, by its name there, or a user's, from the workspace's root."""
        return self.raw / name if name in remote_files() else self.root / Path(name).expanduser()

    @property
    def params_path(self) -> Path:
        return self.pipeline / "params.yaml"

    @cached_property
    def params(self) -> Params:
        return Params.parse(read_yaml(self.params_path), self.params_path)

    def choices(self, group: str) -> list[str]:
        return sorted(path.stem for path in (self.conf / group).glob("*.yaml"))

    def config_path(self, group: str, name: str) -> Path:
        path = self.conf / group / f"{name}.yaml"
        if not path.is_file():
            raise unknown(group, name, self.choices(group))
        return path

    def config(self, group: str, name: str) -> dict[str, Any]:
        """A copy of a file's values, as they were when this object first read them."""
        if (group, name) not in self._configs:
            self._configs[group, name] = read_yaml(self.config_path(group, name))
        return deepcopy(self._configs[group, name])

    @cached_property
    def _configs(self) -> dict[tuple[str, str], dict[str, Any]]:
        return {}

    def language(self, code: str) -> Language:
        return Language.parse(self.config("language", code), self.config_path("language", code))
