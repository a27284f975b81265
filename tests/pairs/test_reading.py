import csv
import gzip
import json
import os
import threading
import tracemalloc
import zipfile
from collections import Counter

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from xentail import Columns, Label, Pair, XentailError, read_pairs, write_pairs
from xentail.pairs import workbook
from xentail.pairs.writing import write_rows

YES, NO = Label.ENTAILMENT, Label.NOT_ENTAILMENT
CLEAN = [
    Pair("El niño pagó 20 €, sin más.", 'Dijo "sí"; pagó.', YES, "a"),
    Pair("NA", "null", NO, "007"),
    Pair("007", "¿Llovió?", None, "a"),
]
ROWS = [["id", "premise", "hypothesis", "label"]] + [
    [pair.id, pair.t1, pair.t2, str(pair.label or "")] for pair in CLEAN
]
UNTIDY = [['Pares de 5" (2020)'], [], ROWS[0], ROWS[1], [], ["", "", "", ""], *ROWS[2:], []]


def one_pair(text, attributes=""):
    return f"<devset><pair {attributes}><t>{text}</t><h>h</h></pair></devset>"


@pytest.mark.parametrize("root", ["entailment-corpus", "devset", "testset"])
def test_xml_with_any_root_an_absent_dtd_and_latin_1(read, root):
    xml = (
        f'<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE {root} SYSTEM "rte.dtd">'
        f'<{root}><pair id="7" value="TRUE"><t>Año</t><h>Jos&eacute;</h></pair></{root}>'
    )
    assert read("a.xml", xml.encode("latin-1")) == [Pair("Año", "José", YES, "7")]


@pytest.mark.parametrize(
    ("declared", "saved"),
    [("UTF-8", "cp1252"), ("ISO-8859-1", "utf-8"), ("UTF-8", "utf-16"), ("ISO-8859-15",) * 2],
)
def test_xml_is_read_in_the_encoding_that_it_was_saved_in(read, declared, saved):
    xml = f'<?xml version="1.0" encoding="{declared}"?>' + one_pair("Pagó 5 €")
    assert read("a.xml", xml.encode(saved))[0].t1 == "Pagó 5 €"


def test_xml_texts_are_taken_by_name_whole_and_trimmed(read):
    xml = "<c><pair><h>\n  Sí.\n</h><t>\nUn <b>gran <i>día</i></b> de sol.\n</t></pair></c>"
    assert read("a.xml", xml) == [Pair("Un gran día de sol.", "Sí.", None, "1")]


def test_clte_xml(read):
    pairs = "".join(
        f'<pair entailment="{label}"><t1>uno</t1><t2>one</t2></pair>'
        for label in ["No Entailment", "FORWARD", "backward", "bidirectional", "no_entailment"]
    )
    labels = [pair.label for pair in read("a.xml", f"<c>{pairs}</c>")]
    assert labels == ["no_entailment", "forward", "backward", "bidirectional", "no_entailment"]


@pytest.mark.parametrize(
    ("attribute", "label"),
    [
        ('value="TRUE"', YES),
        ('value="false"', NO),
        ('entailment="Yes"', YES),
        ('entailment="ENTAILMENT"', YES),
        ('entailment="NONENTAILMENT"', NO),
        ('entailment="NO ENTAILMENT"', NO),
        ('entailment="unknown"', NO),
        ('entailment="CONTRADICTION"', NO),
        ('entailment="no_entailment"', Label.NO_ENTAILMENT),
        ("", None),
    ],
)
def test_labels(read, attribute, label):
    assert read("a.xml", one_pair("t", attribute))[0].label is label


@pytest.mark.parametrize("label", ["MAYBE", "1"])
def test_an_unknown_label_is_refused_with_its_id_unless_labels_are_left_unread(read, label):
    xml = one_pair("t", f'id="p42" entailment="{label}"')
    with pytest.raises(XentailError, match=f"p42.*{label}"):
        read("a.xml", xml)
    assert read("a.xml", xml, label="") == [Pair("t", "h", None, "p42")]


def test_an_external_entity_or_dtd_is_never_loaded(read, tmp_path):
    (tmp_path / "other.txt").write_text("words")
    (tmp_path / "other.dtd").write_text('<!ENTITY x "words">')
    entity = f'<!DOCTYPE devset [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(XentailError, match="external entity"):
        read("a.xml", entity + one_pair("&x;"))
    with pytest.raises(XentailError, match="&x; is not declared"):
        read("a.xml", f'<!DOCTYPE devset SYSTEM "{tmp_path}/other.dtd">' + one_pair("&x;"))


EXPANDING = "<!DOCTYPE devset [<!ENTITY e0 'ja'>{}]>".format(
    "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(10))
)
REFUSED = {
    "expansion in a text": ("a.xml", EXPANDING + one_pair("&e10;"), "limit"),
    "expansion in an attribute": ("a.xml", EXPANDING + one_pair("t", 'id="&e10;"'), "limit"),
    "deep XML": ("a.xml", "<a>" * 10_000, "100 levels"),
    "cut XML": ("a.xml", one_pair("t")[:-5], "not valid XML"),
    "other XML": ("a.xml", "<html><p>hola</p></html>", "no <pair>"),
    "two hypotheses": ("a.xml", "<c><pair><t>a</t><h>b</h><h>c</h></pair></c>", "more than once"),
    "long text": ("a.csv", "t1,t2\n" + "a" * 1_000_001 + ",b", "1,000,000 characters"),
    "long line": ("a.csv", "a" * 10_000_001, "10,000,000 characters"),
    "open quote": ("a.csv", 't1,t2\na,b\n"c,d\ne,f\n', "line 3: a quoted field"),
    "unquoted comma": ("a.csv", "t1,t2\nsí, claro,yes\n", "line 2: 3 fields"),
    "repeated column": ("a.csv", "t1,t2,t2\na,b,c\n", "more than once"),
    "empty": ("a.csv", "\n", "empty"),
    "binary": ("a.csv", bytes(range(256)), "not UTF-8 text"),
    "bad JSON": ("a.jsonl", '{"t1": "a", "t2": "b"}\n{"t1": ', "line 2: not valid JSON"),
    "deep JSON": ("a.jsonl", '{"t1": ' + "[" * 100_000, "too deeply"),
    "list for a text": ("a.jsonl", '{"t1": ["a"], "t2": "b"}', "where text is expected"),
    "half a character": ("a.jsonl", '{"t1": "\\ud83d", "t2": "b"}', "surrogate"),
    "two lists": ("a.json", json.dumps({key: [{"t": "", "h": ""}] for key in "ab"}), "'a', 'b'"),
    "cut workbook": ("a.xlsx", b"PK\x03\x04...", "not a readable xlsx"),
    "old workbook": ("a.xls", b"\xd0\xcf\x11\xe0...", "save it as xlsx"),
    "cut gzip": ("a.csv.gz", gzip.compress(b"t1,t2\na,b\n")[:-9], "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals_name_the_file_and_the_cause(read, case):
    name, content, cause = REFUSED[case]
    with pytest.raises(XentailError, match=cause) as refusal:
        read(name, content)
    assert name in str(refusal.value)


@pytest.mark.parametrize("rows", [ROWS, UNTIDY], ids=["tidy", "untidy"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    ("delimiter", "encoding"),
    [(",", "utf-8"), (",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), ("\t", "utf-16-be")],
)
def test_tables_as_spreadsheets_save_them(tmp_path, rows, quoting, delimiter, encoding):
    with (tmp_path / "a.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert list(read_pairs(tmp_path / "a.csv")) == CLEAN


def test_the_first_accent_may_come_late(read):
    pairs = read("a.csv", ("t1;t2\n" + f"{'a' * 999};b\n" * 200 + "año;year\n").encode("cp1252"))
    assert pairs[-1].t1 == "año"


def test_workbook_with_a_cover_sheet_a_title_numbers_and_a_formula(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Léeme"])
    sheet = book.create_sheet("pares")
    for row in [*UNTIDY, [7, 1817.0, "=SUM(A1)", True]]:
        sheet.append(row)
    sheet.cell(sheet.max_row, 1).number_format = "000"
    book.save(tmp_path / "a.xlsx")
    assert list(read_pairs(tmp_path / "a.xlsx")) == [*CLEAN, Pair("1817", "=SUM(A1)", YES, "007")]


def test_a_workbook_that_unpacks_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNSTREAMED_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1001)
    with pytest.raises(XentailError, match="over the limit"):
        list(read_pairs(tmp_path / "a.xlsx"))


def test_json_lines_an_array_and_gzip(read):
    objects = [dict(zip(ROWS[0], row, strict=True)) | {"tags": []} for row in ROWS[1:]]
    lines = "\n\n".join(map(json.dumps, objects))
    assert read("a.jsonl", lines) == read("a.jsonl.gz", gzip.compress(lines.encode())) == CLEAN
    assert read("a.json", json.dumps(objects, indent=2)) == CLEAN
    assert read("a.jsonl", '{"id": 0, "t1": 1.50, "t2": null, "label": true}\n{"t2": "b"}') == [
        Pair("1.50", "", YES, "0"),
        Pair("", "b", None, "2"),
    ]


@pytest.mark.parametrize(
    "header", ["Premise,HYPOTHESIS", "sentence1,Sentence 2", "T1,t2", "text,hypothesis"]
)
def test_usual_columns(read, header):
    assert read("a.csv", f"{header}\na,b\n") == [Pair("a", "b", None, "1")]


def test_other_columns_are_named_and_the_refusal_lists_them(read):
    table = "clave;inglés;español;juicio\nx;one;uno;forward\n"
    with pytest.raises(XentailError, match="'clave', 'inglés', 'español', 'juicio'"):
        read("a.csv", table)
    assert read("a.csv", table, t1="Español", t2="ingles", label="juicio", id="clave") == [
        Pair("uno", "one", Label.FORWARD, "x")
    ]
    with pytest.raises(XentailError, match="'verdict'"):
        read("a.csv", "t1,t2\na,b\n", label="verdict")


def test_a_table_with_no_header_is_read_by_number(read):
    assert read("a.tsv", "one\tuno\ntwo\tdos\n", t1="2", t2="1") == [
        Pair("uno", "one", None, "1"),
        Pair("dos", "two", None, "2"),
    ]


@pytest.mark.parametrize(
    "texts",
    [
        ['"Abre y no cierra', "Sigue", "Acaba"],
        ['"Abre aquí', "Sigue", 'y cierra aquí"'],
        ['"Hola", dijo.', '"Todo, entre comillas."'],
        ['"Sin coma"'],
    ],
)
def test_quotes_in_an_unquoted_tsv_are_text(read, texts):
    table = "t1\tt2\n" + "".join(f"{text}\tb\n" for text in texts)
    assert [pair.t1 for pair in read("a.tsv", table)] == texts


def test_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["t1,t2\na,b\n"]).start()
    assert list(read_pairs(pipe)) == [Pair("a", "b", None, "1")]


@pytest.mark.parametrize(
    ("name", "before", "row", "after"),
    [
        ("a.tsv", "t1\tt2\n", "{0}\t{0}\n", ""),
        ("a.jsonl", "", '{{"t1": "{0}", "t2": "{0}"}}\n', ""),
        ("a.xml", "<c>", "<pair><t>{0}</t><h>{0}</h></pair>", "</c>"),
    ],
)
def test_memory_does_not_grow_with_the_file(tmp_path, name, before, row, after):
    path = tmp_path / name
    path.write_text(before + row.format("ñandú " * 400) * 1500 + after, encoding="utf-8")
    tracemalloc.start()
    count = sum(1 for _ in read_pairs(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 1500
    assert peak < path.stat().st_size / 3


@pytest.mark.parametrize(
    ("name", "entailed", "others"),
    [
        ("rte/rte3_dev.xml", 412, 388),
        ("rte/rte4_test.xml", 500, 500),
        ("rte/rte5_dev.xml", 300, 300),
    ],
)
def test_real_rte_files(shared, name, entailed, others):
    labels = Counter(pair.label for pair in read_pairs(shared / "data" / name))
    assert labels == {YES: entailed, NO: others}


@pytest.mark.parametrize(
    ("name", "dialect", "columns"),
    [
        ("inferes/test.csv", {}, ("Premise", "Hypothesis", "ID")),
        (
            "xnli/test_no_met.tsv",
            {"delimiter": "\t", "quoting": csv.QUOTE_NONE},
            ("sentence1", "sentence2", "pairID"),
        ),
    ],
)
def test_real_tables_equal_the_csv_module_told_their_dialect(shared, name, dialect, columns):
    with (shared / "data" / name).open(encoding="utf-8", newline="") as file:
        expected = [
            [row[key].strip() for key in columns] for row in csv.DictReader(file, **dialect)
        ]
    assert [[pair.t1, pair.t2, pair.id] for pair in read_pairs(shared / "data" / name)] == expected


@pytest.mark.parametrize(
    ("name", "rows"), [("a.csv", "t1,t2\na,b"), ("a.jsonl", '{"t1": "a", "t2": "b"}')]
)
def test_the_fence_of_a_markdown_block_is_no_pair(read, name, rows):
    assert read(name, f"```{name[2:]}\n{rows}\n```\n") == [Pair("a", "b", None, "1")]


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".tsv", ".xml", ".xlsx"])
def test_texts_can_be_left_untrimmed(tmp_path, suffix):
    pairs = [Pair("\n  Sí. ", " Yes.\n", None, "1")]
    write_pairs(tmp_path / f"a{suffix}", pairs)
    assert list(read_pairs(tmp_path / f"a{suffix}", trim=False)) == pairs


TEXTS = [("Llueve, y mucho.", "It rains; a lot."), ("Nieva.", "It snows."), ("Sí, sí.", "Yes.")]


@pytest.mark.parametrize("delimiter", ["\t", ",", ";", "|"])
@pytest.mark.parametrize("first_id", [0, 1, 2, 3])
@pytest.mark.parametrize("header", [[], [["id", "t1", "t2", "label"]]])
def test_ids_and_labels_are_never_taken_for_the_numbers_of_columns(
    tmp_path, delimiter, first_id, header
):
    rows = [[number, *texts, 5 - number] for number, texts in enumerate(TEXTS, first_id)]
    with (tmp_path / "a.txt").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([*header, *rows])
    pairs = read_pairs(tmp_path / "a.txt", Columns(t1="2", t2="3"))
    assert [(pair.t1, pair.t2) for pair in pairs] == TEXTS


def test_columns_whose_names_are_numbers(read):
    assert read("a.csv", "0,1\na,b\n", t1="1", t2="2") == [Pair("a", "b", None, "1")]
    assert read("a.csv", "id,1,2\nx,a,b\n", t1="1", t2="2") == [Pair("a", "b", None, "x")]
    assert read("a.csv", "2020,2019\na,b\n", t1="2019", t2="2020") == [Pair("b", "a", None, "1")]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Uno.</p><p>Dos.</p>", "Uno. Dos."),
        ("<headline>Uno</headline>Dos.", "Uno Dos."),
        ("Uno:<ul><li>dos</li><li>tres</li></ul>", "Uno: dos tres"),
        ("<s>Uno.</s><s>Dos.</s> <s>Tres.</s>", "Uno. Dos. Tres."),
        ("<name>Ana</name>, H<sub>2</sub>O, <b>in</b><i>útil</i>", "Ana, H2O, inútil"),
    ],
)
def test_blocks_inside_an_xml_text_stay_apart_and_words_stay_whole(read, markup, text):
    assert read("a.xml", one_pair(markup))[0].t1 == text


@pytest.mark.parametrize("indent", [None, 1])
def test_json_that_wraps_its_pairs_or_spreads_them_over_lines(read, indent):
    objects = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
    wrapped = {"version": 1, "authors": [{"name": "a"}], "data": objects}
    assert read("a.json", json.dumps(wrapped, indent=indent)) == CLEAN
    assert read("a.json", "\n".join(json.dumps(one, indent=indent) for one in objects)) == CLEAN


FRAGMENTS = [
    *(b"t1", b"t2", b"label", b"1", b"2", b"\t", b",", b";", b"\n", b"\r", b'"', b" ", b"\0"),
    *(b"\xc3\xb1", b"\xf1", b"\xff\xfe", b"{", b"}", b"[", b"]", b":", b'{"t1":"a","t2":"b"}'),
    *(b"t1,t2\n", b"<pair>", b"</pair>", b"<t>", b"</t>", b"<h/>", b"<p>", b"&x;", b"PAR1"),
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(FRAGMENTS), max_size=12).map(b"".join),
    st.sampled_from([".csv", ".tsv", ".json", ".xml", ".txt", ".gz"]),
    st.sampled_from([Columns(), Columns("1", "2")]),
)
def test_any_input_ends_in_pairs_or_a_clear_error(tmp_path_factory, content, suffix, columns):
    path = tmp_path_factory.getbasetemp() / f"any{suffix}"
    path.write_bytes(content)
    try:
        assert all(pair.id for pair in read_pairs(path, columns))
    except XentailError as error:
        assert path.name in str(error)


@pytest.mark.parametrize("delimiter", "\t,")
def test_a_row_with_a_field_too_few_is_refused_at_its_line(read, delimiter):
    rows = ["id|t1|t2|label|", "a|It rained.|It was wet.|", "", "b|It burned.|It stands.   no"]
    with pytest.raises(XentailError, match="line 4: 3 fields where the first row has 5"):
        read("a.txt", "\n".join(rows).replace("|", delimiter))


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xml", "xlsx", "parquet"])
def test_other_columns_travel_on_request(tmp_path, suffix):
    path = tmp_path / f"pairs.{suffix}"
    row = {"id": "7", "t1": "a", "t2": "b", "label": "entailment", "genre": "news", "round": 2}
    write_rows(path, [row], list(row))
    [plain], [whole] = read_pairs(path), read_pairs(path, other_columns=True)
    assert plain == whole and plain.other_columns == {}
    assert whole.other_columns == {"genre": "news", "round": "2"}
