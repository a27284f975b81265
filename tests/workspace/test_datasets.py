import gzip
import tarfile

import pytest

from xentail.errors import XentailError
from xentail.lab.corpus.prepare import read_corpus
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.sources import DatasetConfig, read_dataset, resolve_dataset, sampled
from xentail.lab.workspace.layout import Workspace
from xentail.pairs import Label, Pair


@pytest.fixture
def paper(configured):
    return Workspace(configured, "paper")


def test_a_stand_in_goes_by_its_own_name_until_the_real_file_has_a_path(paper):
    union = resolve_dataset(paper, "sparte-bal+rte3-sp")
    assert (union.name, union.title) == ("inferes-bal+rte3-sp", "InferES-Bal + RTE3-Sp")
    assert union.is_stand_in
    text = paper.params_path.read_text().replace("sparte-bal: null", "sparte-bal: sparte.xml")
    paper.params_path.write_text(text)
    real = resolve_dataset(Workspace(paper.root, "paper"), "sparte-bal")
    assert (real.title, real.is_stand_in) == ("SPARTE-Bal", False)


def test_balancing_takes_as_many_of_each_label():
    labels = [Label.ENTAILMENT] * 3 + [Label.NOT_ENTAILMENT] * 20
    pairs = [Pair("t", "h", label, f"{row:02}") for row, label in enumerate(labels)]
    chosen = sampled(pairs, DatasetConfig(balance=676))
    assert [pair.label for pair in chosen] == labels[:6]
    assert chosen == sampled(pairs, DatasetConfig(balance=676))
    assert chosen != sampled(pairs, DatasetConfig(balance=676, seed=1))


@pytest.mark.parametrize(
    ("settings", "row", "cause"),
    [
        ("task: four-way", "7,a,b,entailment", "pair .7.: entailment is not a four-way label"),
        ("", "7,a,,entailment", "pair 7 has an empty text"),
        ("langauges: [es, es]", "7,a,b,entailment", "unknown key 'langauges'.*languages"),
    ],
)
def test_a_dataset_that_cannot_be_trained_on_is_refused(paper, settings, row, cause):
    (paper.conf / "dataset/mine.yaml").write_text(f"path: mine.csv\n{settings}\n")
    (paper.root / "mine.csv").write_text(f"id,t1,t2,label\n{row}\n")
    with pytest.raises(XentailError, match=cause):
        read_dataset(paper, "mine")


def test_a_corpus_with_unequal_sides_is_refused_with_both_counts(paper):
    (paper.conf / "corpus/mine.yaml").write_text("files: {es: a.es.gz, en: a.en}")
    (paper.root / "a.es.gz").write_bytes(gzip.compress("uno\ndos\u2028dos\ntres".encode()))
    (paper.root / "a.en").write_bytes(b"one\r\ntwo\r\n")
    with pytest.raises(XentailError, match=r"has 3 lines.*has 2"):
        list(read_corpus(paper, "mine"))


def test_a_full_corpus_is_read_from_its_archive(paper):
    (paper.raw / "wmt13").mkdir(parents=True)
    with tarfile.open(paper.raw / "wmt13/training-parallel-nc-v8.tgz", "w:gz") as archive:
        for name, text in {"es-en.es": "sí\rya\n", "es-en.en": "yes\n", "fr-en.en": "no\n"}.items():
            (paper.root / "member").write_bytes(text.encode())
            archive.add(paper.root / "member", f"training/news-commentary-v8.{name}")
    assert list(read_corpus(paper, "news-commentary-full")) == [("sí\rya", "yes")]


def test_a_set_with_other_settings_is_cached_under_its_own_name(paper):
    usual, uncut = feature_config(paper, "fbk"), feature_config(paper, "fbk-uncut")
    assert [config.name for config in usual.stored] == ["pt", "dr", "spt"]
    assert [config.name for config in uncut.stored] == ["fbk-uncut"]
    assert [config.settings["min_count"] for config in uncut.classes] == [1, 1, 1]


def test_t2_is_taken_by_id_from_a_translation_that_has_the_same_label(paper, capsys):
    (paper.conf / "dataset/mine.yaml").write_text("{path: es.csv, t2_path: en.csv}")
    (paper.root / "es.csv").write_text("id,t1,t2,label\n1,uno,dos,yes\n2,tres,seis,no\n")
    (paper.root / "en.csv").write_text("id,t1,t2,label\n2,three,six,yes\n1,one,two,yes\n")
    assert read_dataset(paper, "mine") == [Pair("uno", "two", Label.ENTAILMENT, "1")]
    assert "1 pairs that have another label" in capsys.readouterr().err
    (paper.root / "en.csv").write_text("id,t1,t2,label\n1,one,two,yes\n")
    with pytest.raises(XentailError, match="has no pair 2"):
        read_dataset(paper, "mine")
    (paper.root / "es.csv").write_text("id,t1,t2,label\n1,uno,dos,yes\n1,tres,seis,no\n")
    (paper.root / "en.csv").write_text("id,t1,t2,label\n1,one,two,yes\n1,three,six,no\n")
    assert [pair.t2 for pair in read_dataset(paper, "mine")] == ["two", "six"]
