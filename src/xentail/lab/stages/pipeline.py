"""Writing a profile's `dvc.yaml` from the plan, and running the stages that it names."""

import os
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from xentail.errors import XentailError, unknown
from xentail.io.files import remove_scratch, write_text
from xentail.io.settings import read_yaml
from xentail.lab.stages.cells import report_plots
from xentail.lab.stages.plan import KINDS, stages
from xentail.lab.stages.stage import Stage
from xentail.lab.workspace.components import import_target
from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace
from xentail.template import PACKAGE

HEADER = "# Written by `xentail pipelines` from params.yaml and conf/. Edit those, not this.\n"
CHECKOUT_CODE = Path("src/xentail")
LINKED_CODE = Path(".xentail/code")
"""In a workspace with no `src/`, a link to the installed package, whose files DVC then hashes."""


def pipeline_file(workspace: Workspace) -> Path:
    return workspace.pipeline / "dvc.yaml"


def pipeline_text(workspace: Workspace) -> str:
    entries = {
        "-".join([kind, *arguments]): _entry(workspace, [kind, *arguments], stage, stage.code())
        for kind, arguments, stage in stages(workspace)
    }
    pipeline = {"stages": entries, "plots": report_plots(workspace)}
    return HEADER + yaml.safe_dump(pipeline, sort_keys=False, allow_unicode=True, width=200)


def write_pipelines(root: Path) -> None:
    if not (root / CHECKOUT_CODE).is_dir():
        (root / LINKED_CODE).parent.mkdir(exist_ok=True)
        (root / LINKED_CODE).unlink(missing_ok=True)
        (root / LINKED_CODE).symlink_to(PACKAGE, target_is_directory=True)
    for profile in Workspace(root).profiles():
        workspace = Workspace(root, profile)
        write_text(pipeline_file(workspace), pipeline_text(workspace))


def run_stage(workspace: Workspace, kind: str, arguments: list[str]) -> None:
    if kind not in KINDS:
        raise unknown("stage", kind, KINDS)
    name = "-".join([kind, *arguments])
    written = read_yaml(pipeline_file(workspace))["stages"]
    if name not in written:
        raise unknown("stage", name, written)
    # Finding which collections are needed takes planning every other stage.
    is_planned = kind == "fetch" or arguments in KINDS[kind].calls(workspace)
    stage = KINDS[kind].describe(workspace, *arguments) if is_planned else None
    if not stage or not _covers(written[name], _entry(workspace, [kind, *arguments], stage, ())):
        raise XentailError(
            f"{pipeline_file(workspace)} doesn't have the files that the configuration now gives "
            f"the stage {name}; run `xentail pipelines`, then `dvc repro` again"
        )
    for output in (*stage.outputs, *stage.metrics):
        remove_scratch(output)
    import_target(workspace, KINDS[kind].function)(workspace, *arguments)


def _covers(written: dict[str, Any], planned: dict[str, Any]) -> bool:
    has_inputs = set(planned.get("deps", ())) <= set(written.get("deps", ()))
    return has_inputs and all(planned.get(it) == written.get(it) for it in ("params", "outs"))


def _entry(
    workspace: Workspace, call: list[str], stage: Stage, code: Iterable[Path]
) -> dict[str, Any]:
    def output(path: Path) -> str | dict[str, dict[str, bool]]:
        # Git holds the reports on real data, so that they can be read without running anything.
        if workspace.profile != DEFAULT_PROFILE and workspace.reports in path.parents:
            return {_name(workspace, path): {"cache": False}}
        return (
            {_name(workspace, path): {"persist": True}}
            if stage.keeps_outputs
            else _name(workspace, path)
        )

    keys: dict[Path, list[str] | None] = {**dict.fromkeys(stage.configs), **stage.config_keys}
    if stage.params:
        keys[workspace.params_path] = list(stage.params)
    params = {_name(workspace, path): names for path, names in keys.items()}
    is_default = workspace.profile == DEFAULT_PROFILE
    entry = {
        "cmd": shlex.join(
            ["xentail", "stage", *call, *([] if is_default else ["--profile", workspace.profile])]
        ),
        "wdir": None if is_default else "../..",
        "deps": sorted({_name(workspace, path) for path in (*stage.inputs, *code)}),
        "params": [{name: params[name]} for name in sorted(params)],
        "outs": list(map(output, stage.outputs)),
        "metrics": list(map(output, stage.metrics)),
    }
    return {key: value for key, value in entry.items() if value}


def _name(workspace: Workspace, path: Path) -> str:
    if path.is_relative_to(PACKAGE):
        code = CHECKOUT_CODE if (workspace.root / CHECKOUT_CODE).is_dir() else LINKED_CODE
        return (code / path.relative_to(PACKAGE)).as_posix()
    if path.is_relative_to(workspace.root):
        return Path(os.path.relpath(path, workspace.root)).as_posix()
    return path.as_posix()
