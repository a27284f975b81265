"""`--since`: which edits make a translation outdated, and how git's history is read."""

import json
import shutil
from pathlib import Path

import pytest

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader

SOURCE = """\
# Backups { #backups }

The server saves a copy every night. You will receive an email when it is done.

Old copies are kept for 30 days. Read the [guide](/v1/guide) and run `tool prune`.

## Setting up

1. Open the panel
2. Choose the folders

```sh
# Start it
tool start --port 80
```

| Plan | Users | Devices |
| --- | --- | --- |
| Family | 5 | 10 |

## Help

Write to the support team.
"""
TRANSLATION = """\
# Copias { #backups }

El servidor guarda una copia cada noche. Recibirás un correo cuando termine.

Las copias antiguas se guardan 30 días. Lee la [guía](/v1/guide) y ejecuta `tool prune`.

## Puesta en marcha

1. Abre el panel
2. Elige las carpetas

```sh
# Arráncalo
tool start --port 80
```

| Plan | Usuarios | Dispositivos |
| --- | --- | --- |
| Familiar | 5 | 10 |

## Ayuda

Escribe al equipo de soporte.
"""
WEEKLY = SOURCE.replace("every night", "every week")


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


@pytest.mark.parametrize("edit", [("antiguas se", "antiguas\nse"), ("Lee la", "Consulta la")])
def test_another_edit_of_the_translation_answers_nothing(edit):
    assert kinds(since([("30 days", "60 days")], [edit])) == ["outdated"]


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


@pytest.fixture
def site(commit):
    commit({"en/a.md": SOURCE, "es/a.md": TRANSLATION, "en/never.md": "Never translated."})


def outdated(sync, *arguments, **options):
    report = json.loads(sync(*arguments, "--json", "-", **options))
    return [
        found["new"] for file in report.get("files", [report]) for found in file.get("outdated", [])
    ]


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("revision", ["auto", "HEAD~2"])
def test_committed_and_uncommitted_edits_are_found(sync, commit, revision):
    commit({"en/a.md": WEEKLY})
    commit()
    files = {"en/a.md": WEEKLY.replace("30", "60")}
    printed = sync("en/a.md", "es/a.md", "--since", revision, "--check", files=files, status=1)
    assert printed.splitlines()[0] == (
        'en/a.md:3:1: outdated: "The server saves a copy every night." is now "The server saves a '
        'copy every week.", but its translation at es/a.md:3:1 is unchanged'
    )
    assert printed.endswith("2 outdated passages\n")


@pytest.mark.usefixtures("site")
def test_auto_starts_from_each_translations_last_commit(sync, commit):
    commit({"en/b.md": SOURCE, "es/b.md": TRANSLATION})
    commit({"en/a.md": WEEKLY, "en/b.md": WEEKLY})
    commit({"es/b.md": TRANSLATION.replace("noche", "semana")})
    printed = sync("en", "es", "--since", "auto")
    assert [line.split(":")[0] for line in printed.splitlines()[:-1]] == ["en/a.md", "en/never.md"]


@pytest.mark.usefixtures("site")
def test_a_revision_reports_only_the_files_that_went_missing_since(sync, commit):
    sync("en", "es", "--since", "HEAD", "--check")
    assert "had no partner at HEAD either (1)" in sync.errors
    Path("es/a.md").unlink()
    printed = sync("en", "es", "--since", "HEAD", files={"en/new.md": "New."})
    assert [line.split(":")[0] for line in printed.splitlines()[:-1]] == ["en/a.md", "en/new.md"]


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("revision", ["auto", "start"])
@pytest.mark.parametrize("is_committed", [True, False])
def test_renamed_files_keep_their_history(sync, git, commit, revision, is_committed):
    git("tag", "start")
    commit({"en/a.md": WEEKLY})
    for language in ("en", "es"):
        git("mv", f"{language}/a.md", f"{language}/año b.md")
    if is_committed:
        commit()
    assert len(outdated(sync, "en", "es", "--since", revision)) == 1


@pytest.mark.usefixtures("site")
def test_a_file_that_git_does_not_know_is_compared_whole_and_says_so(sync):
    files = {"en/b.md": SOURCE, "es/b.md": TRANSLATION.replace("30", "7")}
    assert "number conflict" in sync("en/b.md", "es/b.md", "--since", "auto", files=files)
    assert "`git add` its old and new names" in sync.errors


@pytest.mark.usefixtures("site")
def test_a_branch_is_compared_with_where_it_left_the_revision(sync, git, commit):
    git("branch", "topic")
    commit({"en/a.md": WEEKLY})
    git("switch", "topic")
    assert outdated(sync, "en", "es", "--since", "main") == []


def test_the_source_may_have_a_repository_of_its_own(sync, git, write, monkeypatch):
    for folder, text, year in (
        ("en", SOURCE, 2020),
        ("es", TRANSLATION, 2021),
        ("en", WEEKLY, 2022),
    ):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{year}-01-01T00:00:00Z")
        write({f"{folder}/a.md": text})
        for command in (["init"], ["add", "."], ["commit", "--message", "Edit"]):
            git("-C", folder, *command)
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("revision", ["auto", "HEAD~1"])
def test_a_shallow_clone_is_told_what_to_do(sync, git, commit, revision):
    commit({"en/a.md": WEEKLY})
    git("clone", "--depth", "1", Path.cwd().as_uri(), "clone")
    with pytest.raises(XentailError, match="git fetch --unshallow"):
        sync("clone/en", "clone/es", "--since", revision)


@pytest.mark.usefixtures("site")
def test_an_unknown_revision_or_no_repository_is_refused(sync):
    for revision in ("v9", "--output=x"):
        with pytest.raises(XentailError, match="has no commit"):
            sync("en", "es", f"--since={revision}")
    shutil.rmtree(".git")
    with pytest.raises(XentailError, match="in no git repository"):
        sync("en", "es", "--since", "auto")


def test_a_catalogues_source_may_change(sync, commit):
    unit = '<xliff srcLang="en" trgLang="es"><unit id="a"><segment><source>{}</source>'
    unit += "<target>Guardar</target></segment></unit></xliff>"
    commit({"es.xlf": unit.format("Save")})
    files = {"es.xlf": unit.format("Save all")}
    assert outdated(sync, "es.xlf", "--since", "HEAD", files=files) == ["Save all"]


@pytest.mark.usefixtures("site")
def test_no_model_is_loaded_for_edits_that_need_none(run, write):
    source = edited(SOURCE, ("copy every", "*copy*\nevery"), ("--port 80", "--port 81"))
    write({"en/a.md": source, "torch.py": "raise SystemExit('torch was imported')"})
    command = "python", "-m", "xentail", "sync", "en", "es", "--since", "HEAD"
    assert run(*command).stdout.endswith("1 outdated passage\n")
