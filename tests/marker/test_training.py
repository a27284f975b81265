"""A head on a tiny random model, taught to mark the words that the other text lacks."""

import json
import random
import shutil
import unicodedata

import numpy as np
import pytest
from typer.testing import CliRunner

import xentail
from xentail import Label, XentailError
from xentail.cli import app
from xentail.features.marker import MarkerScores
from xentail.marker.decision import Decision, sigmoid
from xentail.marker.examples.example import Example, Mark, MarkedText
from xentail.marker.folder import WEIGHTS
from xentail.marker.model import Marker
from xentail.marker.settings import BaseSettings, HeadSettings
from xentail.neural.checkpoint import Checkpoint

WORDS = ["el", "perro", "gato", "ladra", "duerme", "the", "dog", "cat", "sleeps", "año"]
SETTINGS = HeadSettings(width=16, rounds=1, epochs=6, batch=16, learning_rate=0.01)
BY_WORDS = Decision(
    inference={"bias": 9}, strict={"bias": -1, "added": -1}, contradiction={"bias": -2}
)


def example(number):
    """Two bags of words. What only one has is unsupported, and `no` conflicts with `yes`."""
    chance = random.Random(number)
    words = chance.sample(WORDS, len(WORDS))
    sides = []
    for extra in (words[4 : 4 + 2 * chance.randrange(2)], words[7 : 7 + 2 * chance.randrange(2)]):
        pieces = [(word, Mark.SUPPORTED) for word in words[:4]]
        pieces += [(word, Mark.UNSUPPORTED) for word in extra]
        pieces += [("yes" if sides else "no", Mark.CONFLICTING)] * (number % 3 == 0)
        chance.shuffle(pieces)
        sides.append(MarkedText.join([(f"{word} ", mark) for word, mark in pieces], "es"))
    return Example(*sides, "even" if number % 2 else "odd", development=number >= 240)


@pytest.fixture(scope="module")
def store(tiny_nli, tmp_path_factory):
    from xentail.marker.store import StoredStates, write_states

    folder = tmp_path_factory.mktemp("marker") / "states"
    base = BaseSettings(model=str(tiny_nli()), layers=(1, 2))
    write_states(list(map(example, range(300))), base, folder)
    return StoredStates(folder)


@pytest.fixture(scope="module")
def trained(store):
    from xentail.marker.training import train_head

    return train_head(store, SETTINGS)


@pytest.fixture(scope="module")
def folder(store, trained, tmp_path_factory):
    from xentail.marker.training import save_head

    root = tmp_path_factory.mktemp("marker")
    save_head(trained[0], store, root / "head")
    Marker(root / "head").save_with(BY_WORDS, root / "whole")
    return root / "whole"


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path / "cache"))


def test_the_head_learns_and_the_seed_decides_its_bytes(store, trained, folder, tmp_path):
    from xentail.marker.training import save_head, score_head, train_head

    head, losses = trained
    assert list(losses) == [50, 90] and losses[90] < losses[50] / 2
    assert min(score_head(head, store, store.development()).values()) > 0.95
    for seed, is_same in ((0, True), (1, False)):
        again, _ = train_head(store, SETTINGS.model_copy(update={"seed": seed}))
        save_head(again, store, tmp_path / "again")
        assert is_same == (
            (tmp_path / "again" / WEIGHTS).read_bytes() == (folder / WEIGHTS).read_bytes()
        )


def test_settings_choose_the_training_pairs(store):
    from xentail.marker.training import train_head, training_numbers

    assert training_numbers(store, HeadSettings()) == list(range(240))
    few = training_numbers(store, HeadSettings(without=["odd"], pairs=3))
    assert [number % 2 for number in few] == [1, 1, 1]
    for changes, message in (({"languages": ["de"]}, "no pair"), ({"layers": [3]}, "layer 3")):
        with pytest.raises(XentailError, match=message):
            train_head(store, HeadSettings(**changes))


def test_a_head_goes_on_from_another_of_its_shape(store, trained, folder):
    from xentail.marker.training import score_head, train_head

    further = {"start": str(folder), "pairs": 16, "epochs": 1, "learning_rate": 1e-5}
    head, _ = train_head(store, SETTINGS.model_copy(update=further))
    assert min(score_head(head, store, store.development()).values()) > 0.95
    with pytest.raises(XentailError, match="another `base` or shape"):
        train_head(store, SETTINGS.model_copy(update=further | {"width": 8}))


def test_a_wrong_word_that_is_marked_in_one_text_marks_its_best_match(store, tmp_path):
    from xentail.marker.store import StoredStates, write_states

    wrong = MarkedText("el gato duerme", "es", ((3, 7, Mark.CONFLICTING),))
    rated = Example(MarkedText("the dog sleeps", "en"), wrong, "rated", False)
    write_states([rated], store.base, tmp_path / "states", store.scaler)
    tokens, labels, texts = StoredStates(tmp_path / "states").batch([0])
    source, target = (labels == Mark.CONFLICTING).nonzero()[:, 0].tolist()
    assert (texts[source], texts[target], tokens.relatives[target, 2]) == (0, 1, source)


def test_a_saved_marker_reads_as_the_head_did_in_training(store, trained, folder):
    tokens, labels, _ = store.batch([250])
    expected = trained[0](tokens).log_softmax(1)[labels != Mark.UNKNOWN].detach()
    [reading] = Marker(folder).read([store.examples[250].texts])
    logits = np.vstack([words.logits for words in reading.words])
    np.testing.assert_allclose(logits, expected, atol=1e-4)


def test_offsets_are_into_the_text_as_given(folder):
    given = unicodedata.normalize("NFD", "  el año,\n\tperro  gato ladra the cat")
    result = xentail.load(folder).judge(given, "ladra perro año el gato", explain=True)
    [span] = result.explanation.only_in_t1
    assert span.text == given[span.start : span.end] == "the cat" and 0.5 < span.score <= 1
    assert result.explanation.only_in_t2 == result.explanation.conflicting_in_t1 == ()


def test_a_reading_depends_on_its_pair_alone_and_not_on_the_cache(store, folder):
    pairs = [example.texts for example in store.examples[:20]]
    together = Marker(folder).read(pairs, both_orders=True)
    Marker(folder, cache=True).read(pairs, both_orders=True)
    for pair, reading in zip(pairs[::5], together[::5], strict=True):
        cached = Marker(folder, cache=True)
        for again in (
            Marker(folder).read([pair[::-1]], both_orders=True)[0].swapped(),
            cached.read([pair], both_orders=True)[0],
        ):
            np.testing.assert_allclose(again.nli, reading.nli, atol=1e-5)
            np.testing.assert_allclose(again.words[0].logits, reading.words[0].logits, atol=1e-4)
        assert "_reader" not in vars(cached)


def test_a_word_is_supported_by_any_window_of_a_long_text(store):
    from xentail.marker.reader import FrozenModel, Reader
    from xentail.neural.networks import Network

    def by_spelling(tokens):
        is_shared = tokens.likeness[:, -1]
        return 5 * np.stack([is_shared, 1 - is_shared, 0 * is_shared], 1)

    network = Network(Checkpoint(store.base.model), int8=True)
    reader = Reader(FrozenModel(network, store.base.layers, store.scaler), by_spelling)
    long = "gato " + "el perro ladra . " * 20 + "cat duerme"
    [reading] = reader.read([(long, "cat año gato perro")], both_orders=True)
    marked = [
        {text[start:end] for start, end in words.spans[words.differs > 0]}
        for text, words in zip((long, "cat año gato perro"), reading.words, strict=True)
    ]
    assert marked == [{"el", "ladra", "duerme"}, {"año"}]


def test_texts_without_a_word_are_judged(folder):
    result = xentail.load(folder, strict=True).judge("?!", "el perro gato", explain=True)
    assert result.label == Label.NO_ENTAILMENT and result.explanation.only_in_t1 == ()


def test_the_two_questions_and_the_feature_set_agree_with_the_rules(folder):
    pair = ("el perro gato ladra the cat", "ladra gato perro el")
    judge = xentail.load(folder)
    lenient, strict = judge.judge(*pair), judge.judge(*pair, strict=True)
    assert (lenient.label, strict.label) == (Label.BIDIRECTIONAL, Label.FORWARD)
    assert strict == xentail.load(folder, strict=True).judge(*pair)
    rest = 1 - sigmoid(9)
    expected = sigmoid(9), rest * sigmoid(2), rest * sigmoid(-2)
    assert lenient.forward_probabilities == pytest.approx(expected)
    features = MarkerScores(marker=str(folder), strict=True)
    values = sigmoid(features.transform([pair]).to_numpy()[0])
    assert values == pytest.approx(
        [*strict.forward_probabilities[::2], *strict.backward_probabilities[::2]]
    )
    assert str(folder) in features.models()
    assert (features.transform([("", "the dog"), ("el perro", " ")]).iloc[:, 0] < 0).all()


def test_the_command_explains_in_colour_and_in_json(folder):
    def command(*more, **options):
        texts = ["el perro no gato ladra", "ladra gato perro el the cat \x1b[2J"]
        arguments = ["judge", "--model", str(folder), "--strict", "--explain", *texts, *more]
        return CliRunner().invoke(app, arguments, **options).stdout

    coloured, plain = command(color=True, env={"NO_COLOR": ""}), command()
    assert "\x1b[31m\x1b[1mno\x1b[0m" in coloured and "\x1b[33m\x1b[1mthe cat" in coloured
    assert "\x1b" not in plain and "\\x1b[2J" in plain and "\x1b[2J" not in coloured
    assert command(color=True, env={"NO_COLOR": "1"}) == plain
    row = json.loads(command("--json"))
    [conflict] = row["explanation"]["conflicting_in_t1"]
    assert (conflict["text"], conflict["start"], conflict["end"]) == ("no", 9, 11)
    names = ("entailment", "neutral", "contradiction")
    assert sum(row[f"backward_{name}"] for name in names) == pytest.approx(1, abs=2e-4)


def test_a_damaged_or_unfinished_marker_is_refused(folder, tmp_path):
    with pytest.raises(XentailError, match="only a head"):
        xentail.load(folder.with_name("head")).judge("el perro", "el gato")
    copy = shutil.copytree(folder, tmp_path / "copy")
    manifest = (copy / "manifest.json").read_text()
    for old, new, message in (
        ('"version": 1', '"version": 2', "upgrade xentail"),
        ('"added"', '"aded"', "added"),
        ('"identity": "', '"identity": "0', "train the marker again"),
        ('"width": 16', '"width": 17', "can't be loaded"),
    ):
        (copy / "manifest.json").write_text(manifest.replace(old, new))
        with pytest.raises(XentailError, match=message):
            xentail.load(copy).judge("el perro", "el gato")
    (copy / "manifest.json").write_text(manifest)
    weights = (copy / WEIGHTS).read_bytes()
    (copy / WEIGHTS).write_bytes(weights[:-1] + bytes([weights[-1] ^ 1]))
    with pytest.raises(XentailError, match="has changed since it was saved"):
        xentail.load(copy)
