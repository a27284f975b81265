"""Our own models, against transformers and against what a user's process may hold."""

import json
import multiprocessing
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from babel import Locale

import xentail
from xentail.marker.settings import BASE_MODEL
from xentail.neural import word_vectors
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.networks import Network
from xentail.neural.windows import Windows
from xentail.template import template_root

pytestmark = pytest.mark.slow

HEAVY = "torch transformers tokenizers dvc mlflow hydra spacy dask distributed numba pandas pyarrow"
HEAVY += " sklearn scipy nltk"


@pytest.fixture(scope="module")
def pairs():
    read = xentail.read_pairs(template_root() / "data/sample/raw/clte-test.xml")
    return [(pair.t1, pair.t2) for pair in read][:12]


def test_tokens_are_those_of_the_tokenizers_library(pairs):
    from tokenizers import Tokenizer

    checkpoint = Checkpoint(BASE_MODEL)
    ours = Network(checkpoint, int8=True).windows
    theirs = Windows(Tokenizer.from_file(str(checkpoint.required("tokenizer.json"))), 512)
    codes = ["es", "de", "ru", "el", "ar", "he", "hi", "th", "ja", "zh", "ko", "vi", "am"]
    names = [", ".join(Locale(code).territories.values()) for code in codes]
    for first, second in [*pairs, *((text, "¿Qué 😀?") for text in names)]:
        assert ours(first, second) == theirs(first, second)
        assert ours.encode(second).offsets == theirs.encode(second).offsets
    assert ours.tokenizer.id_of("[SEP]") not in ours.encode("a [SEP] b").ids


def test_the_frozen_model_in_eight_bits_is_near_transformers(pairs):
    import torch
    from transformers import AutoModelForSequenceClassification

    network = Network(Checkpoint(BASE_MODEL), int8=True)
    model = network.checkpoint.load(AutoModelForSequenceClassification, dtype="float32")
    windows, errors = [network.windows(*pair)[0][0] for pair in pairs[:8]], []
    for index, scores, states in network.states(windows, [11]):
        with torch.no_grad():
            exact = model(torch.tensor([windows[index].tokens]), output_hidden_states=True)
        expected = exact.hidden_states[11][0].numpy()
        assert np.linalg.norm(states[:, 0] - expected) < 0.15 * np.linalg.norm(expected)
        errors.append(np.abs(scores - exact.logits.log_softmax(1)[0].numpy()))
    assert np.mean(errors) < 0.15


def test_the_sentence_encoder_equals_transformers(pairs):
    texts = [*pairs[0], " ".join(first for first, _ in pairs * 3), ""]
    theirs = word_vectors.TransformersVectors(word_vectors.MODEL).encode(texts)
    exact, quick = (word_vectors.WordVectors(int8=it).encode(texts) for it in (False, True))
    for expected, in_float, in_bytes in zip(theirs, exact, quick, strict=True):
        assert in_float.ranks.tolist() == expected.ranks.tolist()
        np.testing.assert_allclose(in_float.states, expected.states, atol=1e-3)
        cosines = np.vecdot(*map(word_vectors.unit, (in_bytes.states, expected.states)))
        assert cosines.mean() > 0.995


def test_a_marker_that_86e3549_saved_reads_as_it_did_there():
    """An untrained head on layers 6 and 12. The two releases round differently in 8 bits."""
    judge = xentail.load(Path(__file__).parents[1] / "fixtures/marker-1")
    pair = "Ana compró un coche rojo en Madrid.", "Ana bought a car."
    [reading], result = judge.marker.read([pair], both_orders=True), judge.judge(*pair)
    differs = np.concatenate([words.differs for words in reading.words])
    then = [0.61, 0.23, 0.36, 0.4, 0.6, 0.76, 1.31, 0.94, 0.84, 0.99, 0.8]
    assert differs == pytest.approx(then, abs=0.3)
    assert (result.forward, result.backward) == pytest.approx((0.724, 0.062), abs=0.04)


def test_answers_depend_on_no_batch_thread_or_fork(pairs, monkeypatch):
    monkeypatch.setenv("XENTAIL_WORKERS", "3")
    judge, forks = xentail.load(), multiprocessing.get_context("fork")
    pairs = [(f"{first} " * 3, second) for first, second in pairs[:6]]
    together = [(one.forward, one.backward) for one in judge.judge_many(pairs)]
    with ThreadPoolExecutor(3) as threads:
        alone = threads.map(lambda pair: judge.judge(*pair), pairs)
        assert [(one.forward, one.backward) for one in alone] == together
    answers = forks.Queue()
    forks.Process(target=lambda: answers.put(judge.judge_many(pairs)), daemon=True).start()
    assert [(one.forward, one.backward) for one in answers.get(timeout=120)] == together


def test_first_use_imports_nothing_heavy_and_leaves_only_scores(run, tmp_path):
    english, spanish = "The vault code is kept in Lisbon.", "El código se guarda en Lisboa."
    (tmp_path / "a.en.md").write_text(english, encoding="utf-8")
    (tmp_path / "a.es.md").write_text(spanish, encoding="utf-8")
    (tmp_path / "in.csv").write_text(f"t1,t2,label\n{english},A code is kept.,forward\n")
    program = f"""
import json, sys, xentail
from xentail.cli import app
commands = "judge -i in.csv -o out.xlsx, sync a.en.md a.es.md, convert in.csv -o in.xml, cache"
for command in commands.split(","):
    app(command.split(), standalone_mode=False)
xentail.load().compare({english!r}, {spanish!r})
print(json.dumps([name for name in {HEAVY.split()} if name in sys.modules]))
"""
    cache = tmp_path / "cache"
    environment = {"XENTAIL_CACHE": str(cache), "XDG_CACHE_HOME": str(tmp_path / "home")}
    environment["HF_HUB_CACHE"] = str(Checkpoint(BASE_MODEL).folder.parents[2])
    done = run(sys.executable, "-c", program, cwd=tmp_path, env=environment)
    assert json.loads(done.stdout.splitlines()[-1]) == []
    # ONNX Runtime's telemetry, were it on, would keep an identifier there.
    assert not (tmp_path / "home/Microsoft").exists()
    with closing(sqlite3.connect(cache / "scores/3.sqlite")) as database:
        stored = [score for (score,) in database.execute("SELECT score FROM scores")]
    for score in stored:
        chances = np.exp(np.frombuffer(score, "<f4").reshape(-1, 3))
        assert 0.2 < chances.sum(1).min() <= chances.sum(1).max() < 1.001
    assert len(stored) >= 3
