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
        ("e\nn\n", "2 predictions for 3 pairs"),
        ("t1,t2,label\nc,d,e\na,b,n\ne,f,c\n", "pair '1' has another pair's texts"),
        ("id,score\n1,0.5\n", "can't find the predictions.*'score'"),
        ("e\nmaybe\nc\n", "line 2.*unknown label 'maybe'"),
    ],
)
def test_predictions_that_do_not_match_are_refused_by_name(predictions, content, cause):
    with pytest.raises(XentailError, match=cause):
        predictions(content)


PIECES = st.sampled_from([*'123e\n\n\t,; "{}[<=', "id", "label", "neutral", "²", "-1"])


@given(st.lists(PIECES).map("".join), st.none() | st.lists(PIECES).map("".join))
def test_any_file_and_map_end_in_a_result_or_a_refusal(predictions, content, labels):
    try:
        found = predictions(content, labels=labels)
    except XentailError:
        return
    assert len(found) == len(GOLD)
