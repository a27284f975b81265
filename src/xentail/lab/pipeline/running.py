"""Running a stage, and the records through which DVC sees its code and settings.

The `plan` stage runs first in every `dvc repro`, and writes a record for each other stage, which
depends on it. A stage also writes its own record as it starts, from the very values that it will
use. So if a setting is edited meanwhile, the next `plan` finds the stage stale.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from xentail.errors import XentailError, unknown
from xentail.io.files import remove_scratch, write_json
from xentail.io.fingerprint import ingredients
from xentail.io.progress import note
from xentail.io.settings import read_yaml
from xentail.lab.pipeline import plan
from xentail.lab.pipeline.dvc_file import (
    PLAN,
    Entry,
    entry,
    our_entries,
    path_name,
    pipeline_file,
    record_file,
)
from xentail.lab.workspace.cache import content_digest
from xentail.lab.workspace.layout import Workspace
from xentail.lab.workspace.stage import Stage

Record = dict[str, Any]
"""A stage's modules, libraries and settings, each under its own name."""

CHANGES_NAMED = 4


def run_stage(workspace: Workspace, call: tuple[str, ...]) -> None:
    """Run `xentail stage KIND [NAME]`, once sure that DVC knows all that the stage depends on."""
    kind, name = call[0], "-".join(call)
    if kind not in (PLAN, *plan.KINDS):
        raise unknown("stage", kind, [PLAN, *plan.KINDS])
    written = our_entries(read_yaml(pipeline_file(workspace)))
    if PLAN not in written:
        raise _outdated(workspace, f"it has no stage {PLAN}")
    if name not in written:
        raise unknown("stage", name, written)
    workspace.make_importable()
    if kind == PLAN:
        _record_stages(workspace, written)
        return
    # Finding which collections are needed would take planning every other stage.
    if kind != "fetch" and call not in plan.calls(workspace, kind):
        raise _outdated(workspace, f"the configuration no longer has the stage {name}")
    stage = plan.describe(workspace, call)
    _write_record(workspace, call, written)
    before = _code_and_files(workspace, stage, written)
    for output in stage.products:
        remove_scratch(output)
    stage.run()
    # Code and files are read at any time, and DVC would record them as they are now.
    if edited := _differences(before, _code_and_files(workspace, stage, written)):
        raise XentailError(f"{edited} changed while {name} ran; run it again")


def _record_stages(workspace: Workspace, written: Mapping[str, Entry]) -> None:
    """The `plan` stage."""
    calls = {"-".join(call): call for call, _ in plan.stages(workspace)}
    if others := sorted(written.keys() ^ {PLAN, *calls}):
        has = "now has" if others[0] in calls else "no longer has"
        raise _outdated(workspace, f"the configuration {has} the stage {others[0]}")
    records = {record_file(workspace, name) for name in calls}
    for path in set(record_file(workspace, PLAN).parent.glob("*")) - records:
        path.unlink()
    for call in calls.values():
        _write_record(workspace, call, written)


def _write_record(
    workspace: Workspace, call: tuple[str, ...], written: Mapping[str, Entry]
) -> None:
    name, stage = "-".join(call), plan.describe(workspace, call)
    values = {
        "arguments": [*stage.run.args, *stage.run.keywords.items()],
        **{key: attrgetter(key)(workspace.params) for key in stage.params},
        **dict(sorted(stage.settings.items())),
        **{
            file: content_digest(workspace.root / file)
            for file in _unlisted_inputs(workspace, call, written)
        },
        **ingredients(stage.run.func, *stage.targets, pins=_pins(workspace)),
    }
    record = json.loads(json.dumps(values, default=partial(_plain, workspace)))
    path = record_file(workspace, name)
    with suppress(OSError, ValueError):
        if not (changes := _differences(json.loads(path.read_bytes()), record)):
            return
        note(f"{name}: {changes} changed")
    write_json(path, record)


def _pins(workspace: Workspace) -> dict[str, str]:
    """With these, a checkout's locks hold whichever of its extras are installed."""
    path = workspace.root / "requirements.txt"
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    return dict(re.findall(r"^([\w.-]+)==(\S+)", text.lower(), re.MULTILINE))


def _plain(workspace: Workspace, value: Any) -> object:
    """A value as JSON can hold it, and the same wherever the workspace is."""
    match value:
        case Workspace():
            return value.profile
        case Path():
            return path_name(workspace, value)
        case BaseModel():
            return value.model_dump()
        case set() | frozenset():
            return sorted(value)
    return asdict(value)


def _differences(old: Record, new: Record) -> str:
    # As text, because the order of a search's keys decides its ties.
    names = [name for name in new | old if json.dumps(old.get(name)) != json.dumps(new.get(name))]
    more = len(names) - CHANGES_NAMED
    return ", ".join(names[:CHANGES_NAMED]) + (f" and {more} more" if more > 0 else "")


def _unlisted_inputs(
    workspace: Workspace, call: tuple[str, ...], written: Mapping[str, Entry]
) -> list[str]:
    """The user's files that a stage has come to read since `dvc.yaml` was written.

    Raises:
        XentailError: The stage now has other outputs, or waits for other stages.
    """
    name = "-".join(call)
    planned, listed = entry(workspace, call, plan.describe(workspace, call)), written[name]
    unlisted = [file for file in planned["deps"] if file not in listed.get("deps", ())]
    if _outputs(planned) != _outputs(listed) or any(_is_made(file, written) for file in unlisted):
        raise _outdated(workspace, f"the configuration now gives {name} other files")
    for file in (*unlisted, *listed.get("deps", ())):
        # DVC refuses a listed file that is gone, and a new one may be a download.
        is_needed = file in unlisted or file not in planned["deps"]
        if is_needed and not (workspace.root / file).exists() and not _is_made(file, written):
            raise _outdated(workspace, f"{file}, an input of {name}, doesn't exist")
    return unlisted


def _outputs(stage: Entry) -> list[str]:
    items = (*stage.get("outs", ()), *stage.get("plots", ()))
    return [item if isinstance(item, str) else next(iter(item)) for item in items]


def _is_made(file: str, written: Mapping[str, Entry]) -> bool:
    outputs = (output for stage in written.values() for output in _outputs(stage))
    return any(f"{file}/".startswith(f"{output}/") for output in outputs)


def _code_and_files(workspace: Workspace, stage: Stage, written: Mapping[str, Entry]) -> Record:
    """Hashes of the stage's code, and of the user's own files among its inputs."""
    names = (path_name(workspace, path) for path in stage.inputs)
    files = {name: workspace.root / name for name in names if not _is_made(name, written)}
    digests = {name: content_digest(path) for name, path in files.items()}
    return digests | ingredients(stage.run.func, *stage.targets)


def _outdated(workspace: Workspace, reason: str) -> XentailError:
    return XentailError(
        f"{pipeline_file(workspace)} is out of date: {reason}; run `xentail pipelines`, then "
        "`dvc repro` again"
    )
