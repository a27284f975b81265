import ast
import inspect
import random
from pathlib import Path

import pytest

import xentail
from xentail.alignment import training
from xentail.alignment.aligner import Aligner
from xentail.corpus import shards

PAPERS_PROCEDURE = {"agreement": False, "decoding": "viterbi"}


def parse(line):
    return {tuple(map(int, link.split("-"))) for link in line.split()}


def error_rate(lines, gold):
    found = [parse(line) for line in lines]
    right = sum(len(ours & wanted) for ours, wanted in zip(found, gold, strict=True))
    return 1 - 2 * right / sum(map(len, [*found, *gold]))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("settings", [{}, {"decoding": "viterbi"}, PAPERS_PROCEDURE])
def test_the_links_of_an_invented_language_are_found(align, invented, settings):
    assert error_rate(align(invented.source, invented.target, **settings), invented.links) < 0.02


@pytest.mark.slow
def test_the_error_rate_on_real_text(align, shared):
    def lines(name):
        return (shared / "data" / name).read_bytes().decode().split("\n")[:-1]

    english, spanish, links = zip(
        *(line.split("\t") for line in lines("gold-links/xl-wa.dev.tsv")), strict=True
    )
    source, target = (lines(f"parallel/europarl.{code}")[:10_000] for code in ("es", "en"))
    found = align([*spanish, *source], [*english, *target])
    gold = [{(i, j) for j, i in parse(line)} for line in links]
    assert error_rate(found[: len(gold)], gold) < 0.14


@pytest.mark.parametrize("swapped", [False, True])
def test_the_wordier_sides_function_words_join_the_next_word(align, invented, swapped):
    rng = random.Random(0)
    wordy = [
        " ".join(f"de {word}" if rng.random() < 0.3 else word for word in line.split())
        for line in invented.source
    ]
    sides = [["ñ0 de ñ1 ñ2 de", *wordy], ["as at au", *invented.target]]

    def links(attach):
        found = parse(align(*sides[:: -1 if swapped else 1], attach=attach)[0])
        return {link[::-1] for link in found} if swapped else found

    assert links(attach=False) == {(0, 0), (2, 1), (3, 2)}
    assert links(attach=True) == {(0, 0), (1, 1), (2, 1), (3, 2)}


@pytest.mark.parametrize("article", ["de", "l'"])
def test_dropped_subjects_do_not_make_the_other_side_the_wordier(align, invented, article):
    """As in Italian and English, whose pronouns outnumber Italian's extra articles."""
    rng = random.Random(0)
    source = [
        " ".join(f"{article} {word}" if rng.random() < 0.1 else word for word in line.split())
        for line in invented.source
    ]
    # With a digit, no other word of the target is a function word.
    target = [f"{rng.choice(['we', 'it'])} {line.replace(' ', '0 ')}0" for line in invented.target]
    assert len(" ".join(source).split()) < len(" ".join(target).split())
    sides = [f"ñ0 {article} ñ1 ñ2", *source], ["we as0 at0 au0", *target]
    words = {(0, 1), (2, 2), (3, 3)}
    assert parse(align(*sides)[0]) == words | {(1, 2)}
    assert parse(align(*sides, attach_side="target")[0]) == words | {(0, 0)}


def test_unseen_words_that_are_spelt_alike_are_linked(trained):
    aligner = Aligner.load(trained.model)
    assert aligner.align(["Democracia", "energía"], ["energy", "democracy"]) == [(0, 1), (1, 0)]


@pytest.mark.parametrize("settings", [{}, PAPERS_PROCEDURE])
def test_any_number_of_workers_gives_the_same_bytes(
    align, invented, settings, monkeypatch, tmp_path
):
    monkeypatch.setattr(shards, "SHARD_PAIRS", 60)
    results = [
        (
            align(invented.source, invented.target, n, tmp_path / "m", **settings),
            contents(tmp_path / "m"),
        )
        for n in (1, 3)
    ]
    assert results[0] == results[1]


@pytest.mark.parametrize("finished", [0, 4, 13, 23])
def test_a_stopped_run_resumes_from_its_finished_shards(
    align, invented, finished, monkeypatch, tmp_path
):
    monkeypatch.setattr(shards, "SHARD_PAIRS", 100)
    done, stop_at = [], None

    def counted(function):
        def job(*arguments):
            if len(done) == stop_at:
                raise KeyboardInterrupt
            done.append(function(*arguments))

        return job

    for name in ("count_shards", "_align_shard"):
        monkeypatch.setattr(training, name, counted(getattr(training, name)))
    expected = align(invented.source, invented.target, save=tmp_path / "whole")
    jobs, stop_at = len(done), finished
    done.clear()
    (tmp_path / "links").unlink()

    with pytest.raises(KeyboardInterrupt):
        align(invented.source, invented.target)
    assert not (tmp_path / "links").exists()
    stop_at = None
    assert align(invented.source, invented.target, save=tmp_path / "resumed") == expected
    assert len(done) == jobs
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")
    assert not list(tmp_path.glob(".*"))


def test_a_stopped_runs_shards_are_not_used_for_other_text(align, invented, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(training, "_align_shard", lambda *_: 1 / 0)
        align(invented.source, invented.target)
    assert (
        error_rate(align(invented.source[::-1], invented.target[::-1]), invented.links[::-1]) < 0.02
    )


def test_no_kernel_uses_a_name_from_another_module():
    """Numba's cache would keep the old code when that module changed."""
    checked = 0
    for path in Path(inspect.getfile(xentail)).parent.rglob("*.py"):
        if "@kernel" not in (text := path.read_text(encoding="utf-8")):
            continue
        body = ast.parse(text).body
        imported = {
            alias.asname or alias.name
            for node in body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("xentail")
            for alias in node.names
        }
        for node in body:
            if "kernel" in map(ast.unparse, getattr(node, "decorator_list", [])):
                used = {
                    it.id for line in node.body for it in ast.walk(line) if isinstance(it, ast.Name)
                }
                assert not used & imported, (path.name, node.name)
                checked += 1
    assert checked
