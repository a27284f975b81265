"""`--since`: which edits of a source make its translation outdated."""

from pathlib import Path

import pytest

from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader

SOURCE, TRANSLATION = (
    Path(__file__).with_name(f"backups.{code}.md").read_text("utf-8") for code in ("en", "es")
)


def edited(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


def since(source_edits, translation_edits=(), earlier=(SOURCE, TRANSLATION), reader=None):
    now = edited(earlier[0], *source_edits), edited(earlier[1], *translation_edits)
    then = tuple(map(Document.parse, earlier))
    return Comparer(reader).compare(*map(Document.parse, now), "en-es", earlier=then)


def kinds(comparison):
    return [found.kind + "?" * (not found.sure) for found in comparison.findings]


@pytest.mark.parametrize(
    ("old", "new", "translation"),
    [
        ("every night", "every week", "El servidor guarda una copia cada noche."),
        ("will receive", "will not receive", "Recibirás un correo cuando termine."),
        ("30 days", "60 days", "Las copias antiguas se guardan 30 días."),
        ("30 days", ".30 days", "Las copias antiguas se guardan 30 días."),
        ("30 days", "-30 days", "Las copias antiguas se guardan 30 días."),
        ("/v1/guide", "/v2/guide", "Lee la [guía](/v1/guide) y ejecuta `tool prune`."),
        ("tool prune", "tool Prune", "Lee la [guía](/v1/guide) y ejecuta `tool prune`."),
        ("Open the", "Close the", "Abre el panel"),
        ("--port 80", "--port 81", "```sh\n# Arráncalo\ntool start --port 80\n```"),
        ("#backups", "#copies", "Copias"),
        ("the panel", 'the <abbr title="Menu">panel</abbr>', "Abre el panel"),
        ("Setting up", "Shutting down", "Puesta en marcha"),
        ("support team.", "support team. Never call.", "Escribe al equipo de soporte."),
        (" You will receive an email when it is done.", "", "Recibirás un correo cuando termine."),
        ("2. Choose the folders\n", "", "Elige las carpetas"),
        (
            "## Help\n\nWrite to the support team.\n",
            "",
            "## Ayuda\n\nEscribe al equipo de soporte.",
        ),
    ],
)
def test_an_edit_of_meaning_code_or_link_is_one_sure_finding(old, new, translation):
    comparison = since([(old, new)])
    assert kinds(comparison) == ["outdated"]
    assert comparison.outdated[0].b.text == translation


def test_the_old_and_the_new_wording_are_given():
    [days, link] = since([("30 days", "60 days"), ("Write to", "[Write](/mail) to")]).outdated
    assert (days.old, days.new) == (
        "Old copies are kept for 30 days.",
        "Old copies are kept for 60 days.",
    )
    assert (days.a.line, days.b.line) == (5, 5)
    assert link.new == "Write to the support team. </mail>"


def test_two_cells_that_change_places_are_both_outdated():
    assert [found.where for found in since([("| 5 | 10 |", "| 10 | 5 |")]).outdated] == [
        'row "Family", column "Users"',
        'row "Family", column "Devices"',
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("copy every", "copy\nevery"),
        ("every night", "**every** _night_"),
        ("the panel", "the `panel`"),
        ("night. You", "night.\n\nYou"),
        ("done.\n\nOld", "done. Old"),
        ("receive", "recieve"),
        ("server", "servr"),
        ("the support", "the the support"),
        ("email", "e-mail"),
        ("an email when", "an email, when"),
        ("Setting up", "Setting Up"),
        ("1. Open the panel\n2.", "* Open the panel\n*"),
        ("| Family | 5 |", "|Family   |   5|"),
        (
            "[guide](/v1/guide) and run `tool prune`.",
            "[guide][1] and run `tool prune`.\n\n[1]: /v1/guide",
        ),
        ("## Help", "<!-- Check this. -->\n\n## Help"),
        ("\n", "\r\n"),
    ],
)
def test_a_cosmetic_edit_or_its_undoing_is_no_finding(old, new):
    undone = since([(new, old)], earlier=(edited(SOURCE, (old, new)), TRANSLATION))
    for comparison in (since([(old, new)]), undone):
        assert set(kinds(comparison)) <= {"moved"}
        assert not comparison.moved


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("HTTP", "HTTPS"),
        ("Python", "Cython"),
        ("now", "not"),
        ("typed", "untyped"),
        ("upscaled", "unscaled"),
        ("8 MB", "8 Mb"),
    ],
)
def test_another_word_that_looks_like_a_typo_is_not_one(old, new):
    earlier = f"It is {old} here.", "Aquí es así."
    assert kinds(since([(old, new)], earlier=earlier)) == ["outdated"]


def test_a_comment_in_code_is_possible_and_new_blocks_are_missing():
    assert kinds(since([("# Start it", "# Start it now")])) == ["outdated?"]
    assert kinds(since([("## Help", "Copies are encrypted.\n\n## Help")])) == ["sentence"]
    assert kinds(since([("2. Choose", "2. Sign in\n3. Choose")])) == ["item"]
    assert kinds(since([("## Help", "## Prices\n\nIt is free.\n\n## Help")])) == ["section"]


def test_prose_in_a_fence_is_outdated_as_prose_is():
    earlier = (
        "```text\nYou may open the door when the light is green.\n```",
        "```text\nPuedes abrir la puerta cuando la luz esté en verde.\n```",
    )
    assert kinds(since([("You may", "You must never")], earlier=earlier)) == ["outdated"]
    assert kinds(since([("door when", "door\nwhen")], earlier=earlier)) == []


def test_steps_that_change_places_have_moved():
    swap = "1. Open the panel\n2. Choose the folders", "1. Choose the folders\n2. Open the panel"
    assert kinds(since([swap])) == ["moved"]


def test_what_changed_on_both_sides_is_compared_afresh():
    days = [("30 days", "60 days")]
    assert kinds(since(days, [("30 días", "60 días")])) == []
    assert kinds(since(days, [("30 días", "90 días")])) == ["number"]
    assert kinds(since([], [("30 días", "90 días")])) == ["number"]
    assert kinds(since([], [("2. Elige las carpetas\n", "")])) == ["item"]
    added = [("2. Choose", "2. Sign in\n3. Choose")], [("2. Elige", "2. Entra\n3. Elige")]
    assert kinds(since(*added)) == []
    assert kinds(since([("2. Choose the folders\n", "")], [("2. Elige las carpetas\n", "")])) == []


@pytest.mark.parametrize(
    "edit", [("antiguas se", "antiguas\nse"), ("Lee la", "Consulta la"), ("guardan", "conservan")]
)
def test_another_edit_of_the_translation_answers_nothing(edit):
    assert kinds(since([("30 days", "60 days")], [edit])) == ["outdated"]


def test_a_reworded_heading_may_break_a_link_in_another_passage():
    earlier = SOURCE + "\nSee [this](#help).", TRANSLATION + "\nMira [esto](#ayuda)."
    assert kinds(since([], [("## Ayuda", "## Asistencia")], earlier=earlier)) == ["link"]


def test_a_translation_may_be_mended_before_its_source():
    ahead = SOURCE, edited(TRANSLATION, ("/v1/", "/v2/"), ("30", "60"))
    assert kinds(since([("/v1/", "/v2/"), ("30", "60")], earlier=ahead)) == []
    assert kinds(since([("30 days", "60 weeks")], earlier=ahead)) == ["outdated"]


def test_older_differences_are_not_reported():
    stale = edited(TRANSLATION, ("30 días", "7 días"), ("2. Elige las carpetas\n", ""))
    assert kinds(since([("every night", "every week")], earlier=(SOURCE, stale))) == ["outdated"]


class Judge(Reader):
    """Finds two wordings equivalent if the second has `each`."""

    def equivalence(self, pairs, language):
        return [float("each" in new) for _, new in pairs]


def test_a_rewording_that_the_judge_finds_equivalent_is_possible():
    assert kinds(since([("every night", "each night")], reader=Judge())) == ["outdated?"]
    assert kinds(since([("every night", "every week")], reader=Judge())) == ["outdated"]
    assert kinds(since([("[guide](/v1", "[each](/v2")], reader=Judge())) == ["outdated"]


@pytest.mark.slow
def test_the_default_judge_tells_a_rewording_from_a_change(neural):
    edits = [("every night", "each night"), ("Write to", "Do not write to")]
    assert kinds(since(edits, reader=neural.comparer.reader)) == ["outdated?", "outdated"]
