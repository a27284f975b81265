import json
import random
import unicodedata

import numpy as np
import pytest

import xentail
from xentail import Label, XentailError
from xentail.features.context import Context
from xentail.features.nli import NliScores
from xentail.marker.settings import BASE_MODEL
from xentail.neural import checkpoint, nli, sessions
from xentail.neural.nli import DEFAULT, NliModel, log_odds
from xentail.neural.windows import Windows, combine
from xentail.pairs import Task

WORDS = ["el", "perro", "gato", "ladra", "duerme", "no", "the", "dog", "cat", "sleeps", "año"]
seeded = random.Random(0)
PAIRS = [
    tuple(" ".join(seeded.choices(WORDS, k=seeded.randint(1, 21))) for _ in range(2))
    for _ in range(40)
]


@pytest.fixture(scope="module")
def folder(tiny_nli):
    return tiny_nli()


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "cache"))


def by_transformers(name, pairs):
    """Log-probabilities from the pipeline, a pair at a time, with the labels found by name."""
    from transformers import pipeline

    classify = pipeline("text-classification", model=str(name), dtype="float32", top_k=None)
    answers = classify([{"text": premise, "text_pair": other} for premise, other in pairs])
    scores = [{one["label"].lower(): one["score"] for one in answer} for answer in answers]
    return np.log([[row["entailment"], row["neutral"], row["contradiction"]] for row in scores])


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
def test_scores_equal_those_of_transformers(tiny_nli, family):
    folder = tiny_nli(family)
    expected = by_transformers(folder, PAIRS)
    assert expected.std(axis=0).min() > 0.1
    np.testing.assert_allclose(NliModel(folder, int8=False).logits(PAIRS), expected, atol=1e-4)


def test_int8_is_near_float32_and_equal_in_close_calls(folder):
    quick, exact = (log_odds(NliModel(folder, int8=it).logits(PAIRS)) for it in (True, False))
    assert np.abs(quick - exact).mean() < 0.15
    assert ((quick > 0) == (exact > 0)).all()
    close = np.abs(exact) < 0.3
    assert close.any()
    np.testing.assert_allclose(quick[close], exact[close], atol=1e-5)


def test_a_score_depends_on_its_pair_alone(folder):
    model = NliModel(folder)
    alone = np.vstack([model.logits([pair]) for pair in PAIRS])
    np.testing.assert_allclose(model.logits(PAIRS[::-1] * 2)[:40][::-1], alone, atol=1e-5)
    assert model.logits([]).shape == (0, 3)


def test_decomposed_accents_change_nothing(folder):
    pairs = [(unicodedata.normalize(form, "el año"), "no") for form in ("NFC", "NFD")]
    first, second = (NliModel(folder).logits([pair]) for pair in pairs)
    assert (first == second).all()


def test_the_cache_answers_without_the_network_until_the_model_changes(tiny_nli, monkeypatch):
    folder, other = tiny_nli(), tiny_nli("bert")
    scores = NliModel(folder, cache=True).logits(PAIRS)
    monkeypatch.setattr(
        NliModel, "_score", lambda self, pairs: [np.zeros(3).tobytes()] * len(pairs)
    )
    assert (NliModel(folder, cache=True).logits(PAIRS) == scores).all()
    assert not NliModel(folder, cache=True, int8=False).logits(PAIRS).any()
    (other / "model.safetensors").replace(folder / "model.safetensors")
    assert not NliModel(folder, cache=True).logits(PAIRS).any()


def test_an_edit_to_the_code_or_the_weights_is_never_answered_from_a_cache(tiny_nli, monkeypatch):
    folder, other = tiny_nli(), tiny_nli("bert")
    before = NliModel(folder, cache=True).logits(PAIRS)
    for name in ("model.safetensors", "config.json"):
        (other / name).replace(folder / name)
    after = NliModel(folder, cache=True).logits(PAIRS)
    assert np.abs(before - after).max() > 0.1
    np.testing.assert_allclose(after, NliModel(folder).logits(PAIRS))
    monkeypatch.setattr(NliModel, "_score", lambda self, pairs: [bytes(24)] * len(pairs))
    monkeypatch.setattr(nli, "fingerprint", lambda code: "edited")
    assert not NliModel(folder, cache=True).logits(PAIRS).any()


def test_a_cache_that_cannot_be_written_costs_only_a_warning(folder, tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "file" / "cache"))
    assert (NliModel(folder, cache=True).logits(PAIRS) == NliModel(folder).logits(PAIRS)).all()
    assert capsys.readouterr().err.count("can't be written") == 1


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
def test_states_equal_those_of_transformers(tiny_nli, family):
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from xentail.neural.networks import Network

    folder = tiny_nli(family)
    model = AutoModelForSequenceClassification.from_pretrained(folder)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    network = Network(checkpoint.Checkpoint(folder), int8=False)
    windows = [network.windows(*pair)[0][0] for pair in PAIRS[:6]]
    for index, logits, states in network.states(windows, (1, 2)):
        with torch.no_grad():
            full = model(**tokenizer(*PAIRS[index], return_tensors="pt"), output_hidden_states=True)
        np.testing.assert_allclose(states, torch.stack(full.hidden_states[1:], 2)[0], atol=5e-3)
        np.testing.assert_allclose(logits, full.logits.log_softmax(1)[0], atol=1e-4)


@pytest.mark.parametrize("lengths", [(5, 5), (22, 23), (23, 23), (200, 3), (3, 200), (90, 70)])
def test_windows_fit_and_leave_no_word_out(lengths):
    tokenizers = pytest.importorskip("tokenizers")
    tokenizer = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({"?": 0} | {str(n): n for n in range(3, 1300)}, "?")
    )
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    tokenizer.post_processor = tokenizers.processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    premise, hypothesis = range(10, 10 + lengths[0]), range(1000, 1000 + lengths[1])
    parts = Windows(tokenizer, 48)(*(" ".join(map(str, it)) for it in (premise, hypothesis)))
    assert [token for part in parts for token in part[0].tokens if token >= 1000] == [*hypothesis]
    for part in parts:
        assert all(len(window.tokens) <= 48 for window in part)
        assert {token for it in part for token in it.tokens if 10 <= token < 1000} == {*premise}
    assert (sum(map(len, parts)) == 1) == (sum(lengths) <= 45)


def test_some_window_must_entail_every_part():
    yes, weakly, silent, no = np.log(
        [[0.9, 0.05, 0.05], [0.6, 0.3, 0.1], [0.02, 0.9, 0.08], [0.1, 0.1, 0.8]]
    )
    for parts, expected in [
        ([[silent, yes, no]], yes),
        ([[silent, no]], no),
        ([[yes, silent], [silent, weakly]], weakly),
        ([[yes], [silent]], silent),
        ([[yes], [silent], [no]], no),
    ]:
        assert (combine(list(map(np.array, parts))) == expected).all()


def test_the_judge_asks_about_each_direction(folder):
    judge = xentail.load(folder)
    forward, backward = (np.exp(judge.nli.logits([p[::step] for p in PAIRS])) for step in (1, -1))
    for result, there, back in zip(judge.judge_many(PAIRS), forward, backward, strict=True):
        assert (result.forward, result.backward) == pytest.approx((there[0], back[0]), abs=1e-5)
        assert result.label is Label.compose(there[0] > 0.5, back[0] > 0.5)
    assert 0 < judge.judge("el perro " * 100, "the dog . " * 30).forward < 1
    with pytest.raises(XentailError, match="saved model"):
        judge.judge("el perro", "the dog", explain=True)


def test_no_workers_is_an_error_and_not_an_empty_answer(folder, monkeypatch):
    monkeypatch.setenv("XENTAIL_WORKERS", "0")
    with pytest.raises(XentailError, match="at least 1"):
        xentail.load(folder).judge_many(PAIRS)


def test_a_two_label_model_cannot_tell_contradiction(tiny_nli):
    folder = tiny_nli(labels=["not_entailment", "entailment"])
    result = xentail.load(folder).judge(*PAIRS[0])
    assert result.contradiction is result.contradicts is None
    assert np.isfinite(NliScores(model=str(folder)).transform(PAIRS[:2]).to_numpy()).all()


def test_features_are_log_odds_in_each_direction(folder):
    both = NliScores(model=str(folder)).transform(PAIRS)
    chance = np.exp(NliModel(folder).logits([pair[::-1] for pair in PAIRS]))[:, 2]
    np.testing.assert_allclose(both["backward.contradiction"], np.log(chance / (1 - chance)), 1e-4)
    one = NliScores(model=str(folder), context=Context(task=Task.TWO_WAY)).transform(PAIRS)
    assert one.equals(both[["forward.entailment", "forward.contradiction"]])


def test_a_classifier_of_something_else_is_refused(tiny_nli):
    with pytest.raises(XentailError, match=r"no NLI model.*NEGATIVE, POSITIVE"):
        xentail.load(tiny_nli(labels=["NEGATIVE", "POSITIVE"]))


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_model_is_refused(tiny_nli, family, name):
    path = tiny_nli(family) / name
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(XentailError, match="can't be loaded"):
        xentail.load(path.parent).judge("el perro", "the dog")


def test_without_the_extra_only_other_architectures_are_refused(tiny_nli, folder, monkeypatch):
    other = tiny_nli("bert")
    monkeypatch.setattr(sessions, "find_spec", lambda name: None)
    assert 0 < xentail.load(folder).judge("el perro", "the dog").forward < 1
    with pytest.raises(XentailError, match=r"`pip install torch transformers`.*--model"):
        xentail.load(other).judge("el perro", "the dog")


def test_offline_the_error_names_the_ways_forward(run, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    message = run("xentail", "judge", "uno", "one", env=offline, status=2).stderr
    assert all(part in message for part in (BASE_MODEL, "network", "--model"))


@pytest.mark.slow
def test_the_first_releases_default_by_its_name(run, tmp_path):
    pytest.importorskip("transformers")
    filler = "La reunión siguió con otros asuntos del presupuesto municipal. " * 45
    cases = [
        ("Ana compró un coche rojo en Madrid.", "Ana bought a car.", "forward", False),
        ("Ana tiene un perro.", "Ana has a black dog and two cats.", "backward", False),
        ("El tren llegó tarde.", "The train arrived late.", "bidirectional", False),
        ("El museo está abierto.", "The museum is closed.", "no_entailment", True),
        (filler + "Al final, el alcalde dimitió.", "The mayor resigned.", "forward", False),
    ]
    xentail.write_pairs(tmp_path / "a.csv", [xentail.Pair(*case[:2]) for case in cases])
    printed = run("xentail", "judge", "--model", DEFAULT, "-i", tmp_path / "a.csv").stdout
    rows = map(json.loads, printed.splitlines())
    assert [(row["label"], row["contradicts"]) for row in rows] == [case[2:] for case in cases]
    pairs = [case[:2] for case in cases[:4]] + [(filler[:1200], "Hubo una reunión.")]
    exact = NliModel(int8=False).logits(pairs)
    np.testing.assert_allclose(exact, by_transformers(DEFAULT, pairs), atol=1e-3)
