"""How `--since` reads git: renames, merges, submodules and shallow clones."""

import shutil
from pathlib import Path

import pytest

from xentail import XentailError

SOURCE, TRANSLATION = (
    Path(__file__).with_name(f"backups.{code}.md").read_text("utf-8") for code in ("en", "es")
)
WEEKLY = SOURCE.replace("every night", "every week")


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
def test_renamed_files_keep_their_history(outdated, git, commit, revision, is_committed):
    git("tag", "start")
    commit({"en/a.md": WEEKLY})
    for language in ("en", "es"):
        git("mv", f"{language}/a.md", f"{language}/año b.md")
    if is_committed:
        commit()
    assert len(outdated("en", "es", "--since", revision)) == 1


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("is_committed", [True, False])
def test_a_rename_that_git_does_not_see_keeps_the_history(outdated, commit, write, is_committed):
    commit({"en/a.md": WEEKLY})
    for language, text in (("en", WEEKLY), ("es", TRANSLATION)):
        Path(language, "a.md").unlink()
        write({f"{language}/b.md": text.replace("\n", " \n")})
    if is_committed:
        commit()
    assert len(outdated("en", "es", "--since", "auto")) == 1


def test_a_translation_older_than_its_source_is_held_against_the_first_version(outdated, commit):
    for files in ({"es/a.md": TRANSLATION}, {"en/a.md": SOURCE}, {"en/a.md": WEEKLY}):
        commit(files)
    assert len(outdated("en", "es", "--since", "auto")) == 1


def test_a_translation_in_a_submodule_is_no_newer_than_its_first_mention(
    outdated, git, commit, write, monkeypatch
):
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z")
    write({"es/a.md": TRANSLATION})
    for command in (["init"], ["add", "."], ["commit", "--message", "Edit"]):
        git("-C", "es", *command)
    commit({"en/a.md": SOURCE})
    commit({"en/a.md": WEEKLY})
    assert len(outdated("en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_file_that_git_does_not_know_is_compared_whole_and_says_so(sync):
    files = {"en/b.md": SOURCE, "es/b.md": TRANSLATION.replace("30", "7")}
    assert "number conflict" in sync("en/b.md", "es/b.md", "--since", "auto", files=files)
    assert "compared whole" in sync.errors


@pytest.mark.usefixtures("site")
def test_a_branch_is_compared_with_where_it_left_the_revision(outdated, git, commit):
    git("branch", "topic")
    commit({"en/a.md": WEEKLY})
    git("switch", "topic")
    assert outdated("en", "es", "--since", "main") == []


@pytest.mark.usefixtures("site")
def test_a_change_of_mode_or_of_line_ends_translates_nothing(outdated, git, commit):
    commit({"en/a.md": WEEKLY})
    git("update-index", "--chmod=+x", "es/a.md")
    git("commit", "--message", "Mode")
    commit({"es/a.md": TRANSLATION.replace("\n", "\r\n")})
    assert len(outdated("en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_translation_made_in_a_merge_is_dated_by_the_merge(outdated, git, commit):
    git("switch", "--create", "upstream")
    commit({"en/a.md": WEEKLY})
    git("switch", "main")
    commit({"other": "x"})
    git("merge", "--no-commit", "upstream")
    commit({"es/a.md": TRANSLATION.replace("noche", "semana")})
    assert outdated("en", "es", "--since", "auto") == []
    commit({"en/a.md": SOURCE.replace("every night", "every year")})
    assert len(outdated("en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_translation_made_on_a_branch_knew_only_that_branchs_source(outdated, git, commit):
    git("branch", "translator")
    commit({"en/a.md": WEEKLY, "es/a.md": TRANSLATION.replace("Escribe", "Pregunta")})
    git("switch", "translator")
    commit({"es/a.md": TRANSLATION.replace("guarda una", "almacena una")})
    git("switch", "main")
    git("merge", "--no-edit", "translator")
    assert len(outdated("en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_folders_that_were_moved_keep_their_history(outdated, git, commit):
    commit({"en/a.md": WEEKLY})
    Path("site").mkdir()
    git("mv", "en", "es", "site")
    commit({"site/es/a.md": TRANSLATION + "\n"})
    assert len(outdated("site/en", "site/es", "--since", "auto")) == 1


@pytest.mark.parametrize("revision", ["auto", "start"])
def test_a_source_in_a_submodule_was_what_its_superproject_named(
    outdated, git, commit, write, revision
):
    write({"up/en/a.md": SOURCE})
    git("init", "up")
    for text, files in ((SOURCE, {"es/a.md": TRANSLATION}), (WEEKLY, {})):
        write({"up/en/a.md": text})
        git("-C", "up", "add", ".")
        git("-C", "up", "commit", "--message", "Edit")
        commit(files)
    git("tag", "start", "HEAD~1")
    assert len(outdated("up/en", "es", "--since", revision)) == 1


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


def test_the_source_may_have_a_repository_of_its_own(outdated, git, write, monkeypatch):
    for folder, text, year in (
        ("en", SOURCE, 2020),
        ("es", TRANSLATION, 2021),
        ("en", WEEKLY, 2022),
    ):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{year}-01-01T00:00:00Z")
        write({f"{folder}/a.md": text})
        for command in (["init"], ["add", "."], ["commit", "--message", "Edit"]):
            git("-C", folder, *command)
    assert len(outdated("en", "es", "--since", "auto")) == 1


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


@pytest.mark.usefixtures("site")
def test_no_model_is_loaded_for_edits_that_need_none(run, write):
    source = SOURCE.replace("copy every", "*copy*\nevery").replace("--port 80", "--port 81")
    write({"en/a.md": source, "torch.py": "raise SystemExit('torch was imported')"})
    command = "python", "-m", "xentail", "sync", "en", "es", "--since", "HEAD"
    assert run(*command).stdout.endswith("1 outdated passage\n")


@pytest.fixture
def merged(site, git, commit):
    """The source is edited on one branch, and its translation on another."""

    def merged(source, translation):
        git("switch", "--create", "translator")
        commit({"es/a.md": TRANSLATION.replace(*translation)})
        commit({"es/a.md": TRANSLATION.replace(*translation).replace("Abre", "Despliega")})
        git("switch", "main")
        commit({"en/a.md": SOURCE.replace(*source)})
        git("merge", "--no-edit", "translator")

    return merged


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        (("30 days", "6 weeks"), ("30 días", "6 semanas")),
        (
            ("Read the [guide](/v1", "Skip the [guide](/v2"),
            ("Lee la [guía](/v1", "Omite la [guía](/v2"),
        ),
        (("team.", "team. Never call."), ("soporte.", "soporte. No llames nunca.")),
        (("## Help", "It costs nothing.\n\n## Help"), ("## Ayuda", "No cuesta nada.\n\n## Ayuda")),
        (
            (" You will receive an email when it is done.", ""),
            (" Recibirás un correo cuando termine.", ""),
        ),
    ],
)
def test_a_translation_may_follow_its_source_on_a_parallel_branch(
    merged, outdated, source, translation
):
    merged(source, translation)
    assert outdated("en", "es", "--since", "auto") == []


def test_a_parallel_translation_answers_no_later_edit(merged, commit, outdated):
    merged(("30 days", "6 weeks"), ("30 días", "6 semanas"))
    commit({"en/a.md": SOURCE.replace("30 days", "6 months")})
    assert len(outdated("en", "es", "--since", "auto")) == 1


def test_a_figure_alone_does_not_follow_a_parallel_rewording(merged, outdated):
    merged(("30 days", "6 weeks"), ("30 días", "6 días"))
    assert len(outdated("en", "es", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_a_translators_earlier_note_translates_no_new_sentence(commit, outdated):
    commit({"es/a.md": TRANSLATION.replace("soporte.", "soporte. Habla español.")})
    commit({"en/a.md": SOURCE.replace("team.", "team. Never call.")})
    assert outdated("en", "es", "--since", "auto") == ["Never call."]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("translation", "count"),
    [(("Recibirás", "No recibirás"), 0), (("un correo", "un correo electrónico"), 1)],
)
def test_the_model_tells_a_parallel_translation_from_a_polish(merged, outdated, translation, count):
    merged(("will receive", "will not receive"), translation)
    assert len(outdated("en", "es", "--since", "auto", model=())) == count


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("is_committed", [True, False])
@pytest.mark.parametrize("name", ["{}/b.md", "v2/{}/a.md"])
@pytest.mark.parametrize("title", ["", "Z"])
def test_a_copy_is_as_stale_as_its_original_was(commit, write, outdated, is_committed, name, title):
    commit({"en/a.md": WEEKLY})
    a, b = name.format("en"), name.format("es")
    (commit if is_committed else write)(
        {a: WEEKLY.replace("# ", f"# {title}", 1), b: TRANSLATION.replace("# ", f"# {title}", 1)}
    )
    if is_committed:
        commit({"es/a.md": TRANSLATION.replace("noche", "semana")})
    assert outdated(a, b, "--since", "auto") == ["The server saves a copy every week."]


@pytest.mark.usefixtures("site")
def test_a_regional_copy_of_a_translation_is_as_stale_as_it(commit, outdated):
    commit({"en/a.md": WEEKLY})
    commit({"es-MX/a.md": TRANSLATION.replace("Elige", "Escoge")})
    assert len(outdated("en", "es-MX", "--since", "auto")) == 1


@pytest.mark.usefixtures("site")
def test_later_edits_of_an_original_are_nothing_to_its_copy(sync, commit):
    commit({"v1/en/a.md": SOURCE, "v1/es/a.md": TRANSLATION})
    commit({"en/a.md": WEEKLY, "es/a.md": TRANSLATION.replace("30", "7")})
    assert sync("v1/en", "v1/es", "--since", "auto") == "No findings\n"


def test_copies_of_unrelated_pages_have_no_common_past(sync, commit):
    commit({"en/z.md": SOURCE, "es/a.md": TRANSLATION})
    commit({"en/b.md": WEEKLY, "es/b.md": TRANSLATION})
    assert sync("en/b.md", "es/b.md", "--since", "auto") == "No findings\n"


@pytest.mark.usefixtures("site")
def test_a_copied_source_is_new_to_a_revision(sync):
    assert "en/b.md:1:1: missing file" in sync(
        "en", "es", "--since", "HEAD", files={"en/b.md": SOURCE}
    )


@pytest.mark.usefixtures("site")
def test_a_checkout_with_the_line_ends_of_windows_gives_the_same(git, commit, outdated):
    wrapped = SOURCE.replace("kept for", "kept\nfor")
    commit({"en/a.md": wrapped.replace("are kept", "are never kept")})
    commit({"es/a.md": TRANSLATION.replace("Abre", "Despliega")})
    commit({"en/a.md": wrapped.replace("every night", "every week")})
    git("clone", "--config", "core.autocrlf=true", ".", "windows")
    assert b"\r\n" in Path("windows/en/a.md").read_bytes()
    for top in (".", "windows"):
        assert len(outdated(f"{top}/en", f"{top}/es", "--since", "auto")) == 1


@pytest.mark.parametrize("typed", ["AÑO.md", "an\u0303o.md"])
def test_a_file_keeps_its_history_under_another_spelling_of_its_name(commit, outdated, typed):
    commit({"en/año.md": SOURCE, "es/año.md": TRANSLATION})
    commit({"en/año.md": WEEKLY})
    for code in ("en", "es"):
        # A second name for one file, as macOS has for every file.
        if not Path(code, typed).exists():
            Path(code, typed).hardlink_to(Path(code, "año.md"))
    assert len(outdated(f"en/{typed}", f"es/{typed}", "--since", "HEAD~1")) == 1
