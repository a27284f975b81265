from typing import get_args

import pytest

from xentail.alignment.settings import Heuristic


def link_sets(path):
    return [set(line.split()) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("heuristic", get_args(Heuristic))
def test_every_heuristic_equals_moses(heuristic, shared, xentail, tmp_path):
    moses, output = shared / "reference" / "moses", tmp_path / "links"
    expected = link_sets(moses / f"symal.{heuristic}")
    for pattern, pairs in [("{}.align", 1000), ("giza.{}.A3.final", 100)]:
        directions = [moses / pattern.format(name) for name in ("forward", "reverse")]
        xentail("symmetrize", *directions, "--heuristic", heuristic, "-o", output)
        assert link_sets(output) == expected[:pairs]


@pytest.mark.parametrize(
    ("heuristic", "expected"),
    [
        ("intersect", "0-0"),
        ("union", "0-0 1-1 1-4 5-6"),
        ("grow-diag", "0-0 1-1"),
        ("grow-diag-final", "0-0 1-1 1-4 5-6"),
        ("grow-diag-final-and", "0-0 1-1 5-6"),
    ],
)
def test_a_small_case_in_any_order_with_an_empty_line(heuristic, expected, xentail, tmp_path):
    forward, reverse, output = (tmp_path / name for name in ("forward", "reverse", "links"))
    forward.write_bytes(b"\r\n1-4  1-1\t0-0 0-0\r\n")
    reverse.write_bytes(b"\xef\xbb\xbf\n5-6 0-0")
    xentail("symmetrize", forward, reverse, "--heuristic", heuristic, "-o", output)
    assert output.read_text() == f"\n{expected}\n"


def test_giza_files_in_a_named_encoding(xentail, tmp_path):
    forward, reverse, output = (tmp_path / name for name in ("forward", "reverse", "links"))
    forward.write_text("# Sentence pair (1)\nyear\nNULL ({ }) año ({ 1 })\n", "latin-1")
    reverse.write_text("# Sentence pair (1)\naño\nNULL ({ }) year ({ 1 })\n", "latin-1")
    assert "--encoding" in xentail("symmetrize", forward, reverse, "-o", output, status=2)
    xentail("symmetrize", forward, reverse, "-o", output, "--encoding", "latin-1")
    assert output.read_text() == "0-0\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0-0\n0:1\n", "line 2: expected links such as 0-1, found '0:1'"),
        ("0-0\n-1-0\n", "line 2: expected links"),
        ("0-0\n0-999999999\n", "line 2: a link is past position"),
        ("0-0\n", "equally many lines"),
        ("# Sentence pair (1)\nthe house\n", "line 1: not a whole GIZA++ A3.final record"),
        ("# Sentence pair (1)\nhouse\nNULL ({ }) casa ({ 2 })\n", "line 3: a link is outside"),
    ],
)
def test_malformed_links_are_refused(text, message, xentail, tmp_path):
    forward, reverse, output = (tmp_path / name for name in ("forward", "reverse", "links"))
    forward.write_text(text)
    reverse.write_text("0-0\n0-0\n")
    assert message in xentail("symmetrize", forward, reverse, "-o", output, status=2)
    assert not output.exists()
