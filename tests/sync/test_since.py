"""`--since`: which edits make a translation outdated, and how git's history is read."""

import json
import random
import shutil
from pathlib import Path

import pytest

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.changes import Version
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.screening import Screen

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


def test_a_translation_may_be_mended_before_its_source():
    ahead = SOURCE, edited(TRANSLATION, ("/v1/", "/v2/"), ("30", "60"))
    assert kinds(since([("/v1/", "/v2/"), ("30", "60")], earlier=ahead)) == []
    assert kinds(since([("30 days", "60 weeks")], earlier=ahead)) == ["outdated"]


def through(*commits):
    """`--since auto` after some commits, each given as its edits of the two versions."""
    now, older = (SOURCE, TRANSLATION), []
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
def test_auto_dates_each_translation_by_itself(sync, commit):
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
@pytest.mark.parametrize("is_committed", [True, False])
def test_a_rename_that_git_does_not_see_keeps_the_history(sync, commit, write, is_committed):
    commit({"en/a.md": WEEKLY})
    for language, text in (("en", WEEKLY), ("es", TRANSLATION)):
        Path(language, "a.md").unlink()
        write({f"{language}/b.md": text.replace("\n", " \n")})
    if is_committed:
        commit()
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


def test_a_translation_older_than_its_source_is_held_against_the_first_version(sync, commit):
    for files in ({"es/a.md": TRANSLATION}, {"en/a.md": SOURCE}, {"en/a.md": WEEKLY}):
        commit(files)
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


def test_a_translation_in_a_submodule_is_no_newer_than_its_first_mention(
    sync, git, commit, write, monkeypatch
):
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z")
    write({"es/a.md": TRANSLATION})
    for command in (["init"], ["add", "."], ["commit", "--message", "Edit"]):
        git("-C", "es", *command)
    commit({"en/a.md": SOURCE})
    commit({"en/a.md": WEEKLY})
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_file_that_git_does_not_know_is_compared_whole_and_says_so(sync):
    files = {"en/b.md": SOURCE, "es/b.md": TRANSLATION.replace("30", "7")}
    assert "number conflict" in sync("en/b.md", "es/b.md", "--since", "auto", files=files)
    assert "compared whole" in sync.errors


@pytest.mark.usefixtures("site")
def test_a_branch_is_compared_with_where_it_left_the_revision(sync, git, commit):
    git("branch", "topic")
    commit({"en/a.md": WEEKLY})
    git("switch", "topic")
    assert outdated(sync, "en", "es", "--since", "main") == []


@pytest.mark.usefixtures("site")
def test_a_change_of_mode_or_of_line_ends_translates_nothing(sync, git, commit):
    commit({"en/a.md": WEEKLY})
    git("update-index", "--chmod=+x", "es/a.md")
    git("commit", "--message", "Mode")
    commit({"es/a.md": TRANSLATION.replace("\n", "\r\n")})
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_translation_made_in_a_merge_is_dated_by_the_merge(sync, git, commit):
    git("switch", "--create", "upstream")
    commit({"en/a.md": WEEKLY})
    git("switch", "main")
    commit({"other": "x"})
    git("merge", "--no-commit", "upstream")
    commit({"es/a.md": TRANSLATION.replace("noche", "semana")})
    assert outdated(sync, "en", "es", "--since", "auto") == []
    commit({"en/a.md": SOURCE.replace("every night", "every year")})
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_translation_made_on_a_branch_knew_only_that_branchs_source(sync, git, commit):
    git("branch", "translator")
    commit({"en/a.md": WEEKLY, "es/a.md": TRANSLATION.replace("Escribe", "Pregunta")})
    git("switch", "translator")
    commit({"es/a.md": TRANSLATION.replace("guarda una", "almacena una")})
    git("switch", "main")
    git("merge", "--no-edit", "translator")
    assert len(outdated(sync, "en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_folders_that_were_moved_keep_their_history(sync, git, commit):
    commit({"en/a.md": WEEKLY})
    Path("site").mkdir()
    git("mv", "en", "es", "site")
    commit({"site/es/a.md": TRANSLATION + "\n"})
    assert len(outdated(sync, "site/en", "site/es", "--since", "auto")) == 1


@pytest.mark.parametrize("revision", ["auto", "start"])
def test_a_source_in_a_submodule_was_what_its_superproject_named(
    sync, git, commit, write, revision
):
    write({"up/en/a.md": SOURCE})
    git("init", "up")
    for text, files in ((SOURCE, {"es/a.md": TRANSLATION}), (WEEKLY, {})):
        write({"up/en/a.md": text})
        git("-C", "up", "add", ".")
        git("-C", "up", "commit", "--message", "Edit")
        commit(files)
    git("tag", "start", "HEAD~1")
    assert len(outdated(sync, "up/en", "es", "--since", revision)) == 1


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("revision", ["auto", "HEAD~1"])
def test_a_deleted_catalogue_is_missing_and_data_is_not(sync, git, commit, revision):
    commit({"en/ui.json": '{"a": "Hi"}', "es/ui.json": '{"a": "Hola"}', "en/data.json": "{}"})
    git("rm", "es/ui.json", "en/never.md")
    commit()
    printed = sync("en", "es", "--since", revision, "--check", status=1)
    assert [line.split(":")[0] for line in printed.splitlines()] == ["en/ui.json", "1 missing file"]


def test_a_deleted_po_file_is_missing_and_a_renamed_one_is_not(sync, git, commit):
    texts = {"es": "Hola", "de": "Guten Tag", "fr": "Bonjour tout le monde"}
    commit({f"po/{code}.po": f'msgid "Hi"\nmsgstr "{text}"\n' for code, text in texts.items()})
    git("rm", "po/es.po")
    git("mv", "po/de.po", "po/de_DE.po")
    printed = sync("po", "--since", "HEAD", "--check", status=1)
    assert printed == "po/es.po:1:1: missing file: es.po was deleted\n1 missing file\n"


@pytest.mark.usefixtures("site")
def test_a_shallow_clone_without_the_fork_is_refused(sync, git, commit):
    git("switch", "--create", "topic")
    commit()
    git("switch", "main")
    commit({"en/a.md": WEEKLY})
    git("clone", "--depth=1", "--no-single-branch", "--branch=topic", Path.cwd().as_uri(), "clone")
    with pytest.raises(XentailError, match="where this branch left origin/main"):
        sync("clone/en", "clone/es", "--since", "origin/main")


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
    commit()
    assert outdated(sync, "es.xlf", "--since", "auto") == ["Save all"]


def test_each_case_and_plural_form_of_a_message_may_be_outdated(sync, commit):
    source = {"a": "{n, plural, one {One day} other {# days}}", "b_one": "Kept", "b_other": "Both"}
    spanish = {"a": "{n, plural, one {Un día} other {# días}}", "b_one": "Dado", "b_other": "Ambos"}
    commit({"en.json": json.dumps(source), "es.json": json.dumps(spanish)})
    commit({"en.json": edited(json.dumps(source), ("One day", "One week"), ("Kept", "Lost"))})
    commit({"es.json": json.dumps(spanish, indent=2, sort_keys=True)})
    assert outdated(sync, "en.json", "es.json", "--since", "auto") == ["One week", "Lost"]


def test_a_renamed_key_keeps_its_history(sync, commit):
    commit({"en.json": '{"a": "Save", "b": "Open"}', "es.json": '{"a": "Guardar", "b": "Abrir"}'})
    commit({"en.json": '{"a": "Delete", "b": "Open"}'})
    commit({"en.json": '{"c": "Delete", "d": "Open"}', "es.json": '{"c": "Guardar", "d": "Abrir"}'})
    assert outdated(sync, "en.json", "es.json", "--since", "auto") == ["Delete"]


MESSAGES = {
    "en.json": '{"a": "Hi <1>{{name}}</1>", "b": "{n, plural, one {# day} other {# days}}"}',
    "cs.json": '{"a": "Ahoj <1>{{name}}</1>", "b": "{n, plural, one {# den} few {# dny} other '
    '{# dní}}"}',
}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("en.json", "name", "Name"),
        ("en.json", "1>", "2>"),
        ("cs.json", "name", "Name"),
        ("cs.json", "</1>", "<1>"),
        ("cs.json", "few {# dny}", ""),
        ("cs.json", "few", "málo"),
        ("cs.json", "dní}}", "dní}"),
    ],
)
def test_a_slip_that_prose_would_bear_breaks_a_message(sync, commit, name, old, new):
    commit(MESSAGES)
    files = {name: edited(MESSAGES[name], (old, new))}
    sync(*MESSAGES, "--since", "HEAD", "--check", files=files, status=1)


@pytest.mark.usefixtures("site")
def test_no_model_is_loaded_for_edits_that_need_none(run, write):
    source = edited(SOURCE, ("copy every", "*copy*\nevery"), ("--port 80", "--port 81"))
    write({"en/a.md": source, "torch.py": "raise SystemExit('torch was imported')"})
    command = "python", "-m", "xentail", "sync", "en", "es", "--since", "HEAD"
    assert run(*command).stdout.endswith("1 outdated passage\n")
