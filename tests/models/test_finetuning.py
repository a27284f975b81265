from itertools import product

import pytest

import xentail
from xentail.models.finetuning import FineTuned
from xentail.pairs import Label, Pair, Task

SUBJECTS = ["el perro", "el gato", "the dog", "the cat", "a", "b"]
QUICK = {"epochs": 30, "learning_rate": 3e-3, "patience": 4, "validation_share": 0.25}


@pytest.fixture(scope="module")
def encoder(tiny_nli):
    return str(tiny_nli("bert", ["LABEL_0"]))


def test_it_learns_stops_early_and_is_opened_by_the_judge(encoder, tmp_path, capsys):
    verbs = {"duerme": Label.ENTAILMENT, "ladra": Label.NEUTRAL, "no": Label.CONTRADICTION}
    pairs = [
        Pair(a, f"{b} {verb}", verbs[verb]) for a, b, verb in product(SUBJECTS, SUBJECTS, verbs)
    ]
    system = FineTuned({"model": encoder, **QUICK}, Task.THREE_WAY, 0, tmp_path / "model")
    learnt = system.fit(pairs[18:])
    assert system.predict(pairs[:18]) == [pair.label for pair in pairs[:18]]
    (_, first), *_, (last_step, last) = learnt["losses"]
    assert last < first / 2 and last_step < 30 * 5
    assert capsys.readouterr().out == ""
    assert xentail.load(learnt["saved"]).judge("a", "b duerme").label.forward
    assert system.fit(pairs[18:]) == learnt and "Fine-tuning" not in capsys.readouterr().err


def test_four_way_pairs_are_learnt_in_both_orders_and_the_seed_decides(encoder):
    pairs = [
        Pair(f"{a} {t1}", f"{b} {t2}", Label.compose(t2 == "duerme", t1 == "duerme"))
        for a, b, t1, t2 in product(SUBJECTS[:4], SUBJECTS[:4], *[["duerme", "no"]] * 2)
    ]
    system = FineTuned({"model": encoder, **QUICK}, Task.FOUR_WAY, 0)
    assert system.fit(pairs)["saved"] == ""
    assert system.predict(pairs) == [pair.label for pair in pairs]
    short = {"model": encoder, "epochs": 1}
    first, again, other = (FineTuned(short, Task.FOUR_WAY, seed).fit(pairs) for seed in (1, 1, 2))
    assert first == again != other
