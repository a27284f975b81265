"""The small pages in `fixtures/pages`, each with its right result. `es` is A and `en` is B."""

from pathlib import Path

import pytest

from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.files import FileComparer
from xentail.sync.findings import GROUPS
from xentail.sync.folders import Translation, list_files
from xentail.sync.meaning import Reader
from xentail.sync.report.layout import page_rows

PAGES = Path(__file__).parents[1] / "fixtures/pages"
CLEAN = [
    *("guide-clean", "anchor", "negation", "french", "japanese", "arrow", "includes", "import"),
    *("admonition-spacing", "short-footnote", "billions", "abbreviations", "asterisk"),
    *("jsx-text", "code-spacing", "prose-fence", "console-output", "button-label"),
]
# For each page, every sure finding: its kind, and how its texts in A and in B start.
EXACT = {
    "inline-flag": [("code", "tool deploy --force", "tool deploy --overwrite")],
    "inline-name": [("code", "config.yaml", "settings.toml")],
    "code-block": [("code", "pip install", "pipx install"), ("code-block", "", "```sh\ntool init")],
    "shortcode": [("code", '{{< tip text="registros"', '{{< tip text="backups"')],
    "liquid": [("code", "3", "5")],
    "link": [("link", "/v1/install", "/v2/setup")],
    "version": [
        ("version", "3.1", "3.10"),
        ("code", "2.4.1", "2.4.7"),
        ("version", "v1beta1", "v1"),
    ],
    "ticks": [("symbol", "✅", "❌")],
    "admonition": [("number", "30", "90")],
    "component": [("number", "5", "20")],
    "long-footnote": [("number", "200", "900")],
    "myst": [("number", "30", "90")],
    "inline-pre": [("number", "40", "60")],
    "angle": [("number", "50", "70")],
    "added-step": [("item", "", "Restart the editor")],
    "untranslated": [("untranslated", "Old copies are", "Old copies are")],
    "table4": [("row", "", "| Order 102 ")],
    "changelog25": [("section", "", "## Version 2.12")],
    "swapped": [
        ("number", "5", "10"),
        ("number", "10", "5"),
        ("number", "365", "30"),
        ("symbol", "✗", "✓"),
    ],
    "guide-cells": [
        ("item", "Una conexión estable", ""),
        ("code", "8080", "9090"),
        ("paragraph", "La instalación tarda", ""),
        ("number", "8", "9"),
        ("row", "| Empresa |", ""),
    ],
    "guide": [
        ("paragraph", "Los estudiantes", ""),
        ("moved", "## Seguridad", "## Security"),
        ("number", "30", "60"),
    ],
    "section": [("section", "## Seguridad", "")],
    "flag": [("code", "box -c", "box -x")],
    "dead-anchor": [("link", "#watering", "Jump to")],
    **{name: [("number", "9", "8")] for name in ("rule", "props")},
    **{
        name: [("link", "`la guía`_", "`the guide`_")]
        for name in ("anonymous-link", "wrapped-link")
    },
    **{
        f"swapped-{blocks}": [("number", "95", "35"), ("number", "35", "95")]
        for blocks in ("table", "list", "para")
    },
    **{name: [] for name in CLEAN},
}
THE_JUDGES = [("guide-cells", "words")]


def comparisons(reader):
    files = FileComparer(lambda: reader)
    pairs = list_files([Translation(PAGES / "es", PAGES / "en")]).pairs
    return {pair.a.stem: files.compare(pair)[0].comparison for pair in pairs}


@pytest.fixture(scope="module")
def exact():
    return comparisons(Reader())


@pytest.fixture(scope="module")
def read(neural):
    return comparisons(neural.comparer.reader)


@pytest.fixture(params=["exact", pytest.param("read", marks=pytest.mark.slow)])
def pages(request):
    return request.getfixturevalue(request.param)


def texts(comparison, finding):
    spans = zip(comparison.documents, finding.spans, strict=True)
    return [document.text[start:end] for document, (start, end) in spans]


def sure(comparison):
    return [(found.kind, *texts(comparison, found)) for found in comparison.findings if found.sure]


@pytest.mark.parametrize("name", EXACT)
def test_a_page_has_just_its_sure_findings_with_a_model_or_without(pages, name):
    found = [own for own in sure(pages[name]) if (name, own[0]) not in THE_JUDGES]
    assert [own[0] for own in found] == [own[0] for own in EXACT[name]], found
    for (_, a, b), (_, start_of_a, start_of_b) in zip(found, EXACT[name], strict=True):
        assert (a[: len(start_of_a) or None], b[: len(start_of_b) or None]) == (
            start_of_a,
            start_of_b,
        )
    assert not pages[name].warnings


@pytest.mark.parametrize(
    ("name", "kind", "before", "after"),
    [
        ("guide", "paragraph", "| Business | 2 TB | 20 euros |\n", "\nYou can change"),
        ("guide-cells", "paragraph", "9090\n```\n", "\n## First backup"),
        ("guide-cells", "row", "| 9 euros |\n", "\nStudents"),
        ("guide-cells", "item", "of memory.\n", "- A valid"),
        ("section", "section", "next invoice.\n\n", "## Restoring"),
    ],
)
def test_a_missing_block_is_placed_between_two_others(pages, name, kind, before, after):
    [missing] = [found for found in pages[name].only_in_a if found.kind == kind]
    english, at = pages[name].documents[1].text, missing.insert_at.offset
    assert english[:at].endswith(before)
    assert english[at:].startswith(after)


def test_a_moved_section_says_where_it_belongs(pages):
    [move] = pages["guide"].moved
    assert move.block == "section"
    assert pages["guide"].documents[1].text[move.belongs_at.offset :].startswith("## Restoring")


def test_a_cell_is_named_by_its_row_and_column(pages):
    assert [conflict.where for conflict in pages["swapped"].conflicts if conflict.sure] == [
        'row "Familiar", column "Usuarios"',
        'row "Familiar", column "Dispositivos"',
        'row "Empresa", column "Días"',
        'row "Soporte telefónico", column "Básico"',
    ]


def test_a_translated_anchor_is_no_finding(exact):
    assert len(exact["dead-anchor"].findings) == 1


@pytest.mark.slow
def test_prose_in_a_fence_is_read_as_prose(read):
    assert [own.kind for own in read["prose-fence-negation"].conflicts] == ["negation"]


@pytest.mark.parametrize("code", ["es", "de", "ru"])
def test_a_long_translation_has_nothing_missing_or_moved_with_no_model(shared, code):
    files = (shared / f"data/parallel/ntrex.{own}" for own in ("en", code))
    texts = ("\n\n".join(path.read_text("utf-8").splitlines()[:300]) for path in files)
    comparison = Comparer().compare(*(Document.parse(own, False) for own in texts), f"en-{code}")
    assert [own.kind for own in comparison.findings if own.group != "conflict"] == []


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("model", [None, pytest.param("neural", marks=pytest.mark.slow)])
def test_a_paragraph_deleted_from_a_moved_section_is_placed_in_it(shared, request, model, side):
    files = (shared / f"data/sites/fastapi/{code}/deployment/versions.md" for code in ("en", "es"))
    whole, spanish = (path.read_text("utf-8") for path in files)
    title, first, *others = spanish.split("\n## ")
    blocks = first.split("\n\n")
    lost = whole.split("\n## ")[1].split("\n\n")[2]
    damaged = "\n## ".join([title, *others, "\n\n".join(blocks[:2] + blocks[3:])])
    documents = [Document.parse(whole, language="en"), Document.parse(damaged, language="es")]
    comparer = request.getfixturevalue(model).comparer if model else Comparer()
    comparison = comparer.compare(*documents[:: 1 - 2 * side])
    [missing] = [own for own in comparison.only_in_a + comparison.only_in_b if own.sure]
    assert (missing.text, [move.block for move in comparison.moved]) == (lost, ["section"])
    assert damaged[: missing.insert_at.offset].endswith(f"{blocks[1]}\n")
    shown = [part.line for row in page_rows(comparison, []) for part in row.sides[side]]
    assert shown[shown.index(missing.line) - 1] == missing.line - 2


def test_an_embedded_image_is_no_prose():
    a = Document.parse(f"Llueve en Vigo.\n\n![](data:image/png;base64,{'QUJD' * 5000})")
    comparison = Comparer().compare(a, Document.parse("It is raining in Vigo.\n\n![](img.png)"))
    assert (len(a.sentences), sure(comparison), comparison.warnings) == (1, [], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "lines"),
    [("opposite", [1, 3, 5]), ("modal", [1]), ("ui-label", [1]), ("repeated-word", [1])],
)
def test_another_meaning_is_a_conflict_on_each_line(read, name, lines):
    assert [conflict.a.line for conflict in read[name].conflicts] == lines


@pytest.mark.slow
def test_a_second_negation_of_a_modal_is_a_conflict(read):
    assert read["modal-scope"].conflicts[0].a.line == 3


@pytest.mark.slow
def test_a_contradiction_is_not_two_missing_sentences(read):
    assert [found[0] for found in sure(read["refunds"])] == ["number", "negation", "paragraph"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "line"), [("front-matter", 2), ("shortcode", 1)])
def test_a_title_and_the_text_of_a_shortcode_are_compared(read, name, line):
    comparison = read[name]
    lines = {
        comparison.documents[found.side].position(found.span[0])[0] for found in comparison.findings
    }
    assert lines == {line}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "added"),
    [("clause", ["Windows", "deprecated"]), ("tab", ["reinicie"]), ("guide-cells", ["la fecha"])],
)
def test_added_words_are_surely_missing(read, name, added):
    missing = [a + b for kind, a, b in sure(read[name]) if kind in GROUPS["missing"]]
    assert all(any(words in text for text in missing) for words in added), missing


@pytest.mark.slow
def test_the_readmes_example_has_its_five_differences_and_no_other_finding(neural):
    examples = Path(__file__).parents[2] / "docs/examples"
    a, b = (Document.read(examples / f"library.{code}.md") for code in ("es", "en"))
    found = neural.comparer.compare(a, b).findings
    assert [(own.kind, (a, b)[own.side].position(own.span[0])[0], own.sure) for own in found] == [
        *(("number", 4, True), ("sentence", 5, True), ("words", 10, True)),
        *(("negation", 11, True), ("item", 11, True)),
    ]
