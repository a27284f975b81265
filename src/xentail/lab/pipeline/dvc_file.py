"""Writing the planned stages into a profile's `dvc.yaml`."""

import io
import os
import re
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, CommentedMap, CommentedSeq

from xentail.errors import XentailError
from xentail.io.files import write_text
from xentail.io.settings import read_yaml
from xentail.lab.pipeline import plan
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace
from xentail.lab.workspace.stage import Stage

Entry = dict[str, Any]
"""A stage as `dvc.yaml` has it."""

PLAN = "plan"
HEADER = """\
# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
"""
_WRITTEN_KEYS = ("desc", "cmd", "wdir", "params", "outs", "metrics", "plots", "deps")


def pipeline_file(workspace: Workspace) -> Path:
    return workspace.pipeline / "dvc.yaml"


def record_file(workspace: Workspace, stage: str) -> Path:
    """Where the `plan` stage records another stage's code and settings."""
    return workspace.data / PLAN / f"{stage}.json"


def path_name(workspace: Workspace, path: Path) -> str:
    """A path as `dvc.yaml` has it."""
    is_inside = path.is_relative_to(workspace.root)
    return Path(os.path.relpath(path, workspace.root) if is_inside else path).as_posix()


def planned_entries(workspace: Workspace) -> dict[str, Entry]:
    """Our stages of a profile, by name."""
    records = path_name(workspace, workspace.data / PLAN)
    first = {
        "desc": "Record each stage's code, libraries and settings, so that DVC sees them change.",
        **_command(workspace, [PLAN]),
        # No file that DVC could watch changes when a library or a program is upgraded.
        "always_changed": True,
        "params": [{path_name(workspace, workspace.params_path): None}],
        "outs": [{records: {"cache": False, "persist": True}}],
    }
    later = {
        "-".join(call): entry(workspace, call, stage) for call, stage in plan.stages(workspace)
    }
    return {PLAN: first, **later}


def entry(workspace: Workspace, call: tuple[str, ...], stage: Stage) -> Entry:
    def output(path: Path, **options: Any) -> str | dict[str, Any]:
        # Git holds the metrics and the reports on real data, to be read without running anything.
        in_git = workspace.metrics if workspace.profile == DEFAULT_PROFILE else workspace.reports
        if in_git in path.parents:
            options["cache"] = False
        elif stage.keeps_outputs:
            options["persist"] = True
        return {path_name(workspace, path): options} if options else path_name(workspace, path)

    inputs = sorted({path_name(workspace, path) for path in _by_folder(workspace, stage.inputs)})
    values = {
        "desc": stage.desc,
        **_command(workspace, call),
        "outs": list(map(output, stage.outputs)),
        "plots": [output(path, **options) for path, options in stage.plots.items()],
        # Last, because ruamel.yaml gives a comment that follows a list in brackets to the next
        # stage, where it outlives this one.
        "deps": [path_name(workspace, record_file(workspace, "-".join(call))), *inputs],
    }
    return {key: value for key, value in values.items() if value}


def _command(workspace: Workspace, call: Iterable[str]) -> Entry:
    command = " ".join(map(_quoted, ["xentail", "stage", *call]))
    if workspace.profile == DEFAULT_PROFILE:
        return {"cmd": command}
    return {"cmd": f"{command} --profile {_quoted(workspace.profile)}", "wdir": "../.."}


def _quoted(word: str) -> str:
    """Windows's shell knows only double quotes, so they are used wherever they are safe."""
    quoted = shlex.quote(word)
    return f'"{word}"' if quoted != word and re.fullmatch(r"[\w .+-]+", word) else quoted


def _by_folder(workspace: Workspace, paths: Iterable[Path]) -> Iterable[Path]:
    """Name a variant's tables or links once, as the output of the stage that makes them all."""
    parents = (workspace.tables(""), workspace.alignments(""))
    for path in paths:
        yield next((folder for folder in path.parents if folder.parent in parents), path)


def our_entries(pipeline: Mapping[str, Any]) -> dict[str, Entry]:
    """The stages that `xentail pipelines` wrote: each is named after its own command."""

    def is_ours(name: str, entry: object) -> bool:
        command = entry.get("cmd") if isinstance(entry, dict) else None
        words = re.sub("['\"]", "", str(command).partition(" --profile ")[0]).split(" ", 3)
        return words[:2] == ["xentail", "stage"] and "-".join(words[2:]) == name

    entries = pipeline.get("stages") or {}
    return {name: entry for name, entry in entries.items() if is_ours(name, entry)}


def write_pipelines(root: Path, profiles: Iterable[str] = ()) -> None:
    """Bring the `dvc.yaml` of these profiles up to date, or else that of every profile."""
    default = Workspace(root)
    for workspace in map(default.with_profile, profiles or default.profiles()):
        write_text(pipeline_file(workspace), pipeline_text(workspace))
        # `dvc metrics show` fails on a file or folder that is missing, but not on an empty folder.
        workspace.metrics.mkdir(parents=True, exist_ok=True)
        (workspace.metrics / ".gitignore").touch()


def pipeline_text(workspace: Workspace) -> str:
    """The profile's `dvc.yaml` with the planned stages in place of ours. The rest is kept."""
    path, entries = pipeline_file(workspace), planned_entries(workspace)
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 120, True
    text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    ours = our_entries(read_yaml(path)) if text.strip() else {}
    pipeline = yaml.load(text if text.strip() else f"{HEADER}stages:")
    stages = pipeline["stages"] = pipeline.get("stages") or CommentedMap()
    if taken := sorted(entries.keys() & set(stages) - ours.keys()):
        raise XentailError(f"{path}: your stage {taken[0]} has the name of one of ours; rename it")
    for name in ours.keys() - entries.keys():
        del stages[name]
    place = 0
    for name, planned in entries.items():
        if name not in stages:
            stages.insert(place, name, CommentedMap())
        _update(stages[name], planned)
        place = list(stages).index(name) + 1

    shown = {"metrics": [workspace.metrics]}
    if workspace.profile == DEFAULT_PROFILE:
        shown["params"] = [workspace.conf / "classifier", workspace.conf / "features"]
    for section, folders in shown.items():
        names = [Path(os.path.relpath(folder, workspace.pipeline)).as_posix() for folder in folders]
        listed = pipeline.setdefault(section, _styled([]))
        listed.extend(name for name in names if name not in listed)
    yaml.dump(pipeline, output := io.StringIO())
    return output.getvalue().replace(", \n", ",\n")


def _update(stage: CommentedMap, planned: Entry) -> None:
    """What DVC's commands add to a stage, such as `frozen`, stays."""
    if any(stage.get(key) != planned.get(key) for key in _WRITTEN_KEYS):
        for key in {*_WRITTEN_KEYS, *planned} & set(stage):
            del stage[key]
        for place, (key, value) in enumerate(planned.items()):
            stage.insert(place, key, _styled(value))


def _styled(value: Any, depth: int = 0) -> Any:
    """Lists of paths run on along the line. A path that has options gets a line of its own."""
    styled: CommentedSeq | CommentedMap
    if isinstance(value, list):
        styled = CommentedSeq(_styled(item, depth + 1) for item in value)
        is_inline = all(isinstance(item, str) for item in value)
    elif isinstance(value, dict):
        styled = CommentedMap((key, _styled(item, depth + 1)) for key, item in value.items())
        is_inline = depth > 1 and len(value) <= 2
    else:
        return value
    if is_inline:
        styled.fa.set_flow_style()
    return styled
