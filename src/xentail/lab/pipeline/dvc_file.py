"""Writing the planned stages into a profile's `dvc.yaml`, and running the stages that it names."""

import os
import shlex
import sysconfig
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, cast

import yaml

from xentail.errors import XentailError, unknown
from xentail.io.components import import_target
from xentail.io.files import remove_scratch, write_text
from xentail.io.progress import note
from xentail.io.settings import read_yaml
from xentail.lab.pipeline import plan
from xentail.lab.workspace.code import code_paths, is_installed
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace, remembered
from xentail.lab.workspace.stage import Stage
from xentail.template import PACKAGE

Entry = dict[str, Any]
"""A stage as `dvc.yaml` has it."""

HEADER = """\
# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
"""
_FIRST_HEADER = (
    "# Written by `xentail pipelines` from params.yaml and conf/. Edit those, not this.\n"
)
WIDTH = 120
CHECKOUT_CODE = Path("src/xentail")
LINKED_CODE, LINKED_LIBRARIES = Path(".xentail/code"), Path(".xentail/libraries")
"""Links to installed code, through which DVC hashes it under the same names on every machine."""
_WRITTEN_KEYS = ("desc", "cmd", "wdir", "deps", "params", "outs", "metrics", "plots")


def pipeline_file(workspace: Workspace) -> Path:
    return workspace.pipeline / "dvc.yaml"


def write_pipelines(root: Path, profiles: Iterable[str] = ()) -> None:
    """Bring the `dvc.yaml` of these profiles up to date, or else that of every profile."""
    default = Workspace(root)
    for workspace in map(default.with_profile, profiles or default.profiles()):
        _write(workspace, planned_entries(workspace))


def planned_entries(workspace: Workspace) -> dict[str, Entry]:
    """Our stages of a profile, by name."""
    return {
        "-".join(call): _entry(workspace, call, stage) for call, stage in plan.stages(workspace)
    }


def run_stage(workspace: Workspace, call: tuple[str, ...]) -> None:
    """Run `xentail stage KIND [NAME]`, once sure that DVC knows all that the stage depends on."""
    kind, name = call[0], "-".join(call)
    if kind not in plan.KINDS:
        raise unknown("stage", kind, plan.KINDS)
    written = _ours(read_yaml(pipeline_file(workspace)))
    if name not in written:
        raise unknown("stage", name, written)
    _check_params(workspace, written)
    # Finding which collections are needed would take planning every other stage.
    if kind != "fetch" and call not in plan.calls(workspace, kind):
        raise _outdated(workspace, f"the configuration no longer has the stage {name}")
    stage = plan.describe(workspace, call)
    if not _covers(written[name], _entry(workspace, call, stage)):
        _update_sources(workspace, written, name)
    for output in stage.products:
        remove_scratch(output)
    import_target(stage.function)(workspace, *stage.arguments)


def _outdated(workspace: Workspace, reason: str) -> XentailError:
    return XentailError(
        f"{pipeline_file(workspace)} is out of date: {reason}; run `xentail pipelines`, then "
        "`dvc repro` again"
    )


def _check_params(workspace: Workspace, written: Mapping[str, Entry]) -> None:
    """DVC would refuse a deleted key only on reaching its stage, maybe hours from now."""
    values, file = read_yaml(workspace.params_path), _name(workspace, workspace.params_path)
    for entry in written.values():
        for key in _params(entry).get(file) or ():
            if not _has_key(values, key):
                raise _outdated(workspace, f"{file} no longer has `{key}`")


def _covers(written: Entry, planned: Entry) -> bool:
    has_inputs = set(planned.get("deps", ())) <= set(written.get("deps", ()))
    same = all(planned.get(key) == written.get(key) for key in ("outs", "metrics", "plots"))
    return has_inputs and same and _params(planned).items() <= _params(written).items()


def _update_sources(workspace: Workspace, written: Mapping[str, Entry], name: str) -> None:
    """Add the files that an edit has brought in, if DVC's running graph of stages still holds."""
    planned = planned_entries(workspace)
    if _graph(planned) != _graph(written):
        raise _outdated(workspace, f"the configuration now gives {name} other files")
    _write(workspace, planned)
    note(f"{name} reads other files now; {pipeline_file(workspace)} has been updated")


def _graph(entries: Mapping[str, Entry]) -> dict[str, tuple[list[str], set[str]]]:
    """Each stage's outputs, and the stages that it waits for."""
    made = {
        name: [
            item if isinstance(item, str) else next(iter(item))
            for key in ("outs", "metrics", "plots")
            for item in entry.get(key, ())
        ]
        for name, entry in entries.items()
    }

    def makers(dependency: str) -> Iterable[str]:
        for name, outputs in made.items():
            if any(f"{dependency}/".startswith(f"{output}/") for output in outputs):
                yield name

    return {
        name: (made[name], {maker for path in entry.get("deps", ()) for maker in makers(path)})
        for name, entry in entries.items()
    }


def _entry(workspace: Workspace, call: tuple[str, ...], stage: Stage) -> Entry:
    is_default = workspace.profile == DEFAULT_PROFILE

    def output(path: Path, **options: Any) -> str | dict[str, Any]:
        # Git holds the reports on real data, so that they can be read without running anything.
        if not is_default and workspace.reports in path.parents:
            options["cache"] = False
        elif stage.keeps_outputs:
            options["persist"] = True
        return {_name(workspace, path): options} if options else _name(workspace, path)

    code = code_paths(workspace, [stage.function, *stage.targets]) if stage.depends_on_code else []
    files = {_name(workspace, path) for path in _by_folder(workspace, stage.inputs)}
    profile = [] if is_default else ["--profile", workspace.profile]
    entry = {
        "desc": stage.desc,
        "cmd": shlex.join(["xentail", "stage", *call, *profile]),
        "wdir": None if is_default else "../..",
        "deps": [*sorted(files), *sorted({_name(workspace, path) for path in code} - files)],
        "params": _params_of(workspace, stage),
        "outs": list(map(output, stage.outputs)),
        "metrics": list(map(output, stage.metrics)),
        "plots": [output(path, **options) for path, options in stage.plots.items()],
    }
    return {key: value for key, value in entry.items() if value}


def _by_folder(workspace: Workspace, paths: Iterable[Path]) -> Iterable[Path]:
    """Name a variant's tables or links once, as the output of the stage that makes them all."""
    parents = (workspace.tables(""), workspace.alignments(""))
    for path in paths:
        yield next((folder for folder in path.parents if folder.parent in parents), path)


def _params_of(workspace: Workspace, stage: Stage) -> list[Any]:
    keys: dict[Path, list[str] | None] = dict.fromkeys(sorted(stage.configs))
    for path, names in {**stage.config_keys, workspace.params_path: list(stage.params)}.items():
        if names:
            values = _values_in(workspace, path)
            # Where a key is left to its default, DVC can see it arrive only in the whole file.
            keys[path] = names if all(_has_key(values, name) for name in names) else None
    is_dvcs_own = workspace.profile == DEFAULT_PROFILE and keys.get(workspace.params_path)
    own = (keys.pop(workspace.params_path) if is_dvcs_own else None) or []
    return [*own, *({_name(workspace, path): names} for path, names in keys.items())]


@remembered
def _values_in(workspace: Workspace, path: Path) -> dict[str, Any]:
    return read_yaml(path)


def _params(entry: Entry) -> dict[str, tuple[str, ...] | None]:
    """An entry's parameters by file; None stands for all of a file's."""
    items = entry.get("params", ())
    files = {"params.yaml": [item for item in items if isinstance(item, str)]}
    for item in items:
        files |= item if isinstance(item, dict) else {}
    return {name: keys and tuple(keys) for name, keys in files.items() if keys != []}  # type: ignore[misc]


def _has_key(values: Any, key: str) -> bool:
    first, _, rest = key.partition(".")
    return (
        isinstance(values, dict) and first in values and (not rest or _has_key(values[first], rest))
    )


def _name(workspace: Workspace, path: Path) -> str:
    """A path as `dvc.yaml` has it."""
    libraries = Path(sysconfig.get_path("purelib"))
    if path.is_relative_to(PACKAGE):
        is_checkout = (workspace.root / CHECKOUT_CODE).resolve() == PACKAGE.resolve()
        path = (CHECKOUT_CODE if is_checkout else LINKED_CODE) / path.relative_to(PACKAGE)
    elif is_installed(path) and path.is_relative_to(libraries):
        path = LINKED_LIBRARIES / path.relative_to(libraries)
    elif path.is_relative_to(workspace.root):
        path = Path(os.path.relpath(path, workspace.root))
    return path.as_posix()


def _write(workspace: Workspace, entries: Mapping[str, Entry]) -> None:
    paths = [Path(path) for entry in entries.values() for path in entry.get("deps", ())]
    targets = {LINKED_CODE: PACKAGE, LINKED_LIBRARIES: Path(sysconfig.get_path("purelib"))}
    for link, target in targets.items():
        if any(path.is_relative_to(link) for path in paths):
            _link(workspace.root / link, target)
    write_text(pipeline_file(workspace), pipeline_text(workspace, entries))


def _link(link: Path, folder: Path) -> None:
    if link.resolve() == folder.resolve():
        return
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    if os.name == "nt":
        # A symbolic link needs a privilege that Windows users lack, and a junction doesn't.
        import _winapi

        _winapi.CreateJunction(str(folder), str(link))  # type: ignore[attr-defined]
    else:
        link.symlink_to(folder, target_is_directory=True)


def _ours(pipeline: Mapping[str, Any]) -> dict[str, Entry]:
    """The stages that `xentail pipelines` wrote: each is named after its own command."""

    def is_ours(name: str, entry: object) -> bool:
        command = entry.get("cmd") if isinstance(entry, dict) else None
        words = str(command).partition(" --profile ")[0].replace("'", "").split(" ", 3)
        return words[:2] == ["xentail", "stage"] and "-".join(words[2:]) == name

    entries = pipeline.get("stages") or {}
    return {name: entry for name, entry in entries.items() if is_ours(name, entry)}


def pipeline_text(workspace: Workspace, entries: Mapping[str, Entry]) -> str:
    """The profile's `dvc.yaml` with these stages in place of ours. Every other line is kept."""
    path = pipeline_file(workspace)
    text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    pipeline = read_yaml(path) if text.strip() else {}
    if not pipeline.get("stages"):
        text = "".join(line for line in text.splitlines(True) if not line.startswith("stages:"))
        stages = (line for name in entries for line in _stage_lines(name, entries[name], 2))
        return "".join([text or HEADER, "stages:\n", *stages])
    ours = _ours(pipeline)
    if taken := sorted(entries.keys() & pipeline["stages"].keys() - ours.keys()):
        raise XentailError(f"{path}: your stage {taken[0]} has the name of one of ours; rename it")
    text = text.replace(_FIRST_HEADER, HEADER)
    document = cast(yaml.MappingNode, yaml.compose(text))
    [section] = [value for key, value in document.value if key.value == "stages"]
    if section.flow_style:
        raise XentailError(f"{path}: write `stages:` with one stage below another, not in braces")
    lines: list[str | None] = list(text.removesuffix("\n").split("\n"))
    lines = [f"{line}\n" for line in lines]
    starts = []
    for key, value in section.value:
        if key.value in ours:
            first, last = key.start_mark.line, _last_line(value)
            lines[first : last + 1] = [None] * (last + 1 - first)
            starts.append(first)
    indent, place = section.start_mark.column, min(starts, default=section.start_mark.line)
    for name, entry in reversed(list(entries.items())):
        # What DVC's commands add to a stage, such as `frozen`, stays.
        added = {key: own for key, own in ours.get(name, {}).items() if key not in _WRITTEN_KEYS}
        lines[place:place] = _stage_lines(name, entry | added, indent)
    return "".join(filter(None, lines))


def _last_line(node: yaml.Node) -> int:
    """Where a node's own text ends, before the comments that lead to the next one."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _last_line(last[1] if isinstance(last, tuple) else last)
    return node.end_mark.line - (node.end_mark.column == 0)


def _stage_lines(name: str, entry: Entry, indent: int) -> list[str]:
    """A stage as YAML. Its lists run on along the line, which keeps a stage to a glance."""
    margin = " " * indent
    lines = [f"{margin}{_flow(name)}:"]
    for key, value in entry.items():
        if not isinstance(value, list) or not value:
            plain = key in ("desc", "cmd") and yaml.safe_dump(value, width=10**6)[0] not in "'\""
            lines.append(f"{margin * 2}{key}: {value if plain else _flow(value)}")
            continue
        lines.append(f"{margin * 2}{key}: [")
        for number, item in enumerate(value):
            word = _flow(item) + ("]" if number == len(value) - 1 else ",")
            starts_code = _is_code(item) and not _is_code(value[number - 1])
            if number and (starts_code or len(lines[-1]) + len(word) >= WIDTH):
                lines.append(f"{margin * 3}{word}")
            else:
                lines[-1] += f" {word}" if number else word
    return [f"{line}\n" for line in lines]


def _is_code(item: object) -> bool:
    return str(item).startswith((CHECKOUT_CODE.as_posix(), LINKED_CODE.as_posix()))


def _flow(value: object) -> str:
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 10**6}
    text = yaml.safe_dump([value], default_flow_style=True, **options).strip()[1:-1]
    return text.replace(": null}", ": }")
