"""The fingerprint of the code that a result comes from. Nothing is imported to work it out.

It covers the modules that some names reach through their imports, at the top of a file or inside
a function; the data files that those modules name; and the versions of the libraries that they
import. Comments, docstrings and layout don't count, and neither does the version of Python.
"""

import ast
import hashlib
import importlib.util
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

from xentail.io.files import value_digest

Code = str | Callable[..., object]
"""A function or class, or the dotted name of one or of a module. Its whole module counts."""

_WITHOUT_EFFECT = {
    *("xentail", "xentail.errors", "xentail.io.fingerprint", "xentail.io.progress"),
    *("xentail.resources.cache", "xentail.resources.download"),
    *("distributed", "filelock", "platformdirs", "rattler", "rich", "threadpoolctl", "typer"),
}
"""Modules and libraries that report, lock, schedule or download, and so change no result."""
_NOT_CODE = {"weights", "catalogue.yaml"}
"""Shipped data that whatever reads it counts among its inputs."""


def fingerprint(*code: Code) -> str:
    """A hash of `ingredients`. It is kept, since a process goes on running what it imported."""
    return _fingerprint(code, tuple(sys.path))


@cache
def _fingerprint(code: tuple[Code, ...], search_path: tuple[str, ...]) -> str:
    return value_digest(ingredients(*code))


def ingredients(*code: Code, pins: Mapping[str, str] | None = None) -> dict[str, str]:
    """A hash of each module that is reached, as it is on disk now, and each library's version.

    A library that isn't installed has its version in `pins`, so that installing it changes nothing.
    """
    found: dict[str, str] = {}
    sources: dict[str, _Source] = {}
    pending = [own if isinstance(own, str) else own.__module__ for own in code]
    seen: set[str] = set()
    while pending:
        if (name := pending.pop().replace(":", ".")) in seen:
            continue
        seen.add(name)
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names or (top != "xentail" and top in _WITHOUT_EFFECT):
            continue
        if versions := _library_versions(top):
            found |= versions
            continue
        if pins and top in pins and _top_level(top) == (None, []):
            found[f"library {top}"] = pins[top]
        for module, file in _modules_on_the_way(name):
            if module not in sources:
                package = module if file.stem == "__init__" else module.rpartition(".")[0]
                sources[module] = source = _parse(file.read_bytes(), package)
                if module not in _WITHOUT_EFFECT:
                    found[module] = value_digest([source.digest, _data(file, source)])[:16]
                    pending += source.imports
            asked = name.removeprefix(module).lstrip(".").partition(".")[0]
            offered = sources[module].offered
            pending += [offered[own] for own in offered if asked in (own, "", "*")]
    return dict(sorted(found.items()))


@dataclass
class _Source:
    digest: str = ""
    imports: list[str] = field(default_factory=list)
    offered: dict[str, str] = field(default_factory=dict)
    """What the module's own `__getattr__` imports on first use, as its `TYPE_CHECKING` lists."""
    strings: set[str] = field(default_factory=set)


@cache
def _parse(content: bytes, package: str) -> _Source:
    """Hash a syntax tree. `ast.dump` won't do: each version of Python writes it differently."""
    try:
        tree = ast.parse(content)
    except (SyntaxError, ValueError):
        # An extension module, or a fault that importing it will explain.
        return _Source(hashlib.sha256(content).hexdigest())
    source, words = _Source(), []
    is_lazy = any(getattr(node, "name", "") == "__getattr__" for node in tree.body)
    pending: list[object] = [tree]
    while pending:
        node = pending.pop()
        if not isinstance(node, ast.AST):
            words.append(ascii(node))
            continue
        if isinstance(node, ast.Import | ast.ImportFrom):
            source.imports += [name for _, name in _imported(node, package)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            source.strings.add(node.value)
        elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            for statement in node.body if is_lazy else ():
                source.offered.update(_imported(statement, package))
            node.body = []
        words.append(type(node).__name__)
        for key in node._fields:
            if isinstance(value := getattr(node, key), list):
                if items := [item for item in value if not _says_nothing(item, node)]:
                    words.append(f"{key}{len(items)}")
                    pending += items
            elif value is not None and key not in ("ctx", "kind"):
                words.append(key)
                pending.append(value)
    source.digest = hashlib.sha256(" ".join(words).encode()).hexdigest()
    return source


def _says_nothing(node: object, parent: ast.AST) -> bool:
    """A docstring, or the empty part that some versions of Python leave in an f-string."""
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return isinstance(parent, ast.JoinedStr) and getattr(node, "value", None) == ""


def _imported(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    """Each name that an import statement binds, with its full dotted name."""
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package.rsplit(".", node.level - 1)[0] if node.level else None
        for alias in node.names:
            parts = filter(None, (base, node.module, alias.name))
            yield alias.asname or alias.name, ".".join(parts)


def _modules_on_the_way(name: str) -> Iterator[tuple[str, Path]]:
    """The modules that importing a dotted name runs. Its last parts may be attributes."""
    module, *parts = name.split(".")
    file, folders = _top_level(module)
    if file:
        yield module, file
    for part in parts:
        module = f"{module}.{part}"
        paths = (folder / own for folder in folders for own in (f"{part}.py", part))
        # Comparing names, because `Length` would find `length.py` where letter case is ignored.
        path = next((own for own in paths if own.exists() and own.name in _names(own.parent)), None)
        if path is None:
            return
        folders, file = ([path], path / "__init__.py") if path.is_dir() else ([], path)
        if file.is_file():
            yield module, file


def _top_level(name: str) -> tuple[Path | None, Sequence[Path]]:
    """A module's file, and the folders that its submodules are in."""
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        spec = None
    if spec is None:
        return None, []
    origin = Path(spec.origin) if spec.has_location and spec.origin else None
    file = origin if origin and origin.is_file() else None
    return file, [Path(folder) for folder in spec.submodule_search_locations or ()]


def _names(folder: Path) -> frozenset[str]:
    return _listing(folder, folder.stat().st_mtime_ns)


@cache
def _listing(folder: Path, modified: int) -> frozenset[str]:
    return frozenset(path.name for path in folder.iterdir())


def _data(module: Path, source: _Source) -> dict[str, str]:
    """The hashes of the files beside a module that it names, and in a package of such folders."""
    folder, beside = module.parent, _names(module.parent)
    files = []
    implied = ["templates"] if "jinja2.PackageLoader" in source.imports else []
    for name in (*source.strings, *implied):
        first = name.partition("/")[0]
        if first in beside and first not in _NOT_CODE and not first.startswith(("_", ".")):
            path = folder / name
            is_data_folder = "__init__.py" in beside and not (path / "__init__.py").exists()
            files += [path, *(path.rglob("[!.]*") if is_data_folder else ())]
    return {
        # Git may check a text file out with either line end.
        file.relative_to(folder).as_posix(): hashlib.sha256(
            file.read_bytes().replace(b"\r\n", b"\n")
        ).hexdigest()
        for file in files
        if file.suffix not in (".py", ".pyc") and file.is_file()
    }


def _library_versions(name: str) -> dict[str, str]:
    """The installed distributions behind a top-level name; none for our code or a user's own."""
    file, folders = _top_level(name)
    place = file or next(iter(folders), Path())
    if name == "xentail" or {"site-packages", "dist-packages"}.isdisjoint(place.parts):
        return {}
    site = folders[0].parent if folders else place.parent
    return dict(map(_version, _distributions(site, site.stat().st_mtime_ns).get(name, ())))


@cache
def _distributions(site: Path, modified: int) -> dict[str, list[metadata.Distribution]]:
    """As `metadata.packages_distributions`, which takes seconds in a large environment."""
    owners = defaultdict(list)
    for distribution in metadata.distributions(path=[str(site)]):
        listed = distribution.read_text("top_level.txt") or distribution.read_text("RECORD")
        for name in set(re.findall(r"\n(\w+)\b(?!-)", f"\n{listed or ''}")):
            owners[name].append(distribution)
    return owners


@cache
def _version(distribution: metadata.Distribution) -> tuple[str, str]:
    facts = distribution.metadata
    # A build's tag, as in torch's `+cpu`, differs between machines that have the same pins.
    version = facts["Version"].partition("+")[0]
    if distribution.read_text("direct_url.json"):
        # What is installed from a folder or a repository can change and keep its number.
        sources = re.findall(r".*\.py,.*", distribution.read_text("RECORD") or "")
        version += f" {value_digest(sorted(sources))[:16]}"
    return f"library {facts['Name'].lower()}", version
