"""The marker that ships in the package, on the real frozen model."""

import json
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import xentail
from xentail.io.files import file_digest
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace
from xentail.marker.folder import WEIGHTS
from xentail.marker.model import SHIPPED, Marker
from xentail.neural.checkpoint import pinned

PLAN = MarkerPlan(Workspace(Path(__file__).parents[2], "paper"), "main")
FILLER = "La reunión siguió con otros asuntos del presupuesto municipal. "
CASES = [
    ("Ana compró un coche rojo en Madrid.", "Ana bought a car.", "forward", False),
    ("Ana tiene un perro.", "Ana has a black dog and two cats.", "backward", False),
    ("El tren llegó tarde.", "The train arrived late.", "bidirectional", False),
    ("El museo está abierto.", "The museum is closed.", "no_entailment", True),
    ("Der Zug kam wegen des Schnees zu spät.", "Le train était en retard.", "forward", False),
    (FILLER * 45 + "Al final, el alcalde dimitió.", "The mayor resigned.", "forward", False),
]


@pytest.fixture(scope="module")
def judge():
    return xentail.load()


def test_the_shipped_marker_is_the_one_that_the_reports_describe():
    marker, config = Marker(), PLAN.config
    assert sorted(path.name for path in SHIPPED.iterdir()) == [WEIGHTS, "manifest.json"]
    assert (SHIPPED / WEIGHTS).stat().st_size < 3e6
    assert (marker.settings, marker.base.layers) == (config.head, config.base.layers)
    assert marker.base.model == marker.manifest["identity"] == pinned(config.base.model)
    reported = json.loads(PLAN.report("decision.json").read_bytes())
    assert PLAN.report("manifest.sha256").read_text().split() == [
        file_digest(SHIPPED / "manifest.json")
    ]
    fitted_on = [*config.decision.strict, *config.decision.inference, config.ratings.title]
    assert list(reported["inference"]) == fitted_on


@pytest.mark.slow
def test_plain_cases(judge):
    results = judge.judge_many([case[:2] for case in CASES])
    assert [(result.label, result.contradicts) for result in results] == [c[2:] for c in CASES]


@pytest.mark.slow
def test_a_reader_infers_more_than_a_text_says(judge):
    pair = ("Un perro salta para atrapar un disco en el parque.", "An animal is in the air.")
    assert judge.judge(*pair).forward > 0.7 > 0.6 > judge.judge(*pair, strict=True).forward


@pytest.mark.slow
@pytest.mark.parametrize(
    ("t1", "t2", "only_in_t1", "conflicting_in_t2"),
    [
        (
            "Los socios votaron la propuesta el martes.",
            "The members voted on the proposal.",
            "martes",
            "",
        ),
        (
            "Cierra la válvula antes de encender la bomba.",
            "Close the valve after starting the pump.",
            "",
            "after",
        ),
        ("El paquete viene de Chile.", "The parcel comes from Peru.", "", "Peru"),
        ("猫は台所で寝ています。", "The cat is sleeping.", "台所", ""),
        ("Préstamos", "Borrowing", "", ""),
    ],
)
def test_the_marked_words(judge, t1, t2, only_in_t1, conflicting_in_t2):
    found = judge.judge(t1, t2, explain=True).explanation
    for spans, expected in (
        (found.only_in_t1, only_in_t1),
        (found.conflicting_in_t2, conflicting_in_t2),
    ):
        assert [expected in span.text for span in spans] == [True] * bool(expected)
    assert not found.only_in_t2


@pytest.mark.slow
def test_a_judgement_is_the_same_alone_in_threads_and_in_a_fork(judge):
    pairs = [case[:2] for case in CASES[:5]]
    expected = [result.forward_probabilities for result in judge.judge_many(pairs)]

    def alone(pair):
        return judge.judge(*pair).forward_probabilities

    forks = multiprocessing.get_context("fork")
    answers = forks.Queue()
    # Only some forks fall in the moment when the threads are ending.
    for _ in range(12):
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(alone, pairs)) == expected
        child = forks.Process(target=lambda: answers.put(alone(pairs[0])), daemon=True)
        child.start()
        child.join(60)
        child.kill()
        assert child.exitcode == 0
        assert answers.get() == pytest.approx(expected[0], abs=1e-4)
