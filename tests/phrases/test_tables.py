import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from xentail.errors import XentailError
from xentail.io.parallel import executor
from xentail.phrases import building
from xentail.phrases.dictionary import Dictionary
from xentail.phrases.settings import ExtractSettings
from xentail.phrases.table import PhraseTable

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def files(tmp_path):
    """The text from which the fixtures were made."""
    texts = {
        "es": "la casa verde\nla casa\nla casa\n",
        "en": "the green house\nthe house\nthe home\n",
        "links": "0-0 1-2 2-1\n0-0 1-1\n0-0 1-1\n",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    return [tmp_path / name for name in texts]


def check_table(table):
    scores = table.lookup(["casa", "casa verde", "gato"], ["house", "home", "green house"])
    assert scores**2 == pytest.approx(np.array([[2 / 3, 1 / 3, 0], [0, 0, 1], [0, 0, 0]]))


def check_dictionary(dictionary):
    scores = dictionary.lookup(["casa"], ["house", "home", "the"])
    assert scores[0] ** 2 == pytest.approx([2 / 3, 1 / 3, 0])
    assert [dictionary.best(word) for word in ("casa", "house")] == ["house", None]
    assert dictionary.best("home", reverse=True) == "casa"


@pytest.mark.parametrize("version", range(1, PhraseTable.VERSION + 1))
def test_every_version_of_a_table_opens(version):
    check_table(PhraseTable.open(FIXTURES / f"phrase-table-{version}"))


@pytest.mark.parametrize("version", range(1, Dictionary.VERSION + 1))
def test_every_version_of_a_dictionary_opens(version):
    check_dictionary(Dictionary.open(FIXTURES / f"dictionary-{version}"))


def test_a_table_keeps_the_pairs_that_its_text_leaves_out(files, tmp_path):
    with executor(1) as pool:
        building.build_table(*files, tmp_path / "table", ExtractSettings(min_count=3), pool=pool)
    check_table(PhraseTable.open(tmp_path / "table"))
    text = gzip.decompress((tmp_path / "table" / building.MOSES_TABLE).read_bytes())
    assert text == b"la ||| the ||| 1 1 1 1 ||| 0-0 ||| 3 3 3 ||| |||\n"


def test_a_dictionary_and_its_pruned_copy(files, tmp_path):
    building.build_dictionary(*files, tmp_path / "whole")
    check_dictionary(whole := Dictionary.open(tmp_path / "whole"))
    whole.save_pruned(tmp_path / "pruned", min_count=2)
    pruned, words = Dictionary.open(tmp_path / "pruned"), (["casa"], ["house", "home"])
    assert pruned.lookup(*words).tolist() == whole.lookup(*words, min_count=2).tolist()
    assert (len(pruned), pruned.best("casa"), pruned.best("verde")) == (2, "house", None)


def test_look_ups_agree_with_moses(shared, monkeypatch, tmp_path):
    monkeypatch.setattr(building, "RANGE_HASHES", 10_000)
    moses = shared / "reference" / "moses"
    files = [moses / name for name in ("source.es", "target.en", "phrase-input.align")]
    with executor(1) as pool:
        building.build_table(*files, tmp_path / "table", ExtractSettings(), pool=pool)
    table = PhraseTable.open(tmp_path / "table")
    lines = gzip.decompress((moses / "phrase-table.gz").read_bytes()).decode().split("\n")[:-1]
    assert len(table) == len(lines)
    for source, target, scores, *_ in (line.split(" ||| ") for line in lines[::50]):
        inverse, _, direct, _ = map(float, scores.split())
        assert table.lookup([source], [target])[0, 0] ** 2 == pytest.approx(inverse * direct, 1e-4)


def test_a_damaged_or_newer_table_is_refused(tmp_path):
    with pytest.raises(XentailError, match="not a saved phrase table"):
        PhraseTable.open(FIXTURES / "dictionary-1")
    folder = shutil.copytree(FIXTURES / "phrase-table-1", tmp_path / "table")
    keys, manifest = (folder / "keys.npy").read_bytes(), folder / "manifest.json"
    for damaged in (
        keys[:-1],
        keys.replace(b"}", b"("),
        keys.replace(b"<u8", b"<f8"),
        bytes(len(keys)),
    ):
        (folder / "keys.npy").write_bytes(damaged)
        with pytest.raises(XentailError, match="damaged"):
            PhraseTable.open(folder)
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"version": 99}))
    with pytest.raises(XentailError, match="upgrade xentail"):
        PhraseTable.open(folder)
