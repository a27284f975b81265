"""The one decoder, by itself and under the readers of pair files."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import XentailError, read_pairs
from xentail.io.decoding import decode, decode_lines

TABLE = "t1,t2\nEl niño compró un camión.,b\n"


@given(st.text(st.characters(min_codepoint=32, codec="utf-8", exclude_characters="\ufeff")))
def test_valid_utf_8_is_utf_8(text):
    page = f"# Title\r\n\r\n{text}\n"
    assert decode(page.encode(), "page") == page


@pytest.mark.parametrize("rare", ["€", "ñ", "’", "→", "😀", "\u00a0", "\x1b[0m"])
@pytest.mark.parametrize("padding", [0, 30_000])
def test_one_rare_character_anywhere(read, capsys, rare, padding):
    table = "t1,t2,notes\n" + f"a,b,{'plain text ' * padding}\n" + f"It costs 5{rare}.,b,\n"
    assert decode(table.encode(), "table") == table
    assert read("a.csv", table)[-1].t1 == f"It costs 5{rare}."
    assert not capsys.readouterr().err


@pytest.mark.parametrize("shift", range(4))
def test_a_character_at_the_end_of_the_sample(read, capsys, shift):
    text = "a" * shift + "😀" * 70_000
    assert read("a.csv", f"t1,t2\n{text},b")[0].t1 == text
    assert not capsys.readouterr().err


@pytest.mark.parametrize("saved", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_note(read, capsys, saved):
    assert decode(TABLE.encode(saved), "table") == TABLE
    assert read("a.csv", TABLE.encode(saved)) == read("a.csv", TABLE)
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("row", "encoding"),
    [
        ("El niño compró un camión.,b", "cp1252"),
        ("Поезд пришёл в Москву поздно вечером.,The train arrived.", "cp1251"),
        ("Музей сегодня закрыт на ремонт.,The museum is open today.", "koi8-r"),
        ("Pociąg odjeżdża o ósmej z Łodzi.,Pociąg odjeżdża.", "cp1250"),
        ("Řidič zastavil před školou a čekal na děti.,Řidič čekal.", "cp1250"),
        ("今日は雨が降っています。,今日は晴れです。", "shift-jis"),
        ("今日は雨が降っています。,今日は晴れです。", "iso2022-jp"),
    ],
)
def test_a_legacy_encoding_reads_as_utf_8_does_and_is_noted_once(read, capsys, row, encoding):
    table = f"t1,t2\n{row}\n"
    assert read("a.csv", table.encode(encoding)) == read("a.csv", table)
    [line] = capsys.readouterr().err.splitlines()
    assert "a.csv" in line and "--encoding" in line


def test_a_file_that_is_read_twice_is_noted_once(tmp_path, capsys):
    (tmp_path / "a.csv").write_bytes(TABLE.encode("cp1252"))
    assert list(read_pairs(tmp_path / "a.csv")) == list(read_pairs(tmp_path / "a.csv"))
    assert capsys.readouterr().err.count("--encoding") == 1


@pytest.mark.parametrize("rows", [1, 50_000])
def test_utf_8_with_a_stray_byte_is_refused_at_its_line(read, rows):
    content = ("t1,t2\n" + "El niño comió.,b\n" * rows).encode() + b"It\x92s late.,b\n"
    for reading in (lambda: read("a.csv", content), lambda: decode(content, "a.csv")):
        with pytest.raises(XentailError, match=f"a.csv, line {rows + 2}: not UTF-8"):
            reading()


@pytest.mark.parametrize("text", ["+AGE-", "~{VPND~}"])
def test_ascii_is_never_taken_for_a_seven_bit_encoding(text):
    assert decode(text.encode(), "page") == text


@pytest.mark.parametrize(
    ("text", "encoding"), [("niño", "mac-roman"), ("Привет", "cp1251"), ("雨です", "shift-jis")]
)
@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.csv", "t1,t2\n{},b"),
        ("a.jsonl", '{{"t1": "{}", "t2": "b"}}'),
        ("a.xml", '<?xml version="1.0" encoding="latin1"?><pair><t>{}</t><h>b</h></pair>'),
    ],
)
def test_a_named_encoding_is_used(read, capsys, text, encoding, name, form):
    assert read(name, form.format(text).encode(encoding), encoding=encoding)[0].t1 == text
    assert not capsys.readouterr().err


def test_refusals_name_the_line_and_the_option():
    with pytest.raises(XentailError, match=r"page, line 2: not UTF-8 text.*--encoding"):
        decode(TABLE.encode("cp1252"), "page", "utf8")
    for name in ("klingon", "base64"):
        with pytest.raises(XentailError, match="unknown encoding"):
            decode(b"a", "page", name)


@given(st.integers(0, 9000), st.integers(0, 40))
def test_a_corpus_is_refused_at_the_line_of_its_first_bad_byte(good_lines, width):
    corpus = ("ñ" * width + "\n").encode() * good_lines + b"a\xf1o\nmore\n"
    with pytest.raises(XentailError, match=f"corpus, line {good_lines + 1}: not UTF-8"):
        list(decode_lines(io.BytesIO(corpus), "corpus"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_lf_and_crlf_end_a_line_of_a_corpus(encoding):
    corpus = io.BytesIO("a\rb\u2028c\x85d\x0ce\r\n\nf".encode(encoding))
    assert list(decode_lines(corpus, "corpus", encoding)) == ["a\rb\u2028c\x85d\x0ce", "", "f"]


@pytest.mark.parametrize("suffix", ["gz", "xz", "bz2"])
def test_a_damaged_compressed_file_is_refused_by_name(read, suffix):
    with pytest.raises(XentailError, match=rf"a\.csv\.{suffix}"):
        read(f"a.csv.{suffix}", b"x" * 50)
