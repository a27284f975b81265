"""The exact checks, and what structure alone shows."""

import json

import pytest

from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.exemptions import Exemptions


def kinds(found):
    return [kind for kind, _, _ in found]


@pytest.mark.parametrize(
    ("english", "spanish", "expected"),
    [
        ("Run `a --x` and `b`.", "Ejecuta `b` y `a --x`.", []),
        ("Set `retries` first.", "Ajusta retries antes.", []),
        ("Set `max_size` first.", "Ajusta `min_size` antes.", ["code"]),
        ("Use `--force` here.", "Usa `--overwrite` aquí.", ["code"]),
        ("Use `--force` here.", "Úsalo aquí.", ["code?"]),
        ('Call `say("hello")` now.', 'Llama a `say("hola")` ya.', ["code?"]),
        ("Open `<your name>.txt` now.", "Abre `<tu nombre>.txt` ya.", ["code?"]),
        ("Add two `Item`s now.", "Añade dos `Items` ya.", ["code?"]),
        ("Read `user` now.", "Lee `users` ya.", ["code"]),
        ("Open `currentMove` now.", "Abre `movimientoActual` ya.", ["code?"]),
        ("Write `<b>Hello, {name}</b>`.", "Escribe `<b>Hola, {name}</b>`.", ["code?"]),
        ("`tar -x {{path/to/file}}`", "`tar -x {{ruta/al/archivo}}`", ["code?"]),
        ("`tar xf {{path/to/file}}`", "`tar cf {{路径/到/文件}}`", ["code"]),
        ("Open `package.txt` now.", "Abre `paquete.txt` ya.", ["code?"]),
        ("Close each `Control` now.", "Cierra los `Controles` ya.", ["code?"]),
        ("Set its `content` now.", "Ajusta su `contenido` ya.", ["code?"]),
        ("Pass it `remote` now.", "Pásale `local` ya.", ["code"]),
        ("Write `<{x}>Good day</{x}>`.", "Escribe `<{x}>Hola a ti</{x}>`.", ["code?"]),
    ],
)
def test_inline_code(findings, english, spanish, expected):
    assert kinds(findings(english, spanish)) == expected


@pytest.mark.parametrize(
    ("syntax", "english", "spanish", "expected"),
    [
        ("python", 'x = 1  # one\n"""Help."""', 'x = 1  # uno\n"""Ayuda."""', []),
        ("js", "/* one */ f(1) // two", "/* uno */ f(1) // dos", []),
        ("", "# Install it\nmake install", "# Instálalo\nmake   install", []),
        ("sh", "$ make install", "make install", []),
        ("python", 'print("Hello there")', 'print("Hola a todos")', ["code?"]),
        ("console", "$ tool run\nAll done", "$ tool run\nTodo listo", ["code?"]),
        ("", "Copy 2 of 3 is done.", "Ya se hizo, de 3, la copia 2.", []),
        ("", "Copy 2 of 3 is done.", "Ya se hizo la copia 2 de 4.", ["number"]),
        ("text", "The copy is done.", "Copia hecha", ["code?"]),
        ("jsx", "<p>It's {a} of {b}</p>", "<p>De {b}, es{' '}{a}</p>", ["code?"]),
        ("js", "x = <>{on && <b>Go on</b>} Wait</>", "x = <>{on && <b>Sigue</b>} Ya</>", ["code?"]),
        ("js", "x = <b>Hi, {user.name}</b>", "x = <b>Hola, {user.id}</b>", ["code"]),
        ("js", "x = <b>Wait 5 days</b>", "x = <b>Espera 6 días</b>", ["code"]),
        ("js", "f('It is 1,500 m or 23m')", "f('Mide 1500 m o 23 m')", ["code?"]),
        ("js", "f('Really, ' + name + '?')", "f('¿' + 'Seguro, ' + name + '?')", ["code?"]),
        ("js", "f('Sum: ', a + b)", "f('Suma: ', a - b)", ["code"]),
        ("js", "f('Hi, ' + name)", "f('Hola, ' + id)", ["code"]),
        ("html", "<ul><li>One<li>Two</ul>", "<ul><li>Uno<li>Dos</ul>", ["code?"]),
        ("html", "<script>go()</script>", "<script>stop()</script>", ["code"]),
        ("java", "List<String> a = of(b);", "List<String> a = copy(b);", ["code"]),
        ("python", 'get("/v2/items")', 'get("/v1/items")', ["code"]),
        ("python", 'url = "a#b"', 'url = "a#b"; run()', ["code"]),
        ("yaml", "port: 80", "port: 8080", ["code"]),
        ("console", "$ tool run --fast", "$ tool run", ["code"]),
        ("python", "if a:\n    b()\nc()", "if a:\n    b()\n    c()", ["code?"]),
    ],
)
def test_code_blocks_are_compared_less_their_comments(findings, syntax, english, spanish, expected):
    a, b = (f"```{syntax}\n{code}\n```\n" for code in (english, spanish))
    assert kinds(findings(a, b)) == expected


@pytest.mark.parametrize(
    ("english", "spanish", "expected"),
    [
        ("/en/setup/", "/es/setup", []),
        ("https://example.org/setup", "https://example.org/es-MX/setup", []),
        ("faq.md", "faq.es.md", []),
        ("https://example.org/a?hl=en", "https://example.org/a?hl=es", []),
        ("setup.md#first-steps", "setup.md#primeros-pasos", ["link?"]),
        ("https://en.wikipedia.org/wiki/Bridge", "https://es.wikipedia.org/wiki/Puente", ["link?"]),
        ("https://v2.example.org/a", "https://es.example.net/a", ["link?"]),
        ("https://example.org/v2/a", "https://es.example.org/v1/a", ["link"]),
        ("/docs/setup", "/docs/install", ["link"]),
        ("/v2/setup", "/es/v1/setup", ["link"]),
        ("https://example.org/a", "https://example.com/a", ["link"]),
    ],
)
def test_links_are_compared_less_their_language(findings, english, spanish, expected):
    assert kinds(findings(f"See [this]({english}).", f"Mira [esto]({spanish}).")) == expected


@pytest.mark.parametrize(
    ("heading", "anchor", "expected"),
    [
        ("¿Qué más?", "#qu%C3%A9-m%C3%A1s", []),
        ("¿Qué más?", "#que-mas", []),
        ("¿Qué más? {/*what-else*/}", "#what-else", []),
        ('<a id="what-else"></a>¿Qué más?', "#what-else", []),
        ("¿Qué más?", "#what-else", ["link"]),
        ("¿Qué más? { #what-else }", "#que-mas", ["link"]),
    ],
)
def test_an_anchor_must_lead_to_a_place_in_its_own_page(findings, heading, anchor, expected):
    a, b = "See [this](#what-else).\n\n## What else?", f"Mira [esto]({anchor}).\n\n## {heading}"
    assert kinds(findings(a, b)) == expected


@pytest.mark.parametrize(("page", "expected"), [("Set/add", []), ("Set/has", ["link"])])
def test_hosts_and_paths_may_stand_for_each_other(findings, page, expected):
    aliases = Exemptions(link_aliases=[("mdn:js/", "https://example.org/docs/Objects")])
    a, b = (
        "See [this](mdn:js/Set/add).",
        f"Mira [esto](https://example.org/es/docs/Objects/{page}).",
    )
    assert kinds(findings(a, b)) == ["link"]
    assert kinds(findings(a, b, exemptions=aliases)) == expected


@pytest.mark.parametrize(
    "export",
    [
        "export const meta = {\n  a: 1,\n\n  b: 2,\n};",
        "export async function Chart() {\n  const a = 1;\n\n  return a;\n\n}",
        "export { Chart } from './chart';",
    ],
)
def test_an_export_that_one_side_has_is_no_finding(findings, export):
    assert findings(f"# Guide\n\n{export}\n\nIt is 3.", "# Guía\n\nEs 3.", ".mdx") == []


@pytest.mark.parametrize("rows", [(0, 2, 1, 3), (0, 2, 3, 1), (3, 1, 2, 0)])
def test_figures_that_changed_rows_are_conflicts_and_no_move(findings, rows):
    prices, names = (120, 35, 80, 250), ("Men", "Kids", "Pupils", "Pairs")
    a = "".join(f"- {name} pay {price} euros.\n" for name, price in zip(names, prices, strict=True))
    b = "".join(f"- Otros pagan {prices[row]} euros.\n" for row in rows)
    assert kinds(findings(a, b)) == ["number"] * sum(at != row for at, row in enumerate(rows))


def test_a_link_that_only_stands_in_another_passage_is_not_sure(findings):
    a, b = "It [saves](/a) 3 copies.\n\nCall 112.", "Guarda 3 copias.\n\nLlama al [112](/a)."
    assert kinds(findings(a, b)) == ["link?"] * 2


def test_a_link_may_be_defined_elsewhere_or_be_absent(findings):
    assert kinds(findings("See [this][a].\n\n[a]: /v2", "Mira [esto][b].\n\n[b]: /v1")) == ["link"]
    assert findings("See [this](/a).", "Mira esto.") == [("link", "/a", "Mira esto.")]


@pytest.mark.parametrize(
    ("english", "spanish", "expected"),
    [
        ("%s has %d files", "%2$d archivos tiene %1$s", []),
        ("Hello {name}, {name}", "Hola, {name}", []),
        ("It is 50% full", "Está al 50% de carga", []),
        ("{n, plural, one {# file} other {# files}}", "{n, plural, other {# archivos}}", []),
        ("%s has %d files", "%d archivos tiene %s", ["placeholder"]),
        ("Hello {name}", "Hola {nombre}", ["placeholder"]),
        ("Hello {{user}}", "Hola", ["placeholder"]),
        ("Hello %(user)s", "Hola %(user)d", ["placeholder"]),
    ],
)
def test_placeholders(findings, english, spanish, expected):
    a, b = (json.dumps({"key": text}) for text in (english, spanish))
    assert kinds(findings(a, b, ".json")) == expected


@pytest.mark.parametrize(
    ("english", "spanish", "expected"),
    [
        ("It needs Node 18.2.0.", "Necesita Node 18.2.1.", ["version"]),
        ("Since version 2.10.", "Desde la versión 2.1.", ["version"]),
        ("It weighs 3.10 kilos.", "Pesa 3,1 kilos.", []),
        ("Get v2.0.1 now.", "Baja ya la 2.0.1.", []),
    ],
)
def test_versions_are_not_decimals(findings, english, spanish, expected):
    assert kinds(findings(english, spanish)) == expected


@pytest.mark.parametrize(
    ("english", "spanish", "expected"),
    [("✔️", "✓", []), ("—", "-", []), ("✓", "", ["symbol"]), ("✓", "Sí", ["symbol?"])],
)
def test_symbols_in_cells(findings, english, spanish, expected):
    a, b = (
        f"| Plan | Free |\n|-|-|\n| A | {english} |",
        f"| Plan | Gratis |\n|-|-|\n| A | {spanish} |",
    )
    assert kinds(findings(a, b)) == expected


@pytest.mark.parametrize(
    ("kept", "expected"),
    [
        ("The copies are removed when the disk is full.", ["untranslated"]),
        ("Amazon Web Services", []),
        ("`make install` `make test all of it`", []),
    ],
)
def test_a_sentence_left_in_the_source_language(findings, kept, expected):
    a, b = f"The server saves a copy every night. {kept}", f"El servidor copia cada noche. {kept}"
    assert kinds(findings(a, b)) == expected
    assert findings(a, a, languages="en-en") == []


def test_a_shortcode_that_stands_for_content_is_compared_as_code(findings):
    a, b = (
        f'{{{{< state since="v1.{n}" >}}}}\n\n{{{{< tab name="{n}" >}}}}\nA\n{{{{< /tab >}}}}'
        for n in (25, 20)
    )
    assert kinds(findings(a, b)) == ["code"]


@pytest.mark.parametrize(
    ("spanish", "expected"),
    [('id=pod hint="Un grupo"', []), ("", []), ('id="node" hint="Un grupo"', ["code"])],
)
def test_a_shortcodes_identifiers_are_compared_and_not_its_wording(findings, spanish, expected):
    a = 'Start {{< term text="Groups" id="pod" hint="A group" >}} now.'
    assert kinds(findings(a, f'Inicia {{{{< term text="Grupos" {spanish} >}}}} ya.')) == expected


def test_a_missing_column_is_one_finding(findings):
    a = "| Plan | Users | Days |\n|-|-|-|\n| Basic | 1 | 30 |\n| Family | 5 | 90 |\n"
    b = "| Plan | Días |\n|-|-|\n| Básico | 30 |\n| Familiar | 90 |\n"
    assert findings(a, b) == [("column", "Users", "")]


@pytest.mark.parametrize(
    ("block", "kind"),
    [
        ("| Plan | Days |\n|-|-|\n| Basic | 30 |", "table"),
        ("- Open it\n- Close it", "list"),
        ("!!! note\n\n    Mind the gap. It is wide.\n\n    Really.", "paragraph"),
        ("{* example.py *}", "code-block"),
    ],
)
def test_a_missing_block_is_one_finding_whatever_it_holds(findings, block, kind):
    a = f"# Guide\n\nIt saves 3 copies.\n\n{block}\n\n## Help\n\nCall 112.\n"
    b = "# Guía\n\nGuarda 3 copias.\n\n## Ayuda\n\nLlama al 112.\n"
    assert findings(a, b) == [(kind, block, "")]


def test_paragraphs_may_be_joined_and_a_box_may_gain_a_title(findings):
    a = "It saves 3 copies each night.\n\nIt keeps them for 30 days.\n\n/// tip\n\nCall 112.\n\n///"
    b = "Guarda 3 copias cada noche. Las conserva 30 días.\n\n/// tip | Ojo\n\nLlama al 112.\n\n///"
    assert findings(a, b) == []


def test_a_row_deleted_from_a_long_table_shifts_nothing(findings):
    a, b = (
        [f"| {name} {number} | {verb} {number % 7} kilos |\n" for number in range(100, 160)]
        for name, verb in (("Order", "It weighs"), ("Pedido", "Pesa"))
    )
    del b[9]
    assert findings("| A | B |\n|-|-|\n" + "".join(a), "| A | B |\n|-|-|\n" + "".join(b)) == [
        ("row", a[9].strip(), "")
    ]


def test_locale_files_pair_by_key_in_any_order():
    english = {"menu": {"open": "Open 3 files", "close": "Close"}, "new": "New", "empty": "Empty"}
    spanish = {"empty": "", "old": "Viejo", "menu": {"close": "Cerrar", "open": "Abrir 4 archivos"}}
    spanish["files_many"] = "Muchos"
    documents = [Document.parse(json.dumps(side), suffix=".json") for side in (english, spanish)]
    comparison = Comparer().compare(*documents, "en-es")
    assert [(found.kind, found.where, found.sure) for found in comparison.findings] == [
        ("number", "key menu.open", True),
        ("entry", "key new", True),
        ("untranslated", "key empty", True),
        ("entry", "key old", True),
        ("entry", "key files_many", True),
    ]


def test_scores_cover_every_word_and_are_highest_in_what_differs():
    a, b = (
        "# Guía\n\nGuarda **3** copias.\n\n- Uno\n- Falta 77",
        "# Guide\n\nIt saves 4 copies.\n\n- One",
    )
    comparison = Comparer().compare(Document.parse(a), Document.parse(b), "es-en")
    assert [(a[start:end], score > 0.5) for start, end, score in comparison.scores_a] == [
        *(("Guía", False), ("Guarda", False), ("3", True), ("copias", False)),
        *(("Uno", False), ("Falta", True), ("77", True)),
    ]


def test_rows_that_each_language_sorts_its_own_way_have_only_moved(findings):
    rows = [
        ("Germany", "Alemania", "DE", 49),
        ("Norway", "Noruega", "NO", 47),
        ("Spain", "España", "ES", 34),
        ("Sweden", "Suecia", "SE", 46),
        ("Egypt", "Egipto", "EG", 20),
        ("Korea", "Corea", "KR", 82),
    ]
    a, b = (
        "| A | B | C |\n|-|-|-|\n"
        + "".join(sorted(f"| {row[side]} | `{row[2]}` | {row[3]} |\n" for row in rows))
        for side in (0, 1)
    )
    assert set(kinds(findings(a, b))) == {"moved"}


def test_a_last_row_is_not_taken_for_the_header_of_the_next_table(findings):
    a = "| Plan | Days |\n|-|-|\n| Basic | 30 |\n| Pro | 90 |\n\n"
    a += "| Feature name | Basic |\n|-|-|\n| Help | ✓ |"
    b = "| План | Дни |\n|-|-|\n| Базовый | 30 |\n\n| Что | План |\n|-|-|\n| Помощь | ✓ |"
    assert findings(a, b, languages="en-ru") == [("row", "| Pro | 90 |", "")]
