"""The code that a result depends on: whole packages, found by following imports.

DVC and the cache both use this rule, so they agree. Nothing is imported to apply it.
"""

import ast
import hashlib
import importlib.util
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from xentail.aliases import MOVED
from xentail.lab.workspace.layout import Workspace
from xentail.template import PACKAGE

_LAB = PACKAGE / "lab"
_NAMES_ONLY = {"__init__.py", "aliases.py", "errors.py", "template.py"}
"""Modules outside every package that define names and compute nothing."""


def code_paths(workspace: Workspace, names: Iterable[str]) -> list[Path]:
    """The packages and modules behind some dotted names.

    Args:
        workspace: Its root may hold modules of the user's.
        names: Modules, functions or classes, such as the `_target_`s of a configuration file.

    Returns:
        Each package of ours, and each package or module of the user's, that the names import,
        directly or not, at the top of a file or inside a function. An installed library counts
        only if it is named itself, and scikit-learn is left to its version number.
    """
    workspace.make_importable()
    named = {file for name in names for file in _files_of(name)}
    libraries = {file for file in named if is_installed(file)}
    reached: set[Path] = set()
    pending = list(named - libraries)
    while pending:
        if (file := pending.pop()) not in reached:
            reached.add(file)
            pending += _imported_files(file)
    units = {_unit(workspace, file) for file in reached | libraries}
    return sorted(unit for unit in units if unit and unit.name != "sklearn")


@cache
def source_hash(folder: Path = PACKAGE) -> str:
    """The hash that git gives xentail's source: what `git rev-parse COMMIT:src/xentail` prints.

    Unlike a commit's hash, it counts uncommitted edits, and stays the same when a report that
    names it is committed.
    """

    def digest(kind: bytes, content: bytes) -> str:
        return hashlib.sha1(b"%s %d\0%s" % (kind, len(content), content)).hexdigest()

    entries = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name + "/" * path.is_dir()):
        if path.name.startswith(".") or path.name in ("__pycache__", "_template"):
            continue
        if path.is_file():
            entries.append((b"100644", path.name, digest(b"blob", path.read_bytes())))
        elif (subtree := source_hash(path)) != digest(b"tree", b""):
            entries.append((b"40000", path.name, subtree))
    lines = (
        b"%s %s\0%s" % (mode, name.encode(), bytes.fromhex(own)) for mode, name, own in entries
    )
    return digest(b"tree", b"".join(lines))


def is_installed(path: Path) -> bool:
    """Whether a path is in an installed library other than xentail."""
    in_environment = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return in_environment and not path.is_relative_to(PACKAGE)


@cache
def _imported_files(file: Path) -> frozenset[Path]:
    found = {path for name in _imports(file) for path in _files_of(name, file)}
    return frozenset(path for path in found if not is_installed(path))


def _unit(workspace: Workspace, file: Path) -> Path | None:
    """The package that holds a file, with its data files; or the file, if it stands alone."""
    if file.is_relative_to(PACKAGE):
        parent = _LAB if file.is_relative_to(_LAB) else PACKAGE
        name = file.relative_to(parent).parts[0]
        return None if name in _NAMES_ONLY else parent / name
    unit = file
    while (unit.parent / "__init__.py").is_file() and not workspace.holds_outputs(unit.parent):
        unit = unit.parent
    return unit


def _files_of(name: str, importer: Path | None = None) -> Iterator[Path]:
    """The files that importing a dotted name runs. Its last parts may be attributes."""
    relative = name.lstrip(".")
    parts = relative.replace(":", ".").split(".")
    if importer and relative != name:
        folders = [importer.parents[len(name) - len(relative) - 1]]
    elif parts[0] == PACKAGE.name:
        is_ours = importer is not None and importer.is_relative_to(PACKAGE)
        if parts[1:] and not is_ours:
            parts = _without_alias(parts)
        if not is_ours and not (parts[1:] and _submodule([PACKAGE], parts[1])):
            # The names that the package itself offers are imported on first use.
            yield PACKAGE / "api.py"
            yield from (PACKAGE / "pairs").glob("*.py")
        folders, parts = [PACKAGE], parts[1:]
    else:
        origin, folders = _top_level(parts.pop(0))
        yield from filter(None, [origin])
    for part in parts:
        if not (found := _submodule(folders, part)):
            return
        if not found.is_dir():
            yield found
            return
        yield from found.glob("__init__.py")
        folders = [found]


def _without_alias(parts: list[str]) -> list[str]:
    for length in (2, 3):
        if new := MOVED.get(".".join(parts[1:length])):
            return [parts[0], *new.split("."), *parts[length:]]
    return parts


def _submodule(folders: Iterable[Path], name: str) -> Path | None:
    candidates = (folder / file for folder in folders for file in (f"{name}.py", name))
    # Comparing names, because `Length` would find `length.py` where letter case is ignored.
    return next((path for path in candidates if path.name in _listing(path.parent)), None)


@cache
def _listing(folder: Path) -> frozenset[str]:
    return frozenset(path.name for path in folder.iterdir())


def _top_level(name: str) -> tuple[Path | None, list[Path]]:
    """A module's file, and the folders that its submodules are in."""
    if name in sys.stdlib_module_names:
        return None, []
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        spec = None
    if spec is None:
        return None, []
    origin = Path(spec.origin) if spec.has_location and spec.origin else None
    folders = [Path(folder) for folder in spec.submodule_search_locations or ()]
    return origin, [folder for folder in folders if folder.is_dir() and not is_installed(folder)]


def _imports(file: Path) -> list[str]:
    """The dotted names that a file imports. Of ours, only those that are ours too."""
    if file.suffix != ".py":
        return []
    try:
        pending: list[ast.AST] = list(ast.parse(file.read_bytes()).body)
    except (SyntaxError, ValueError):
        # Importing it will say what is wrong.
        return []
    names: list[str] = []
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (f"{node.module}." if node.module else "")
            names += [module + alias.name for alias in node.names]
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            pending += node.orelse
        elif not isinstance(node, ast.expr):
            pending += ast.iter_child_nodes(node)
    if file.is_relative_to(PACKAGE):
        return [name for name in names if name.startswith((f"{PACKAGE.name}.", "."))]
    return names
