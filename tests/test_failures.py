"""How a command ends on a full disk, a closed pipe or a signal, and what it prints in."""

import errno
import json
import os
import signal
import sqlite3
import subprocess
import sys

import numpy as np
import pyarrow as pa
import pytest
from safetensors.numpy import save_file

from xentail.cli.failures import reported


def command(body, **options):
    """Run these statements as a command's work."""
    script = f"from xentail.cli.process import command_process\nwith command_process(): {body}"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-c", script], **options)


def fill_a_database(folder):
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count = 1")
    database.execute("CREATE TABLE scores (score)")


def fail_in_mlflow(folder):
    from mlflow.exceptions import MlflowException

    raise MlflowException("(sqlite3.OperationalError) disk I/O error\n[SQL: INSERT INTO runs]")


def raising(error):
    def fail(folder):
        raise error

    return fail


@pytest.mark.parametrize(
    ("fail", "cause"),
    [
        (raising(OSError(errno.ENOSPC, "No space left")), "error: No space left"),
        (raising(OSError("500 requested and 12 written")), "is the disk full?"),
        (fill_a_database, "database or disk is full"),
        (fail_in_mlflow, "disk I/O error"),
        (lambda folder: save_file({"a": np.zeros(1)}, folder / "absent/a"), "I/O error"),
        (lambda folder: pa.ipc.open_file(b"cut short"), "pyarrow"),
        (lambda folder: np.empty(2**60, np.uint8), "out of memory"),
        (raising(RuntimeError("DefaultCPUAllocator: can't allocate memory")), "out of memory"),
        (raising(RuntimeError("can't start new thread")), "out of memory"),
    ],
)
def test_a_librarys_failure_is_one_line(fail, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    with pytest.raises(SystemExit) as ended, reported():
        fail(tmp_path)
    [line] = capsys.readouterr().err.splitlines()
    assert ended.value.code == 2 and cause in line


def test_a_bug_keeps_its_traceback():
    with pytest.raises(KeyError), reported():
        raise KeyError("mine")


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux has /dev/full")
def test_output_that_cannot_be_written_is_a_failure():
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = command("print('a')", stdout=full, env=environment)
        assert (done.returncode, done.stderr) == (2, b"error: No space left on device\n")
        assert command("print('a')", stdout=full, stderr=full, env=environment).returncode == 2


def test_an_array_that_loses_its_last_bytes_is_a_failure(tmp_path):
    body = """
    import numpy, pathlib, resource
    from xentail.corpus.arrays import save_arrays
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
    save_arrays(pathlib.Path(), cut=numpy.zeros(500))"""
    done = command(body, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, b"error: cut.npy: No space left on device\n")


def test_a_closed_pipe_ends_a_command_in_silence():
    reader, writer = os.pipe()
    os.close(reader)
    done = command("print('a')", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_unfinished_file(number, tmp_path):
    body = """
    import pathlib, signal
    from xentail.io.files import atomic_file
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with atomic_file(pathlib.Path("output")) as scratch:
        scratch.touch()
        signal.raise_signal({})"""
    done = command(body.format(int(number)), cwd=tmp_path)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (128 + number, b"", [])


@pytest.mark.parametrize(
    ("environment", "encoding"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, "cp1252"),
        ({"PYTHONIOENCODING": "", "LC_ALL": "C", "PYTHONUTF8": "0"}, "utf-8"),
    ],
)
def test_any_character_is_printed_in_any_encoding(environment, encoding):
    text = "año 年 😀"
    printed = json.dumps(text, ensure_ascii=False)
    done = command(f"print({printed!a})", env=os.environ | environment)
    assert json.loads(done.stdout.decode(encoding)) == text
    assert "año".encode(encoding) in done.stdout


def test_a_command_may_open_more_files_than_macos_starts_with():
    resource = pytest.importorskip("resource")
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    done = command(
        "import os; [os.dup(1) for _ in range(800)]",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard)),
    )
    assert done.returncode == 0, done.stderr
