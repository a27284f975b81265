import io
from itertools import count

from xentail.io import progress


def test_a_log_gets_a_line_with_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(progress.time, "monotonic", count(0, 4).__next__)
    assert sum(progress.track(range(100), "Judging")) == 4950
    lines = capsys.readouterr().err.splitlines()
    assert lines[0] == "Judging: 4 of 100, about 6 min left"
    assert lines[-3] == "Judging: 92 of 100, about 32 s left"


def test_a_terminal_shows_the_job_and_not_its_short_steps(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    for _ in progress.track(range(2), "Comparing [files]"):
        for _ in progress.track(range(2), "Reading"):
            progress._bars().refresh()
    assert "Comparing [files]" in terminal.getvalue() and "Reading" not in terminal.getvalue()
    assert not progress._bars().live.is_started
