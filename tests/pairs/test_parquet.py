import io
import json

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import Pair, XentailError, read_pairs
from xentail.pairs import parquet
from xentail.pairs.writing import write_rows

HUB = {"premise": ["Llueve.", "NA", None], "hypothesis": ["Sí", "007", "b"], "label": [2, 0, -1]}
NAMES = ["entailment", "neutral", "contradiction"]
EXPECTED = [
    Pair("Llueve.", "Sí", "contradiction", "1"),
    Pair("NA", "007", "entailment", "2"),
    Pair("", "b", None, "3"),
]


def saved(columns, metadata=None, **options):
    buffer = io.BytesIO()
    pq.write_table(pa.table(columns, metadata=metadata), buffer, **options)
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["a.parquet", "a.parquet.gz", "train-00000-of-00001", "a.csv"])
@pytest.mark.parametrize(
    "options", [{}, {"row_group_size": 1}, {"compression": "zstd", "use_dictionary": False}]
)
def test_a_hub_file_under_any_name(read, name, options):
    content = saved(HUB | {"tags": [[1], [], None]}, **options)
    assert read(name, content, labels=NAMES, task="three-way") == EXPECTED


def test_as_pandas_saves_it(read):
    frame = pd.DataFrame(HUB | {"label": [2, 0, None]}, index=[7, 8, 10])
    frame["hypothesis"] = frame["hypothesis"].astype("category")
    assert read("a.parquet", frame.to_parquet(), labels=NAMES, task="three-way") == EXPECTED


def test_a_spreadsheets_empty_rows_are_left_out(read):
    texts = {"t1": ["a", None, " ", ""], "t2": ["b", None, "", ""]}
    pairs = read("a.parquet", saved(texts | {"id": ["x", None, "", "y"]}))
    assert [pair.id for pair in pairs] == ["x", "y"]
    assert len(read("a.parquet", saved(texts))) == 1
    assert len(read("a.parquet", saved(texts | {"genre": list("abcd")}))) == 4


def test_the_names_that_the_file_records_are_used_unless_others_are_given(read, capsys):
    features = {"info": {"features": {"label": {"names": NAMES, "_type": "ClassLabel"}}}}
    content = saved(HUB, {"huggingface": json.dumps(features)})
    assert read("a.parquet", content, task="three-way") == EXPECTED
    assert not capsys.readouterr().err
    assert read("a.parquet", content, labels=NAMES[::-1])[0].label == "entailment"
    assert "names its labels entailment,neutral,contradiction" in capsys.readouterr().err


def test_columns_by_name_or_number_and_text_stored_as_bytes(read):
    content = saved({"es": ["año".encode()], "en": ["year"]})
    expected = [Pair("year", "año", None, "1")]
    assert read("a.parquet", content, t1="en", t2="es") == expected
    assert read("a.parquet", content, t1="2", t2="1") == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved(HUB), "--labels"),
        (saved({"es": ["a"], "en": ["b"]}), "'es', 'en'"),
        (saved({"premise": [{"es": "a"}], "hypothesis": ["b"]}), "'premise' holds lists or obj"),
        (saved(HUB)[:-20], "not a readable Parquet file"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
    ids=["numbers", "columns", "nested", "cut", "pointer"],
)
def test_refusals(read, content, cause):
    with pytest.raises(XentailError, match=f"a.parquet.*{cause}"):
        read("a.parquet", content)


def test_a_row_group_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(parquet, "MAX_ROW_GROUP_BYTES", 1000)
    with pytest.raises(XentailError, match="over the limit"):
        read("a.parquet", saved({"t1": ["a" * 1001], "t2": ["b"]}))


@given(st.data())
def test_a_damaged_file_gives_pairs_or_a_clear_error(tmp_path_factory, data):
    content = bytearray(saved(HUB))
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    path = tmp_path_factory.getbasetemp() / "damaged.parquet"
    path.write_bytes(content)
    try:
        assert all(isinstance(pair.t1, str) for pair in read_pairs(path, labels=NAMES))
    except XentailError as error:
        assert "damaged.parquet" in str(error)


def test_further_columns_keep_their_types(tmp_path):
    row = {"id": "007", "t1": "a", "t2": "b", "label": None, "forward": 0.25, "words": ["a"]}
    write_rows(tmp_path / "a.parquet", [row], list(row))
    assert pq.read_table(tmp_path / "a.parquet").to_pylist() == [row | {"words": '["a"]'}]
