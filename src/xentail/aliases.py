"""Import paths of earlier releases, which saved models, logged models and notebooks still name."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "cluster": "io.parallel",
    "experiments.comparison": "lab.released",
    "experiments.markup": "lab.report.markup",
    "experiments.results": "lab.training.results",
    "experiments.sheets": "lab.released",
    "judging.judge": "api",
    "models.saved": "models.saved_model",
    "models.saving": "models.training",
    "models.svm_grid": "models.search",
    "resources.archives": "resources.download",
    "resources.benchmarks": "pairs.benchmarks",
    "stages.cells": "lab.training.results",
    "stages.records": "lab.tracking.reports",
    "tracking.pyfunc": "lab.tracking.pyfunc",
    "tracking.reading": "lab.tracking.reading",
    "tracking.store": "lab.tracking.store",
    "workspace.dataset_store": "lab.data.analyses",
    "workspace.features": "lab.data.features",
    "workspace.layout": "lab.workspace.layout",
}
"""Each old module, and the module that holds its public names now."""

_REMOVED_PACKAGES = ("experiments", "stages", "tracking", "workspace")


class _AliasFinder(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package == "xentail" and (old in MOVED or old in _REMOVED_PACKAGES):
            return ModuleSpec(name, self, is_package=old in _REMOVED_PACKAGES)
        return None

    def exec_module(self, module: ModuleType) -> None:
        if new := MOVED.get(module.__name__.removeprefix("xentail.")):
            sys.modules[module.__name__] = import_module(f"xentail.{new}")


def install() -> None:
    """Make the old paths importable."""
    sys.meta_path.insert(0, _AliasFinder())
