import json
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.comparison import Comparer

PLANT = "- The solar plant produces electricity for 90,000 homes.\n"


@pytest.fixture
def files(versions):
    """B lacks an item, and has another number."""
    spanish, english = versions
    return {"es.md": spanish, "en.md": english.replace(PLANT, "").replace("6.8", "7.8")}


def test_findings_are_printed_with_their_places_and_written_as_json(sync, files):
    assert sync("es.md", "en.md", "--json", "out.json", files=files).splitlines() == [
        'es.md:5:26: number conflict: "6,8" against "7.8" at en.md:5:28',
        'es.md:7:3: missing item: "La planta solar produce electricidad para 90.000 hogares." '
        "would go at en.md:7:1",
        "1 missing item, 1 number conflict",
    ]
    assert "with no model, wording was not compared" in sync.errors
    written = json.loads(Path("out.json").read_bytes())
    assert written == json.loads(sync("es.md", "en.md", "--json", "-"))
    [missing] = written["only_in_a"]
    assert files["es.md"][missing["start"] : missing["end"]] == missing["text"]
    assert 0.5 < missing["score"] <= 1
    assert (written["only_in_b"], len(written["conflicts"]), len(written["links"])) == ([], 1, 8)


@pytest.mark.parametrize(
    ("options", "status", "listed"),
    [
        (["--check"], 1, 2),
        (["--check", "--fail-on", "conflict"], 1, 1),
        (["--fail-on", "sentence,name"], 1, 1),
        (["--fail-on", "negation", "--fail-on", "moved"], 0, 0),
    ],
)
def test_check_fails_on_the_chosen_kinds(sync, files, options, status, listed):
    assert sync("es.md", "en.md", *options, status=status, files=files).count("es.md:") == listed


def test_folders_are_compared_file_by_file(sync, files, versions):
    tree = {"es/a.md": files["es.md"], "en/a.md": files["en.md"], "es/new.md": "Hola."}
    tree |= {"es/b.md": versions[0], "en/b.md": versions[1]}
    printed = sync("es", "en", "--check", "--json", "out.json", files=tree, status=1)
    assert "es/new.md:1:1: missing file" in printed
    assert "es/a.md:5:26: number conflict" in printed
    assert "b.md" not in printed
    written = json.loads(Path("out.json").read_bytes())["files"]
    assert [file["b"] for file in written] == ["en/a.md", "en/b.md", None]


def test_each_row_of_a_pair_file_gets_its_line_even_an_empty_one(sync, files):
    rows = [("x", "\n " + files["es.md"], files["en.md"]), ("y", "", "Hello.")]
    lines = [json.dumps({"id": id_, "t1": a, "t2": b, "label": "?"}) for id_, a, b in rows]
    sync(
        "--input",
        "p.jsonl",
        "--json",
        "out",
        "--scores",
        files={"p.jsonl": "\n".join(lines)},
        status=1,
    )
    first, second = map(json.loads, Path("out").read_text().splitlines())
    comparison = Comparer().compare(*map(Document.parse, rows[0][1:]))
    assert first == {"id": "x", **comparison.to_dict(scores=True)}
    assert (second["id"], second["error"]) == ("y", "T1 is empty")


@pytest.mark.parametrize(
    ("a", "b", "options", "languages"),
    [
        ("a.md", "b.md", [], ["es", "en"]),
        ("faq_gl.md", "faq_en.md", [], ["gl", "en"]),
        ("faq.gl.md", "faq.md", [], ["gl", "en"]),
        ("docs/es-MX/faq.md", "docs/en_gb/faq.md", [], ["es-MX", "en-GB"]),
        ("faq.gl.md", "faq.md", ["--languages", "es-AR,en"], ["es-AR", "en"]),
    ],
)
def test_languages_come_from_the_option_then_the_path_then_the_text(
    sync, versions, a, b, options, languages
):
    printed = sync(a, b, "--json", "-", *options, files={a: versions[0], b: versions[1]})
    assert json.loads(printed)["languages"] == languages


def test_a_text_in_another_language_than_the_one_named_is_warned_of(sync, files):
    sync("es.md", "en.md", "--languages", "de-en", files=files)
    assert "warning: A was read as de and seems not to be" in sync.errors


def test_a_page_that_is_wholly_untranslated_keeps_its_folders_language(sync, versions):
    tree = {"en/a.md": versions[1], "es/a.md": versions[1]}
    assert "es/a.md:3:1: untranslated" in sync("en", "es", "--check", files=tree, status=1)


def test_other_encodings_are_named_or_noted(sync):
    tree = {
        "en.txt": "It costs 5 €.\n\nDone.",
        "es.txt": "Cuesta 6 €, señor.\n\nYa está.".encode("cp1252"),
    }
    assert '"5" against "6"' in sync("en.txt", "es.txt", files=tree)
    assert "es.txt is not UTF-8, so it was read as cp1252" in sync.errors
    tree = {"en.txt": "", "ru.txt": "Привет, мир.".encode("koi8-r")}
    assert "Привет, мир." in sync("en.txt", "ru.txt", "--encoding", "koi8-r", files=tree)
    assert "not UTF-8" not in sync.errors


def test_a_catalogue_is_one_argument_and_no_other_file_is(sync, files):
    catalogue = 'msgid "Save %s"\nmsgstr "Guardar %d"\n\nmsgid "Quit"\nmsgstr ""\n'
    assert sync("es.po", "--check", files={"es.po": catalogue}, status=1).splitlines() == [
        'es.po:1:13: placeholder conflict: "%s" against "%d" at es.po:2:17',
        'es.po:5:8: untranslated: "Quit" has no translation',
        "1 placeholder conflict, 1 untranslated passage",
    ]
    with pytest.raises(XentailError, match="or one PO or XLIFF file"):
        sync("es.md", files=files)


def test_what_is_skipped_is_named(sync):
    page = "---\nweight: 3\n---\n\nHi.\n\n<script>go()</script>"
    report = sync(
        "en", "es", "--json", "-", files={"en/a.md": page, "es/a.md": "Hola.", "es/a.pdf": ""}
    )
    assert "skipped: .pdf file (1), front matter's weight (1), <script> (1)" in sync.errors
    assert json.loads(report)["skipped"] == [{"path": "es/a.pdf", "why": ".pdf file"}]
    assert json.loads(report)["files"][0]["skipped"][1] == {
        "side": "a",
        "what": "<script>",
        "line": 7,
    }


def test_text_cannot_steer_the_terminal(sync, files):
    hostile = {"es\x1b[2J.txt": "Borra \x1b[2J la [bold]pantalla\u202e ya.", "en.txt": ""}
    printed = sync(*hostile, files=hostile, env={"FORCE_COLOR": "1", "TERM": "xterm"})
    assert r"Borra \x1b[2J la [bold]pantalla\u202e ya." in printed
    assert "\x1b[2J" not in printed
    assert "\x1b[1;33mmissing sentence" in printed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--fail-on", "typo"], "unknown kind of finding 'typo'"),
        (["--json", "en.md"], "is an input"),
        (["--html", "x", "--json", "x"], "two outputs"),
        (["--html", "."], "it is a folder"),
        (["--baseline", "absent.json"], "--update-baseline writes one"),
        (["--baseline", "list.json"], "is no baseline"),
        (["--baseline", "newer.json"], "upgrade xentail"),
        (["--update-baseline"], "needs --baseline"),
        (["--update-baseline", "--baseline", "list.json"], "is no baseline"),
        (["--html", "list.json/page.html"], "can't be written"),
        (["--model", "folder"], "either --model or --no-model"),
        (["--scores"], "give --json FILE too"),
        (["--json", "-", "--format", "sarif"], "would both print"),
        (["--languages", "spanish"], "must be two codes"),
        (["--input", "list.json"], "give either"),
    ],
)
def test_unusable_options_are_refused_before_the_work(sync, files, options, cause, monkeypatch):
    monkeypatch.delattr(Comparer, "compare")
    others = {"list.json": "[]", "newer.json": '{"format": "sync-baseline", "version": 99}'}
    with pytest.raises(XentailError, match=cause):
        sync("es.md", "en.md", *options, files=files | others)
    assert Path("list.json").read_text() == "[]"


@pytest.mark.parametrize("output", ["xentail.toml", "es/a.md", "en/theme.html", "known.json"])
def test_no_output_replaces_the_settings_or_a_file_of_the_site(sync, output):
    files = {
        "xentail.toml": 'source = "en"\ntranslations = ["es"]\nbaseline = "known.json"',
        "known.json": '{"format": "sync-baseline", "version": 2, "accepted": []}',
        **dict.fromkeys(("en/a.md", "es/a.md", "en/theme.html"), "Vigo"),
    }
    with pytest.raises(XentailError, match="is an input"):
        sync("--json", output, files=files)
    assert Path(output).read_text() == files[output]
    for _ in range(2):
        sync("--html", "en/report.html", "--json", "en/report.json")


@pytest.mark.parametrize("folder", ["cr", "it", "ca", "id", "no", "io", "os", "to", "src/pl"])
def test_the_text_overrules_the_name_of_its_folder(sync, folder):
    english, spanish = (
        "The shop has twelve rooms for guests.",
        "La tienda tiene once habitaciones para huéspedes.",
    )
    files = {"en/a.md": english, f"{folder}/a.md": spanish}
    files[f"{folder}/a.po"] = f'msgid "{english}"\nmsgstr "{spanish}"\n'
    for paths in (("en/a.md", f"{folder}/a.md"), (f"{folder}/a.po",)):
        report = json.loads(sync(*paths, "--json", "-", files=files))
        assert (report["languages"], len(report["conflicts"])) == (["en", "es"], 1)


@pytest.mark.parametrize(
    ("folders", "texts", "languages"),
    [
        ("en it", ("We have twelve rooms.", "Tenemos once habitaciones."), "en es"),
        ("os cr", ("We have twelve rooms.", "Tenemos once habitaciones."), "en es"),
        ("en no", ("We have twelve rooms.", "部屋は十一あります。"), "en ja"),
        ("es en", ("We have twelve rooms.", "Tenemos once habitaciones."), "en es"),
        ("en it", ("# Help", "# Aiuto"), "en it"),
        (
            "docs es",
            ("We have twelve rooms for our guests.", "The shop has eleven rooms."),
            "en es",
        ),
    ],
)
def test_a_short_page_overrules_its_folder_unless_it_is_in_doubt_or_untranslated(
    sync, folders, texts, languages
):
    files = {f"{folder}/a.md": text for folder, text in zip(folders.split(), texts, strict=True)}
    assert json.loads(sync(*files, "--json", "-", files=files))["languages"] == languages.split()


@pytest.mark.parametrize(
    "options",
    [
        ["--html", "out"],
        ["--json", "out"],
        ["--baseline", "out", "--update-baseline"],
        ["--format", "github"],
    ],
)
def test_a_full_disk_leaves_an_output_as_it_was(sync, options):
    old = '{"format": "sync-baseline", "version": 3, "accepted": []}'
    files = {
        "en.json": json.dumps({f"key{n}": "Hello" for n in range(50)}),
        "es.json": "{}",
        "out": old,
    }
    sync("en.json", "es.json", files=files)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            sync("en.json", "es.json", *options, env={"GITHUB_STEP_SUMMARY": "out"})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


@pytest.mark.parametrize("endless", [False, True])
def test_an_overlong_document_is_refused_within_2_gb(tmp_path, endless):
    path = tmp_path / "big.txt"
    with path.open("wb") as file:
        file.truncate(3 << 30)
    with path.open("rb") as file, subprocess.Popen("cat", stdin=file, stdout=-1) as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "xentail", "sync", "/dev/stdin" if endless else path, path],
            stdin=pipe.stdout,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30)),
        )
    assert done.returncode == 2
    assert "over the limit of 2,000,000 characters" in done.stderr


@pytest.mark.slow
def test_a_coverage_model_needs_no_torch(run, coverage_model, files, tmp_path):
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "torch.py").write_text("raise ImportError('no torch')")
    command = ("xentail", "sync", "es.md", "en.md", "--check", "--model", coverage_model)
    done = run(*command, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)}, status=1)
    assert "1 missing item, 1 number conflict" in done.stdout


@pytest.mark.slow
def test_a_killed_run_leaves_no_file_and_the_next_resumes(run, write, versions, monkeypatch):
    write({"es/a.md": versions[0], "en/a.md": versions[1]})
    write({"es/b.md": "Llueve en Vigo.", "en/b.md": "It is raining in Vigo."})
    monkeypatch.setenv("XENTAIL_CACHE", str(Path.cwd() / "cache"))
    command = ("sync", "es", "en", "--json", "out.json")
    killed = """
import os, signal
from xentail.cli import main
from xentail.sync.files import FileComparer
compare = FileComparer.compare
def until_the_second(self, files):
    return compare(self, files) if files.name == "a.md" else os.kill(os.getpid(), signal.SIGKILL)
FileComparer.compare = until_the_second
main()
"""
    run(sys.executable, "-c", killed, *command, status=-signal.SIGKILL)
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "en", "es"]
    # What was done is done again without torch, and so from the cache alone.
    write({"stub/torch.py": "raise SystemExit('torch was imported')"})
    without_torch = "import sys; sys.path.insert(0, 'stub'); from xentail.cli import main; main()"
    run(sys.executable, "-c", without_torch, "sync", "es/a.md", "en/a.md")
    run("xentail", *command)
    assert len(json.loads(Path("out.json").read_bytes())["files"]) == 2
