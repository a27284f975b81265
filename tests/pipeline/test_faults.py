"""Whatever stops a run, the next one ends with the bytes of an undisturbed run."""

import os
import shutil
import signal
import time

import pytest

from xentail.io.files import file_digest

pytestmark = pytest.mark.slow

STAGES = {
    "prepare": "data/sample/corpus/prepared",
    "annotate": "data/sample/corpus/annotated",
    "align main": "data/sample/alignments/main",
    "extract main": "data/sample/tables/main",
    "datasets": "data/sample/datasets",
    "overlap": "reports/sample/corpus-overlap.json",
    "features fbk": "data/sample/features/pt",
    "train fbk-2": "data/sample/results/fbk-2",
    "save coverage-clte": "models/sample/coverage-clte",
    "report": "reports/sample/results.csv",
}
# One process meets both faults, so that the stage's libraries are imported once.
FULL_DISK_THEN_KILL = """
import os, resource, signal, sys
from xentail.cli import main

output = os.path.abspath(sys.argv.pop())
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
try:
    main()
except SystemExit as end:
    print(end.code, os.path.exists(output), flush=True)
resource.setrlimit(resource.RLIMIT_FSIZE, limits)

def kill_as_the_output_is_put_in_place(event, arguments):
    if event == "os.rename" and os.path.abspath(arguments[1]) == output:
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(kill_as_the_output_is_put_in_place)
main()
"""


def outputs(root):
    return {
        path.relative_to(root).as_posix(): file_digest(path)
        for folder in ("data", "models", "reports")
        for path in (root / folder).rglob("*")
        if path.is_file()
    }


def test_a_full_disk_and_a_kill_in_every_stage(sample_workspace, workspace_copy, run):
    # One worker, where the sample had one for each core.
    options = {"cwd": workspace_copy, "env": {"XENTAIL_WORKERS": "1"}}
    for stage, name in STAGES.items():
        output = workspace_copy / name
        shutil.rmtree(output) if output.is_dir() else output.unlink()
        command = ["python", "-c", FULL_DISK_THEN_KILL, "stage", *stage.split(), name]
        stopped = run(*command, status=-signal.SIGKILL, **options)
        assert stopped.stdout == "2 False\n" and "error:" in stopped.stderr, stage
        assert not output.exists()
        run("xentail", "stage", *stage.split(), **options)
    assert outputs(workspace_copy) == outputs(sample_workspace)


def test_a_killed_run_and_then_two_at_once(sample_workspace, workspace_copy, run, start):
    command = ["dvc", "repro", "--force", "--single-item", "align-main", "extract-main"]
    with start(*command, cwd=workspace_copy) as process:
        while not list(workspace_copy.glob("data/sample/alignments/.main.work/*/plain/*/*")):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.002)
        os.killpg(process.pid, signal.SIGKILL)
    both = [start(*command, cwd=workspace_copy) for _ in range(2)]
    printed = [process.communicate()[0] for process in both]
    for process, text in zip(both, printed, strict=True):
        assert process.returncode == 0 or "busy" in text or "lock" in text, text
    run("dvc", "repro", "extract-main", cwd=workspace_copy)
    assert outputs(workspace_copy) == outputs(sample_workspace)
