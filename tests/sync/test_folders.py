import os
from pathlib import Path

import pytest

from xentail import XentailError
from xentail.sync.folders import Translation, list_files


@pytest.fixture
def paired(write):
    def paired(names, a, b, languages=(None, None)):
        write(dict.fromkeys(names.split(), ""))
        pairs = list_files([Translation(Path(a), Path(b), languages)]).pairs
        return [tuple(path and path.as_posix() for path in pair.paths) for pair in pairs]

    return paired


def test_files_pair_by_path_with_or_without_a_language_code(paired):
    names = "es/a.md en/a.md es/sub/b.es.txt en/sub/b.en.txt es/c_es.md en/c.md es/new.md"
    assert paired(f"{names} es/logo.png en/.git/x.md", "es", "en") == [
        ("es/a.md", "en/a.md"),
        ("es/c_es.md", "en/c.md"),
        ("es/new.md", None),
        ("es/sub/b.es.txt", "en/sub/b.en.txt"),
    ]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("faq.md", "faq.pt-BR.md"),
        ("faq.de.rst", "faq.zh-Hant.rst"),
        ("how-to.md", "how-to.ja.md"),
        ("how-to.md", "how-to-ja.md"),
        ("en.json", "pt_BR.json"),
        ("messages.pot", "messages.po"),
    ],
)
def test_any_language_code_is_no_part_of_a_name(paired, a, b):
    assert paired(f"a/{a} b/{b}", "a", "b") == [(f"a/{a}", f"b/{b}")]


def test_pages_named_like_languages_are_not_paired(paired):
    assert paired("a/id.md b/os.md", "a", "b") == [("a/id.md", None), (None, "b/os.md")]


def test_translations_inside_the_original_folder_are_no_part_of_it(paired):
    names = "docs/a.md docs/es/a.md docs/de/a.md"
    assert paired(names, "docs", "docs/es") == [("docs/a.md", "docs/es/a.md")]
    assert paired(names, "docs/es", "docs") == [("docs/es/a.md", "docs/a.md")]


def test_one_folder_may_hold_every_language(paired):
    names = "d/a.md d/a.de.md d/a.fr.md d/how-to.md d/b.fr.md"
    assert paired(names, "d", "d", ("en", "de")) == [("d/a.md", "d/a.de.md"), ("d/how-to.md", None)]
    assert paired("l/es/m.po l/m.pot l/notes.md", "l", "l") == [("l/es/m.po", "l/es/m.po")]


def test_a_sites_data_files_are_not_missing_from_its_translation(paired):
    assert paired("en/a.md es/a.md en/package.json", "en", "es") == [("en/a.md", "es/a.md")]
    assert paired("a/x.json b/x.json a/y.json", "a", "b")[1] == ("a/y.json", None)


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ("es", "en/a.png", "not one of each"),
        ("es", "es", "the same folder"),
        ("es", "fr", "no such file"),
        ("es", "en", "neither"),
    ],
)
def test_paths_that_make_no_pairs_are_refused(paired, a, b, cause):
    with pytest.raises(XentailError, match=cause):
        paired("es/a.png en/a.png", a, b)


def test_a_linked_folder_is_followed_but_not_round_a_loop(sync, write):
    write({"en/sub/a.md": "It costs 8 euros.", "elsewhere/a.md": "Cuesta 9 euros.", "es/b.png": ""})
    Path("es/sub").symlink_to("../elsewhere")
    Path("en/sub/loop").symlink_to("..")
    assert 'against "9" at es/sub/a.md:1:8' in sync("en", "es", "--check", status=1)
    assert "link to a folder above it (1)" in sync.errors


@pytest.mark.parametrize("fault", ["binary", "broken link", "pipe", "folder"])
@pytest.mark.parametrize("check", [[], ["--check"]])
def test_what_cannot_be_read_is_named_and_the_rest_is_done(sync, write, monkeypatch, fault, check):
    write({"en/a.md": "It costs 8 euros.", "es/a.md": "Cuesta 8 euros.", "en/sub/b.md": "Hello."})
    Path("es/sub").mkdir()
    if fault == "binary":
        write({"es/sub/b.md": b"%PDF-1.7"})
    elif fault == "broken link":
        Path("es/sub/b.md").symlink_to("nowhere.md")
    elif fault == "pipe":
        os.mkfifo("es/sub/b.md")
    else:
        # Permissions don't stop the user that CI runs as.
        listed = os.listdir

        def refusing(folder):
            if Path(folder) == Path("es/sub"):
                raise PermissionError(13, "Permission denied")
            return listed(folder)

        monkeypatch.setattr(os, "listdir", refusing)
    printed = sync("en", "es", "--html", "out.html", *check, status=1)
    assert printed == "No findings; 1 file or folder not read\n"
    assert "error: es/sub" in sync.errors
    assert "Not read: es/sub" in Path("out.html").read_text()
    assert "Cuesta 8 euros." in Path("out.html").read_text()


def test_a_name_with_decomposed_accents_is_the_same_name(paired, sync):
    assert paired("a/an\u0303o/sí.md b/año/si\u0301.md", "a", "b") == [
        ("a/an\u0303o/sí.md", "b/año/si\u0301.md")
    ]
    sync("a", "b", files={"xentail.toml": 'ignore = "año"', "a/x.md": "1", "b/x.md": "1"})
    assert "ignored by the settings (2)" in sync.errors
