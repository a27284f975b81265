"""Which source files a result depends on, read from their imports."""

import ast
import importlib.util
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from xentail.io.files import file_digest, value_digest
from xentail.template import PACKAGE

# These move, fetch or describe data, or hand on files that are dependencies themselves. An edit
# to one changes no result, and so must not cost hours of alignment.
_PLUMBING = (
    "xentail.io.parallel",
    "xentail.errors",
    "xentail.io.files",
    "xentail.io.manifest",
    "xentail.io.progress",
    "xentail.resources.cache",
    "xentail.resources.catalogue",
    "xentail.resources.download",
    "xentail.io.settings",
    "xentail.lab.stages.running",
    "xentail.template",
    "xentail.lab.workspace",
)


def source_files(*modules: str, without: Iterable[str] = ()) -> list[Path]:
    """The files of these modules, and of xentail's that they import, lazily or not."""
    skipped = tuple(f"{name}." for name in (*_PLUMBING, *without))
    found: set[Path] = set()
    pending = [_file_of(module) for module in modules]
    while pending:
        path = pending.pop()
        if path and path not in found:
            found.add(path)
            pending += [
                _file_of(name) for name in _imports(path) if not f"{name}.".startswith(skipped)
            ]
    return sorted(found)


def fingerprint(files: Iterable[Path]) -> str:
    """A hash of the files' contents, wherever they are installed."""
    return value_digest(sorted(map(file_digest, files)))


def _file_of(module: str) -> Path | None:
    package, *parts = module.split(".")
    if package != PACKAGE.name:
        spec = importlib.util.find_spec(module)
        return Path(spec.origin) if spec and spec.origin else None
    path = PACKAGE.joinpath(*parts)
    candidates = (path.with_suffix(".py"), path / "__init__.py") if parts else ()
    return next((candidate for candidate in candidates if candidate.is_file()), None)


@cache
def _imports(path: Path) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in names if name.startswith(f"{PACKAGE.name}.")]
