"""Files far past each limit, read by the command under a cap on its memory and CPU time."""

import gzip
import io
import sys
import zipfile

import openpyxl
import pytest

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap"),
]

CAPPED = 'ulimit -v 2000000 -t 20 && exec xentail convert "$0"'
MEGABYTE = 1_000_000
SHEET = "xl/worksheets/sheet1.xml"


def gzipped(opening, repeated, megabytes=3000):
    """Members of a gzip file are joined on reading, so gigabytes cost one compression."""
    return gzip.compress(opening) + megabytes * gzip.compress(
        repeated * (MEGABYTE // len(repeated))
    )


def workbook(old, *new):
    """A workbook of one pair, with some of its sheet's XML replaced."""
    book, plain, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["t1", "t2"])
    book.active.append([1817, "b"])
    book.save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in set(source.namelist()) - {SHEET}:
            target.writestr(name, source.read(name))
        before, after = source.read(SHEET).split(old)
        with target.open(SHEET, "w") as sheet:
            for piece in (before, *new, after):
                sheet.write(piece)
    return changed.getvalue()


def expanding():
    entities = "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(12))
    return f"<!DOCTYPE c [<!ENTITY e0 'ja'>{entities}]><c><pair id='&e12;'/></c>".encode()


CASES = {
    "line.csv.gz": lambda: gzipped("t1,t2\nñ".encode(), b"a"),
    "quoted.csv.gz": lambda: gzipped('t1,t2\n"ñ'.encode(), b"a" * 99 + b"\n"),
    "line.jsonl.gz": lambda: gzipped('{"t1": "ñ'.encode(), b"a"),
    "array.json.gz": lambda: gzipped('["ñ",'.encode(), b"{},"),
    "text.xml.gz": lambda: gzipped("<c><pair><t>ñ".encode(), b"a"),
    "attribute.xml.gz": lambda: gzipped('<c><pair id="ñ'.encode(), b"a"),
    "nesting.xml.gz": lambda: gzipped("<ñ>".encode(), b"<a>"),
    "entities.xml": expanding,
    "cell.xlsx": lambda: workbook(b"1817", *[b"1" * MEGABYTE] * 100),
    "rows.xlsx": lambda: workbook(b'<row r="2"', b'<row r="2000000000"'),
}


@pytest.mark.parametrize("name", CASES)
def test_a_file_past_a_limit_is_refused(run, tmp_path, name):
    (tmp_path / name).write_bytes(CASES[name]())
    message = run("bash", "-c", CAPPED, tmp_path / name, status=2).stderr
    assert name in message and "limit" in message


@pytest.mark.parametrize(
    ("opening", "row"),
    [("id,label\nñ,no\n", "1,no\n"), ("t1,t2,label\nñ,b,no\n", "a" * 499_990 + ",b,no\n")],
    ids=["rows", "text"],
)
def test_predictions_past_a_limit_are_refused(run, tmp_path, opening, row):
    (tmp_path / "gold.csv").write_text("t1,t2,label\na,b,no\n")
    (tmp_path / "a.csv.gz").write_bytes(gzipped(opening.encode(), row.encode()))
    capped = 'ulimit -v 2000000 -t 60 && exec xentail compare "$0/gold.csv" "$0/a.csv.gz"'
    message = run("bash", "-c", capped, tmp_path, status=2).stderr
    assert "a.csv.gz" in message and "limit" in message
