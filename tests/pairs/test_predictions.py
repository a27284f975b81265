import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import Label, Pair, XentailError
from xentail.pairs.predictions import read_gold, read_predictions
from xentail.pairs.writing import write_rows

GOLD = [Pair("a", "b", None, "1"), Pair("c", "d", None, "2"), Pair("e", "f", None, "3")]
PREDICTED = ["entailment", "neutral", "contradiction"]
LETTERS = "e=entailment,n=neutral,c=contradiction,0=entailment,1=neutral,2=contradiction"


@pytest.fixture(scope="module")
def predictions(tmp_path_factory):
    path = tmp_path_factory.mktemp("predictions") / "system.txt"

    def predictions(content, gold=GOLD, labels=LETTERS):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_predictions(path, gold, labels=labels)

    return predictions


@pytest.mark.parametrize(
    "content",
    [
        "entailment\nneutral\ncontradiction",
        "\ufeff0\r\n1.0\r\n\r\n2\r\n",
        '"e"\n"n"\n"c"\n'.encode("utf-16"),
        "prediction\ne\nn\nc\n",
        "0.000000000000000000e+00\n1.000000000000000000e+00\n\uff12\n",
        "id,label\n3.0,2.0\n2.0,1.0\n1.0,0.0\n",
        "3\tc\n1\te\n2\tn\n",
        "1,entailment\n3,contradiction\n2,neutral\n",
        "2 UNKNOWN\n1 YES\n3 NO\n",
        "id,entailment\n3,c\n2,n\n1,e\n",
        "My run\n\nID;Gold;Label\n3;e;c\n2;e;n\n1;n;e\n",
        "pairID,gold_label\n3,c\n2,n\n1,e\n",
        ",pred\n0,e\n1,n\n2,c\n",
        "t1,t2,label,predicted\na,b,c,e\nc,d,c,n\ne,f,c,c\n",
        '{"id": 2, "label": 1}\n{"id": 1, "label": 0}\n{"id": 3, "label": 2}\n',
    ],
)
def test_every_form_gives_the_same_predictions(predictions, content):
    assert predictions(content) == PREDICTED


@pytest.mark.parametrize("suffix", ["xml", "xlsx", "parquet", "json"])
def test_a_pair_file_is_matched_by_id(tmp_path, suffix):
    rows = [
        {"id": pair.id, "t1": pair.t1, "t2": pair.t2, "label": label}
        for pair, label in zip(GOLD, PREDICTED, strict=True)
    ]
    write_rows(tmp_path / f"system.{suffix}", rows[::-1], list(rows[0]))
    assert read_predictions(tmp_path / f"system.{suffix}", GOLD) == PREDICTED


def test_labels_are_as_fine_as_the_file_has_them(predictions):
    assert predictions("YES\nNO\nNO", labels=None) == ["entailment", *["not_entailment"] * 2]
    four_way = ["no_entailment", "forward", "backward"]
    assert predictions("no entailment\nforward\nbackward", labels=None) == four_way


def test_gold_pairs_without_ids_are_matched_by_order(predictions, tmp_path):
    (tmp_path / "gold.csv").write_text("t1,t2,label,genre\na,b,neutral,news\nc,d,entailment,law\n")
    gold = read_gold(tmp_path / "gold.csv")
    assert gold == [Pair("a", "b", Label.NEUTRAL), Pair("c", "d", Label.ENTAILMENT)]
    assert gold[1].other_columns == {"genre": "law"}
    assert predictions("id,label\n9,c\n4,e\n", gold) == ["contradiction", "entailment"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1,e\n2,n\n", r"missing ids \(1\): '3'"),
        ("1,e\n2,n\n3,c\nx7,e\n", r"extra ids \(1\): 'x7'"),
        ("1,e\n2,n\n3,c\n2,e\n", r"repeated ids \(1\): '2'"),
        ("1,e\n", "if the rows are in the pairs' order, leave the ids out"),
        ("output\nneutral\nentailment\ne\nn\nc\n", "can't find the predictions.*'output'"),
        ("e\nn\n", "2 predictions for 3 pairs"),
        ("t1,t2,label\nc,d,e\na,b,n\ne,f,c\n", "pair '1' has another pair's texts"),
        ("id,score\n1,0.5\n", "can't find the predictions.*'score'"),
        ("e\nmaybe\nc\n", "line 2.*unknown label 'maybe'"),
    ],
)
def test_predictions_that_do_not_match_are_refused_by_name(predictions, content, cause):
    with pytest.raises(XentailError, match=cause):
        predictions(content)


def test_an_empty_label_is_no_prediction(predictions):
    assert predictions("1\te\n2\t\n3\tc\n") == ["entailment", None, "contradiction"]


def test_ids_and_spellings_match_however_their_accents_are_stored(predictions):
    gold, stored = [Pair("a", "b", None, "niño")], "id,label\nnin\u0303o,segu\u0301n"
    assert predictions(stored, gold, "según=neutral") == ["neutral"]


@pytest.mark.parametrize(
    ("texts", "content", "expected"),
    [
        ("ab", "1,e\n2,n\n1,c", "enc"),
        ("ab", "2,n\n1,e\n1,c", "enc"),
        ("ab", "2,n\n1,e", "ene"),
        ("ef", "1,e\n2,n\n1,c", "enc"),
        ("ef", "2,n\n1,e\n1,e", "ene"),
        ("ef", "id,t1,t2,label\n2,c,d,n\n1,a,b,e\n1,e,f,c", "enc"),
    ],
)
def test_gold_pairs_may_repeat_an_id(predictions, texts, content, expected):
    found = predictions(content, [*GOLD[:2], Pair(*texts, None, "1")])
    assert "".join(label[0] for label in found) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [("1,c\n1,e\n2,n", "different pairs share.*'1'"), ("1,e\n2,n", "missing ids.*'1'")],
)
def test_a_repeated_id_is_never_matched_by_a_guess(predictions, content, cause):
    with pytest.raises(XentailError, match=cause):
        predictions(content, [*GOLD[:2], Pair("e", "f", None, "1")])


def test_indonli_as_it_is_published(predictions, shared):
    gold = read_gold(shared / "data/indonli/val.jsonl", labels=LETTERS)
    rows = [f"{pair.id},{pair.label}\n" for pair in reversed(gold)]
    assert len(set(rows)) < len(rows)
    for content in (rows, dict.fromkeys(rows)):
        assert predictions("".join(content), gold) == [pair.label for pair in gold]


@pytest.mark.parametrize("limit", ["MAX_PAIRS", "MAX_HELD_BYTES"])
def test_a_file_past_a_limit_is_refused(predictions, monkeypatch, limit):
    monkeypatch.setattr(f"xentail.pairs.predictions.{limit}", 2)
    with pytest.raises(XentailError, match="over the limit of 2"):
        predictions("e\nn\nc")


@given(st.permutations(range(4)), st.lists(st.sampled_from(PREDICTED), min_size=4, max_size=4))
def test_rows_with_ids_may_come_in_any_order(predictions, order, labels):
    gold = [Pair(str(row), "h", None, str(row)) for row in range(4)]
    assert predictions("".join(f"{row},{labels[row]}\n" for row in order), gold) == labels


PIECES = st.sampled_from(
    [*'123e\n\n\t,; "{}[<=', "id", "label", "neutral", "²", "-1", ".0", "e+00"]
)


@given(st.lists(PIECES).map("".join), st.none() | st.lists(PIECES).map("".join))
def test_any_file_and_map_end_in_a_result_or_a_refusal(predictions, content, labels):
    try:
        found = predictions(content, labels=labels)
    except XentailError:
        return
    assert len(found) == len(GOLD)
