"""Whatever stops a run, the next one ends with the bytes of an undisturbed run."""

import os
import signal
import time

import pytest

from xentail.io.files import file_digest

pytestmark = pytest.mark.slow

STAGES = [
    *("prepare", "annotate", "align main", "extract main", "datasets", "overlap"),
    *("features fbk", "train fbk-1", "save coverage-clte", "report"),
]
WRITE_AS_THEY_GO = {"prepare", "annotate", "align-main", "extract-main", "datasets"}


def outputs(root):
    return {
        path.relative_to(root).as_posix(): file_digest(path)
        for folder in ("data", "models", "reports")
        for path in (root / folder).rglob("*")
        if path.is_file()
    }


def scratch_files(root):
    return {
        (folder, name)
        for folder, folders, files in os.walk(root / "data")
        for name in folders + files
        if name.endswith(".tmp")
    }


def kill_part_way(process, stage, root, earlier):
    """As soon as the stage has begun to write, or after a second if it writes only at its end."""
    deadline = time.monotonic() + (30 if stage in WRITE_AS_THEY_GO else 1)
    while time.monotonic() < deadline and not scratch_files(root) - earlier:
        time.sleep(0.005)
    os.killpg(process.pid, signal.SIGKILL)


def test_a_cold_run_that_is_killed_in_every_stage(sample_workspace, tmp_path, run, start):
    root = tmp_path / "killed"
    run("xentail", "init", root)
    to_kill = {stage.replace(" ", "-") for stage in STAGES}
    while to_kill:
        earlier, printed = scratch_files(root), ""
        with start("dvc", "repro", cwd=root) as process:
            for line in process.stdout:
                printed += line
                stage = line.removeprefix("Running stage '").removesuffix("':\n")
                if stage in to_kill:
                    to_kill.remove(stage)
                    kill_part_way(process, stage, root, earlier)
                    break
        assert process.returncode == -signal.SIGKILL, printed
    run("dvc", "repro", cwd=root, env={"XENTAIL_WORKERS": "1"})
    assert outputs(root) == outputs(sample_workspace)


def test_a_disk_that_fills_up(sample_workspace, workspace_copy, run):
    (workspace_copy / "data/sample/datasets/sample-rte-a/pairs.parquet").unlink()
    (workspace_copy / "data/sample/features/pt/sample-clte-test/values.parquet").unlink()
    for stage in STAGES:
        before = outputs(workspace_copy)
        command = f"ulimit -f 0; exec xentail stage {stage}"
        refusal = run("sh", "-c", command, cwd=workspace_copy, status=2)
        assert "error:" in refusal.stderr
        after = outputs(workspace_copy)
        assert {name: after[name] for name in after if "/.work/" not in name} == before
        run("xentail", "stage", *stage.split(), cwd=workspace_copy)
    assert outputs(workspace_copy) == outputs(sample_workspace)


def test_two_runs_at_once(sample_workspace, workspace_copy, run, start):
    command = ["dvc", "repro", "--force", "--single-item", "extract-main", "features-fbk"]
    both = [start(*command, cwd=workspace_copy) for _ in range(2)]
    printed = [process.communicate()[0] for process in both]
    for process, text in zip(both, printed, strict=True):
        assert process.returncode == 0 or "busy" in text or "lock" in text, text
    run("dvc", "repro", cwd=workspace_copy)
    assert outputs(workspace_copy) == outputs(sample_workspace)
