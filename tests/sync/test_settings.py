"""A project's settings, and comments that switch a check off."""

import re
from pathlib import Path

import pytest

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.exemptions import Exemptions
from xentail.sync.findings import Finding
from xentail.sync.meaning import Reader

EXAMPLE = Path(__file__).parents[2] / "docs/examples/xentail.toml"
SITE = {
    "docs/en/a.md": "It costs 8 euros.\n\nSee [this](/v2).",
    "docs/es/a.md": "Cuesta 9 euros.\n\nMira [esto](/v2).\n\n- Traducido por Ana.",
    "docs/de/a.md": "Es kostet 8 Euro.\n\nSiehe [hier](/v1).",
    "docs/en/release-notes.md": "New.",
    "docs/en/drafts/b.md": "Soon.",
}


def labels(printed):
    return re.findall(r": ([a-z ]+): .* at \S*?(\w+)/a.md", printed)


@pytest.mark.parametrize("name", ["xentail.toml", "pyproject.toml"])
def test_settings_name_the_translations_and_are_found_from_below(sync, write, monkeypatch, name):
    table = "[project]\nname = 'site'\n[tool.xentail]\n" * (name == "pyproject.toml")
    write(SITE | {name: table + EXAMPLE.read_text(encoding="utf-8")})
    for folder in (".", "docs/en"):
        monkeypatch.chdir(folder)
        printed = sync("--check", status=1)
        assert labels(printed) == [("number conflict", "es"), ("link conflict", "de")]
        assert printed.endswith("(not listed: 1 switched off)\n")
        assert "ignored by the settings (2)" in sync.errors


@pytest.mark.parametrize("translations", ['"docs/*"', '{ de = "docs/de", es = "docs/es" }'])
def test_what_fails_is_set_and_an_option_overrides_it(sync, translations):
    settings = f'source = "docs/en"\ntranslations = {translations}\nfail_on = "link"'
    files = SITE | {"other.toml": settings}
    assert labels(sync("--config", "other.toml", "--check", files=files, status=1)) == [
        ("link conflict", "de")
    ]
    sync("--config", "other.toml", "--fail-on", "date")


def test_one_baseline_serves_every_translation_apart(sync):
    settings = 'source = "en"\ntranslations = ["es", "de"]\nbaseline = "known.json"'
    files = {"xentail.toml": settings, "en/a.md": "Hi.", "es/a.md": "Hola.", "de/a.md": "Hallo."}
    sync("--update-baseline", files=files | {"en/b.md": "Bye.", "de/b.md": "Tschüss."})
    assert "1 accepted" in sync("--check")
    Path("de/b.md").unlink()
    assert "1 missing file (not listed: 1 accepted" in sync("--check", status=1)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("sorce = 'docs/en'", "xentail.toml: unknown key 'sorce'"),
        ("source = ", "xentail.toml: not valid TOML"),
        ("fail-on = ['typo']", "xentail.toml: unknown kind of finding 'typo'"),
        ("ignore-text = ['(']", "xentail.toml: ignore-text.0: .*regular expression"),
        ("glossary = ['']", "a term is empty"),
        ("[glossary]\na = 'b'", "give a list"),
        ("translations = { spanish = 'docs/es' }", "'spanish' is no language code"),
        ("source = 'docs/en'\ntranslations = 'site/*'", "nothing matches"),
        ("source = 'docs/en'", "`translations` in xentail.toml"),
    ],
)
def test_unusable_settings_are_refused(sync, settings, cause):
    with pytest.raises(XentailError, match=cause):
        sync(files=SITE | {"xentail.toml": settings})


class Suspicious(Reader):
    """Takes the second word of each first sentence for missing, and for a conflict."""

    def read(self, alignment, only):
        reading = super().read(alignment, only)
        spans = tuple([*re.finditer(r"\w+", own.text)][1].span() for own in alignment.documents)
        reading.conflicts = [Finding("name", spans, True)]
        reading.omissions = [Finding("words", (spans[0], (0, 0)), True)]
        return reading


@pytest.mark.parametrize(
    ("glossary", "kinds"),
    [
        ([("dashboards", "paneles")], []),
        ([("Dashboard*", "panel*", "Übersicht")], []),
        ([("dashboards",)], ["name"]),
        ([("dashboards", "cuadros")], ["name", "words"]),
        ([("dash", "pan")], ["name", "words"]),
    ],
)
def test_the_glossary_accepts_terms_for_each_other(glossary, kinds):
    documents = map(Document.parse, ("Open dashboards now.", "Abre paneles ya."))
    comparison = Comparer(Suspicious(), Exemptions(glossary)).compare(*documents, "en-es")
    assert sorted(found.kind for found in comparison.findings) == kinds


def test_a_term_of_the_glossary_may_stay_untranslated(findings):
    a, b = "Open it.\n\nmerge this pull request", "Ábrelo.\n\nmerge this pull request"
    assert len(findings(a, b)) == 1
    assert findings(a, b, exemptions=Exemptions([("merge this pull request",)])) == []


ENGLISH = "It costs 8 euros, [here](/v2).\n\n- Call 112\n\nIt takes 3 days.\n"


@pytest.mark.parametrize(
    ("spanish", "left"),
    [
        ("{one}\n\n{two}", ["number", "link", "item", "number"]),
        ("<!-- xentail: ignore -->\n{one}\n\n{two}", ["item", "number"]),
        (
            "{one} <!-- xentail: ignore link -- another site -->\n\n{two}",
            ["number", "item", "number"],
        ),
        ("{one}\n\n<!-- xentail: ignore missing -->\n\n{two}", ["number", "link", "number"]),
        ("<!-- xentail: off -->\n{one}\n<!-- xentail: on -->\n\n{two}", ["number"]),
        ("{one}\n\n{{/* xentail: off number */}}\n\n{two}", ["number", "link", "item"]),
        ("{one}\n\n{two}\n\n<!-- xentail: ignore-file conflict -->", ["item"]),
        (
            "```\n<!-- xentail: ignore-file -->\n```\n\n{one}\n\n{two}",
            ["number", "link", "item", "number", "code-block"],
        ),
    ],
)
def test_a_comment_switches_checks_off_in_place(findings, spanish, left):
    text = spanish.format(one="Cuesta 9 euros, [aquí](/v1).", two="Tarda 4 días.")
    assert [kind for kind, _, _ in findings(ENGLISH, text)] == left


@pytest.mark.parametrize(
    ("suffix", "comment"),
    [(".rst", ".. xentail: ignore\n\n"), (".html", "<!--xentail: ignore--><p>")],
)
def test_each_format_has_its_own_comments(findings, suffix, comment):
    assert len(findings("It costs 8.", "Cuesta 9.", suffix)) == 1
    assert findings(f"{comment}It costs 8.", "Cuesta 9.", suffix) == []


def test_a_translators_comment_switches_off_one_message(sync):
    entry = 'msgid "Save {} %s"\nmsgstr "Guardar %d"\n\n'
    catalogue = "# xentail: ignore\n" + entry.format("it") + entry.format("all")
    assert sync("es.po", files={"es.po": catalogue}).startswith("es.po:5:")


def test_a_mistyped_comment_is_warned_of():
    documents = Document.parse("<!-- xentail: skip -->\n\n# A"), Document.parse("# B")
    [warning] = Comparer().compare(*documents, "en-es").warnings
    assert warning.startswith("the comment at line 1 of A has no effect: 'skip'")


def test_hosts_may_stand_for_each_other(sync):
    files = {
        "en.md": "See [the guide](https://docs.example.org/start).",
        "es.md": "Mira [la guía](https://ayuda.example.net/start).",
    }
    sync("en.md", "es.md", "--check", files=files, status=1)
    aliases = 'link-aliases = [["https://docs.example.org/", "https://ayuda.example.net/"]]'
    sync("en.md", "es.md", "--check", files={"xentail.toml": aliases})
