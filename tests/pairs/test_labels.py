import re
from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from xentail import Label, XentailError, read_pairs
from xentail.pairs import Task
from xentail.pairs.labels import LabelReader, label_map

NLI = "entailment,neutral,contradiction"


@pytest.fixture
def labels_of(read):
    def labels_of(*spellings, **options):
        table = "t1,t2,label\n" + "".join(f"a,b,{spelling}\n" for spelling in spellings)
        return [pair.label for pair in read("a.csv", table, **options)]

    return labels_of


def test_integers_are_named_in_order_and_minus_one_is_no_label(labels_of):
    numbers = [2, 0, -1, "1.0", "-1.0"]
    kept = ["contradiction", "entailment", None, "neutral", None]
    assert labels_of(*numbers, labels=NLI, task="three-way") == kept
    folded = ["not_entailment", "entailment", None, "not_entailment", None]
    assert labels_of(*numbers, labels=NLI.split(",")) == folded
    assert labels_of(1, 0, labels="No Entailment, forward") == ["forward", "no_entailment"]
    assert labels_of(1, 0, labels="no_entailment,entailment") == ["entailment", "not_entailment"]


@pytest.mark.parametrize(
    "spellings",
    [
        ("ent", "neutral", "cnt"),
        ("ENTAILMENT", "UNKNOWN", "CONTRADICTION"),
        ("YES", "UNKNOWN", "NO"),
    ],
)
def test_three_way_labels_are_kept_only_on_request(labels_of, spellings):
    assert labels_of(*spellings, task=Task.THREE_WAY) == list(Task.THREE_WAY.labels)
    assert labels_of(*spellings) == ["entailment", "not_entailment", "not_entailment"]


@pytest.mark.parametrize(
    ("spellings", "options", "cause"),
    [
        ([0, 1], {}, "disagree on numbers.*--labels '0=LABEL,1=LABEL'"),
        ([0, 3], {"labels": NLI}, "line 3.*unknown label '3'"),
        (["e"], {"labels": "e=entailment,e=neutral"}, "both entailment and neutral"),
        ([0], {"labels": "entailment,maybe"}, "unknown label 'maybe'"),
        ([0], {"labels": ["yes"] * 1001}, "limit of 1,000 spellings"),
        ([1], {"labels": "entailment,,contradiction"}, "unknown label '1'"),
        (["YES", "NO"], {"task": "three-way"}, "NO but never UNKNOWN"),
        ([0, 1], {"labels": "yes,no", "task": "three-way"}, "NO but never UNKNOWN"),
        (["NONENTAILMENT"], {"task": "three-way"}, "not a three-way label"),
        (["forward"], {"task": "three-way"}, "not a three-way label"),
        (["neutral"], {"task": "four-way"}, "not a four-way label"),
        (["neutral"], {"task": "five-way"}, "unknown task"),
    ],
)
def test_labels_that_do_not_say_what_is_asked_are_refused(labels_of, spellings, options, cause):
    with pytest.raises(XentailError, match=cause):
        labels_of(*spellings, **options)


@pytest.mark.parametrize(
    "labels",
    [
        "e=entailment, None = neutral,2=contradiction",
        {"E": "entailment", "none": "neutral", 2: "contradiction"},
    ],
)
def test_a_map_names_the_files_own_spellings(labels_of, labels):
    found = labels_of("e", "None", "2.0", "entails", "-", labels=labels, task="three-way")
    assert found == ["entailment", "neutral", "contradiction", "entailment", None]


def test_a_map_comes_before_the_usual_spellings(labels_of):
    assert labels_of(-1, 1, labels="-1=no,1=yes") == ["not_entailment", "entailment"]


def test_a_map_in_yaml_may_leave_yes_and_no_unquoted(labels_of):
    labels = yaml.safe_load("{yes: contradiction, no: neutral}")
    assert labels_of("YES", "no", labels=labels, task="three-way") == ["contradiction", "neutral"]


PIECES = st.sampled_from([*"01e=,. -²\uff12\0", "yes", "neutral", "no entailment", "forward"])
TEXTS = st.lists(PIECES, max_size=6).map("".join)
KEYS = TEXTS | st.integers() | st.booleans() | st.none()


@given(TEXTS | st.lists(TEXTS) | st.dictionaries(KEYS, TEXTS), st.sampled_from(Task), TEXTS)
def test_any_map_and_spelling_end_in_a_label_or_a_refusal(labels, task, spelling):
    try:
        label = LabelReader(task, label_map(labels)).read(spelling)
    except XentailError:
        return
    assert label in (*task.labels, None)


def test_the_refusal_of_unknown_labels_shows_a_map_that_reads_them(labels_of):
    with pytest.raises(XentailError) as refusal:
        labels_of("e", "c", "n")
    line = yaml.safe_load(str(refusal.value).splitlines()[-1])
    option = re.search("--labels '(.*?)'", str(refusal.value))[1]
    for labels in (line["labels"], option):
        found = labels_of("e", "n", "c", labels=labels, task="three-way")
        assert found == list(Task.THREE_WAY.labels)


def test_tasks_meet_in_the_two_way_one():
    assert Task.of([Label.ENTAILMENT, Label.NEUTRAL]) is Task.THREE_WAY
    assert Task.of([Label.FORWARD]) is Task.FOUR_WAY
    assert Task.of([Label.ENTAILMENT]) is Task.of([Label.FORWARD, Label.NEUTRAL]) is Task.TWO_WAY
    assert Task.THREE_WAY.shared_with(Task.FOUR_WAY) is Task.TWO_WAY
    assert Task.THREE_WAY.shared_with(Task.THREE_WAY) is Task.THREE_WAY
    assert Task.TWO_WAY.fold("bidirectional") is Label.ENTAILMENT


@pytest.mark.parametrize(
    ("name", "counts"), [("rte5_test.xml", (300, 210, 90)), ("rte4_test.xml", (500, 350, 150))]
)
def test_real_three_way_files(shared, name, counts):
    pairs = read_pairs(shared / "data/rte" / name, task="three-way")
    expected = dict(zip(Task.THREE_WAY.labels, counts, strict=True))
    assert Counter(pair.label for pair in pairs) == expected
