import csv
import gc
import json
import sys
from xml.etree import ElementTree

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from xentail import Label, Pair, XentailError, read_pairs, write_pairs
from xentail.pairs import Task
from xentail.pairs.writing import pair_row, print_rows, write_rows

SUFFIXES = [".jsonl", ".json", ".csv", ".tsv", ".xml", ".xlsx", ".parquet"]
RISKY = [Pair("=SUM(A1)", "<script>alert(1)</script>", Label.ENTAILMENT, '"&')]

pieces = st.sampled_from([*"\"',;|\t\n\r =+-@<>&\\añ\u0301\u2028\x85😀", "_x000D_", "]]>", "007"])
texts = st.lists(pieces, min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
files = st.sampled_from(list(Task)).flatmap(
    lambda task: st.lists(
        st.builds(Pair, texts, texts, st.sampled_from([*task.labels, None]), texts),
        min_size=1,
        max_size=4,
    )
)


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=30)
@given(pairs=files)
def test_files_round_trip(tmp_path_factory, suffix, pairs):
    path = tmp_path_factory.getbasetemp() / f"round-trip{suffix}"
    write_pairs(path, pairs)
    three_way = {Label.NEUTRAL, Label.CONTRADICTION} & {pair.label for pair in pairs}
    assert list(read_pairs(path, task="three-way" if three_way else None)) == pairs


def test_formulas_and_markup_stay_text(tmp_path):
    for suffix in SUFFIXES:
        write_pairs(tmp_path / f"a{suffix}", RISKY)
    with (tmp_path / "a.csv").open(newline="") as file:
        assert next(csv.DictReader(file))["t1"] == "'=SUM(A1)"
    cell = openpyxl.load_workbook(tmp_path / "a.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")
    pair = ElementTree.parse(tmp_path / "a.xml").find("pair")
    assert pair.attrib == {"id": '"&', "entailment": "YES"}
    assert pair.findtext("h") == RISKY[0].t2


def test_a_formula_after_white_space_is_defused_and_a_negative_number_is_not(tmp_path):
    write_rows(tmp_path / "a.csv", [{"t1": "\t=1+1", "score": -0.5}], ["t1", "score"])
    assert (tmp_path / "a.csv").read_text().splitlines()[1] == "'\t=1+1,-0.5"


def test_a_control_character_that_xml_cannot_hold_becomes_a_space(tmp_path):
    write_pairs(tmp_path / "a.xml", [Pair("una\x0cpágina", "b")])
    assert next(read_pairs(tmp_path / "a.xml")).t1 == "una página"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_failure_leaves_the_earlier_file(tmp_path, suffix):
    def failing():
        yield RISKY[0]
        raise XentailError("stop")

    path = tmp_path / f"a{suffix}"
    path.write_text("earlier")
    with pytest.raises(XentailError, match="stop"):
        write_pairs(path, failing())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_nothing_has_a_name_until_the_last_row_is_written(tmp_path, suffix):
    def watching():
        yield from RISKY
        assert sys.platform == "win32" or not list(tmp_path.iterdir())

    write_pairs(tmp_path / f"a{suffix}", watching())


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    ("suffix", "rows", "room"),
    [(".csv", 1, 1), (".parquet", 1, 1), (".xlsx", 1, 1), (".xlsx", 1, 2500), (".xlsx", 200, 9000)],
)
def test_a_full_disk_leaves_no_file_and_no_traceback(tmp_path, suffix, rows, room):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        with pytest.raises(XentailError, match=f"a{suffix} can't be written"):
            write_pairs(tmp_path / f"a{suffix}", RISKY * rows)
        gc.collect()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert not list(tmp_path.iterdir())


def test_convert(run, tmp_path):
    source = tmp_path / "año 'uno'.csv"
    source.write_bytes("es;en\r\nSí.;Yes.\r\n".encode("cp1252"))
    command = ["xentail", "convert", source, "--t1", "es", "--t2", "en"]
    printed = run(*command, env={"PYTHONIOENCODING": "ascii"}).stdout
    assert json.loads(printed) == {"id": "1", "t1": "Sí.", "t2": "Yes.", "label": None}
    run(*command, "--output", tmp_path / "a.jsonl")
    assert (tmp_path / "a.jsonl").read_text(encoding="utf-8") == printed
    assert "is an input" in run(*command, "--output", source, status=2).stderr
    assert ".jsonl" in run(*command, "--output", tmp_path / "a.doc", status=2).stderr


@pytest.mark.parametrize("character", ["a", "😀", "\x01"])
def test_a_text_too_long_for_a_cell_is_named_and_the_rest_is_kept(tmp_path, capsys, character):
    pairs = [RISKY[0], Pair(character * 33_000, "b", None, "long"), RISKY[0]]
    assert write_pairs(tmp_path / "a.xlsx", pairs) == ["long"]
    assert "row 3: pair 'long' has its t1 cut short" in capsys.readouterr().err
    first, cut, last = read_pairs(tmp_path / "a.xlsx")
    assert first == last == RISKY[0]
    assert cut.t1.strip(character) == "… [cut short]"


def test_printed_rows_hold_no_control_character(capfd):
    pair = Pair("".join(map(chr, range(0xA0))), "\u2028", None, "\x1b[31m")
    print_rows([pair_row(pair)])
    printed = capfd.readouterr().out
    assert printed.removesuffix("\n").isprintable()
    assert json.loads(printed) == pair_row(pair)


def test_convert_takes_the_options_of_labels_and_encoding(run, tmp_path):
    source = tmp_path / "a.csv"
    source.write_bytes(f"t1,t2,label\nniño,b,1\n{'a' * 40_000},b,0".encode("mac-roman"))
    options = ["--labels", "entailment,neutral", "--task", "three-way", "--encoding", "macroman"]
    run("xentail", "convert", source, *options, "-o", tmp_path / "a.xlsx", status=1)
    assert next(read_pairs(tmp_path / "a.xlsx", task="three-way")) == Pair(
        "niño", "b", "neutral", "1"
    )
