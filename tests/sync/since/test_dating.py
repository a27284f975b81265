"""`--since auto`: each passage is dated by itself, whatever later commits did."""

import random
from pathlib import Path

import pytest

from xentail.documents import Document
from xentail.sync.changes import Version
from xentail.sync.comparison import Comparer
from xentail.sync.screening import Screen

SOURCE, TRANSLATION = (
    Path(__file__).with_name(f"backups.{code}.md").read_text("utf-8") for code in ("en", "es")
)


def edited(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


def kinds(comparison):
    return [found.kind + "?" * (not found.sure) for found in comparison.findings]


def through(*commits, first=TRANSLATION):
    """`--since auto` after some commits, each given as its edits of the two versions."""
    now, older = (SOURCE, first), []
    for edits in [((), ()), *commits]:
        now = tuple(edited(text, *own) for text, own in zip(now, edits, strict=True))
        if edits[1] or not older:
            older.insert(0, Version(*now, lambda texts=now: tuple(map(Document.parse, texts))))
    documents = tuple(map(Document.parse, now))
    return Comparer().compare(*documents, "en-es", earlier=documents, older=older)


NEVER_READ = [("Read the", "Never read the")], []


@pytest.mark.parametrize(
    "later",
    [
        ([("/v1/", "/v2/")], [("/v1/", "/v2/")]),
        ([("tool prune", "tool purge")], [("tool prune", "tool purge")]),
        ([], [("/v1/", "/es/v1/")]),
        ([], [("ejecuta", "ejecutta")]),
        ([], [("Lee la", "**Lee**\nla")]),
        ([], [("\n", "\r\n")]),
        ([("30 days", "60 days")], [("30 días", "60 días")]),
        ([], [("Las copias antiguas se guardan 30 días. ", "Dura 30 días. ")]),
        ([("the support team", "us")], [("al equipo de soporte", "a nuestra oficina")]),
    ],
)
def test_no_later_commit_hides_a_stale_passage(later):
    [found] = through(NEVER_READ, later).outdated
    assert (found.sure, found.old[:8], found.new[:10]) == (True, "Read the", "Never read")


def test_an_edit_of_one_sentence_answers_nothing_in_its_neighbour():
    added = [("prune`.", "prune`. It is quick.")], [("prune`.", "prune`. Es rápido.")]
    assert kinds(through(NEVER_READ, added)) == ["outdated"]
    assert kinds(through((added[0], []), ([], [("Lee la", "Consulta la")]))) == ["outdated"]
    joined = added[0], [("prune`.", "prune`, que es rápido.")]
    assert kinds(through(joined, ([], [("Escribe al", "Contacta con el")]))) == []


def test_a_name_that_is_replaced_in_every_language_translates_nothing():
    named = [("The server", "Acme")], [("El servidor", "Acme")]
    renamed = [[("Acme", "Zenith")]] * 2
    assert kinds(through(named, renamed)) == []
    assert kinds(through(named, ([("every night", "every week")], []), renamed)) == ["outdated"]


def test_added_and_removed_blocks_stay_findings_through_later_commits():
    polish = [], [("Escribe al", "Contacta con el")]
    assert kinds(through(([("2. Choose", "2. Sign in\n3. Choose")], []), polish)) == ["item"]
    assert kinds(through(([("2. Choose the folders\n", "")], []), polish)) == ["outdated"]
    for other in (("# Arráncalo", "# Inícialo"), ("tool start", "tool run")):
        assert kinds(through(([("--port", "--socket")], []), ([], [other]))) == ["outdated"]


def test_a_followed_edit_hides_no_removal_just_before_it():
    removal = [(" You will receive an email when it is done.", "")], []
    reworded = (
        [("Old copies", "All old copies")],
        [("Las copias", "Absolutamente todas las copias")],
    )
    assert kinds(through(removal, reworded)) == ["outdated"]


def test_a_followed_addition_hides_no_removal_just_after_it():
    removal = [("The server saves a copy every night. ", "")], []
    added = [("You will", "It costs nothing.\n\nYou will")], [("El serv", "Es gratis.\n\nEl serv")]
    assert kinds(through(removal, added)) == ["outdated"]


def test_an_edit_that_was_followed_or_undone_is_no_finding():
    polish = [], [("Escribe al", "Contacta con el")]
    assert kinds(through(NEVER_READ, ([], [("Lee la", "Nunca leas la")]), polish)) == []
    assert kinds(through(NEVER_READ, polish, ([("Never read", "Read")], []))) == []


EDITS = [
    (("every night", "each week"), ("cada noche", "todas las semanas")),
    ((" when it is done", ""), (" cuando termine", "")),
    (("30 days", "60 days"), ("30 días", "60 días")),
    (("Old copies", "All copies"), ("Las copias antiguas", "Todas las copias")),
    (("/v1/", "/v2/"), ("/v1/", "/v2/")),
    (("Read the", "Never read the"), ("Lee la", "Nunca leas la")),
    (("1. Open the panel\n", ""), ("1. Abre el panel\n", "")),
    (("port 80", "port 81"), ("port 80", "port 81")),
    (("| 5 |", "| 6 |"), ("| 5 |", "| 6 |")),
    (("team.", "team. Never call."), ("soporte.", "soporte. No llames nunca.")),
]


@pytest.mark.parametrize("seed", range(25))
def test_a_history_fails_just_if_an_edit_was_left_out_with_or_without_screening(seed, monkeypatch):
    chance = random.Random(seed)
    edits = chance.sample(EDITS, 5)
    left_out = chance.choice([None, *edits[:3]])
    commits = [([edit[0]], [] if edit is left_out else [edit[1]]) for edit in edits]
    found = through(*commits).findings
    assert bool(found) == bool(left_out)
    monkeypatch.setattr(Screen, "is_followed", lambda *_: False)
    assert through(*commits).findings == found


POLISH = [], [("Escribe al", "Contacta con el")]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("30 días", "90 días", "number"),
        ("| 5 |", "| 6 |", "number"),
        ("(/v1/guide)", "(/v2/guide)", "link"),
        ("[guía](/v1/guide)", "guía", "link"),
        ("tool prune", "tool purge", "code"),
        ("--port 80", "--port 81", "code"),
        ("2. Elige las carpetas\n", "", "item"),
        (" Recibirás un correo cuando termine.", "", "sentence"),
        ("El servidor guarda una copia cada noche. ", "", "sentence"),
        (TRANSLATION.split("\n\n")[1] + "\n\n", "", "paragraph"),
        (TRANSLATION.split("\n\n")[1], SOURCE.split("\n\n")[1], "untranslated"),
    ],
)
def test_a_commit_that_breaks_the_translation_fails_until_it_is_mended(old, new, kind):
    broken = [], [(old, new)]
    assert set(kinds(through(broken))) == {kind}
    assert set(kinds(through(POLISH, broken, ([], [("Abre el", "Despliega el")])))) == {kind}
    whole = TRANSLATION.replace(old, new), TRANSLATION
    assert kinds(through(broken, ([], [whole]))) == []


def test_a_dropped_paragraph_is_not_taken_for_part_of_a_long_neighbour():
    wordy = edited(TRANSLATION, ("de soporte.", "de soporte técnico siempre que quieras."))
    added = [("team.", "team.\n\nNever call us.")], [("quieras.", "quieras.\n\nNo nos llames.")]
    dropped = [], [("\n\nNo nos llames.", "")]
    assert kinds(through(added, dropped, first=wordy)) == ["sentence"]


def test_a_dropped_sentence_is_named_with_its_place():
    [missing] = through(([], [("El servidor guarda una copia cada noche. ", "")])).only_in_a
    assert missing.text == "The server saves a copy every night."
    assert (missing.insert_at.line, missing.insert_at.column) == (3, 1)


def test_an_edit_that_is_followed_wrongly_fails():
    assert kinds(through(([("30 days", "60 days")], [("30 días", "90 días")]), POLISH)) == [
        "number"
    ]


def test_a_passage_that_was_added_later_may_be_dropped_or_broken():
    added = [("## Help", "It costs 8 euros.\n\n## Help")], [("## Ay", "Cuesta 8 euros.\n\n## Ay")]
    assert kinds(through(added, ([], [("Cuesta 8 euros.\n\n", "")]), POLISH)) == ["sentence"]
    assert kinds(through(added, ([], [("Cuesta 8", "Cuesta 9")]), POLISH)) == ["number"]


@pytest.mark.parametrize(
    "edit",
    [
        ("se guardan", "se conservan"),
        ("7 días", "14 días"),
        ("noche. Recibirás un correo cuando termine", "noche y te avisa por correo"),
        ("Escribe al equipo de soporte.", "Escríbenos.\n\nTraducido por Ana."),
    ],
)
def test_what_a_translation_had_from_the_start_is_no_damage(edit):
    local = edited(TRANSLATION, ("30 días", "7 días"), ("2. Elige las carpetas\n", ""))
    assert kinds(through(([], [edit]), first=local)) == []


def test_translating_a_copy_of_the_source_is_no_damage():
    local = edited(TRANSLATION, ("30 días", "7 días"), ("2. Elige las carpetas\n", ""))
    assert kinds(through(([], [(SOURCE, local)]), first=SOURCE)) == []
