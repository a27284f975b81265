"""Messages by the rules of their formats: plural keys, ICU, XLIFF's tags, markup and roles."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import XentailError
from xentail.documents import Document
from xentail.documents.fragment import Fragment
from xentail.documents.messages import icu_arguments
from xentail.sync.checks.format_strings import PARSERS, InvalidFormatError
from xentail.sync.comparison import Comparer

CASES = Path(__file__).parents[1] / "fixtures/messages"
SOUND = [
    *("formats-valid.es.po", "ordinal.de.po", "backticks.fr.po", "zero-form.ar.po", "copy-of.xlf"),
    *("pipe-plural.xlf", "roles-good.es.po", "one-form/en.json one-form/zh.json"),
]
# Every finding, as its kind and the start of what is printed of it.
EXPECTED = dict.fromkeys(SOUND, ()) | {
    "formats-broken.es.po": [
        f'placeholder conflict: "{directive}"'
        for directive in ("%zu", "%c", "%g", "%r", "%s", "%.*s", "%(owner)s", "%s")
    ],
    "numbered.es.po": ['placeholder conflict: "%1" is not at'] * 4,
    "lacks-a-form.ru.po": ["missing entry: msgstr[2]"],
    "markup.es.po": ['markup conflict: "<b>" has no', 'placeholder conflict: "Guardando el'],
    "roles-broken.es.po": ['markup conflict: ":ref:`the appendix <limits>`" against'],
    "inline-12.xlf": [
        *("placeholder conflict: key g-lost", "number conflict: key override"),
        *("outdated: key new:", "outdated: key new2", "outdated: key review"),
    ],
    "inline-20.xlf": [
        *("placeholder conflict: key pc-lost", "placeholder conflict: key ec"),
        *("number conflict: key override", "outdated: key initial"),
    ],
    "needs-review.xlf": ["outdated: key 0"],
    "two-files.xlf": ['number conflict: key 1: "twelve" against "once"'],
    "i18next/en.json i18next/es.json": [
        f"missing entry: key {key}:"
        for key in ("item_one", "item_other", "reason_other", "step_two", "gender.other")
    ],
    "i18next/en.json i18next/ru.json": [
        "missing entry: key item_many",
        'placeholder conflict: key item_few: "{{count}}" against "{{cuont}}"',
        'placeholder conflict: key item_other: "{{total}}"',
    ],
    "icu/en.json icu/fr.json": [
        f"placeholder conflict: key {key}:"
        for key in ("branch_arg", "apostrophe", "select_keys", "other_key")
    ],
    "arb/app_en.arb arb/app_fr.arb": [
        *(f"placeholder conflict: key {key}:" for key in "afhb"),
        'untranslated: key c: "She left {place}"',
    ],
}


@pytest.mark.parametrize("names", EXPECTED)
def test_each_case_has_just_its_findings(sync, names):
    lines = sync(*(CASES / name for name in names.split())).splitlines()[:-1]
    assert len(lines) == len(EXPECTED[names])
    for line, start in zip(lines, EXPECTED[names], strict=True):
        assert line.partition(": ")[2].startswith(start)


def test_a_file_with_several_languages_is_one_object_of_the_json(sync):
    [conflict] = json.loads(sync(CASES / "two-files.xlf", "--json", "-"))["conflicts"]
    assert conflict["b"]["text"] == "once"


def test_a_template_may_have_fewer_forms_than_its_translation(sync):
    template = '#, c-format\nmsgid "One file"\nmsgid_plural "%d files"\n'
    files = {
        "app.pot": template + 'msgstr[0] ""\nmsgstr[1] ""\n',
        "ru.po": 'msgid ""\nmsgstr "Language: ru\\n"\n'
        + template
        + 'msgstr[0] "%d файл"\nmsgstr[1] "%d файла"\nmsgstr[2] "%s файлов"\n',
    }
    assert sync("app.pot", "ru.po", files=files).endswith("\n1 placeholder conflict\n")


def found(source, translation, language):
    sides = ({"k": own} if isinstance(own, str) else own for own in (source, translation))
    documents = [Document.parse(json.dumps(side), suffix=".json") for side in sides]
    comparison = Comparer().compare(*documents, f"en,{language}")
    return [own.kind + "?" * (not own.sure) for own in comparison.findings]


FILES = "{n, plural, one {One file} other {# files}}"
STATE = "{state, select, open {Open} closed {Closed} other {Unknown}}"
GENDER = "{who, select, female {She has} male {He has} other {They have}} " + FILES


@pytest.mark.parametrize(
    ("source", "translation", "language", "expected"),
    [
        (FILES, "{n} 个文件", "zh", []),
        (FILES, "{n, plural, =0 {Aucun fichier} =1 {Un fichier} other {{n} fichiers}}", "fr", []),
        (
            FILES,
            "{n, plural, one {# plik} few {# pliki} many {# plików} other {# pliku}}",
            "pl",
            [],
        ),
        (FILES, "{n, plural, one {# plik} few {# pliki} other {# plików}}", "pl", []),
        (FILES, "{n, plural, other {Liczba plików: #}}", "pl", []),
        (FILES, "{n, plural, one {# plik} few {# pliki} other {# pliki}}", "pl", ["entry"]),
        (FILES, "{n, plural, one {# soubor} other {# souborů}}", "cs", ["entry"]),
        (FILES, "{n, plural, one {# plik} few {pliki} other {# plików}}", "pl", ["placeholder"]),
        (FILES, "{n, plural, eins {Eine Datei} other {# Dateien}}", "de", ["placeholder"]),
        (FILES, "{n, Mehrzahl, one {Eine Datei} other {# Dateien}}", "de", ["placeholder"]),
        (FILES, "{zahl, plural, one {Eine Datei} other {# Dateien}}", "de", ["placeholder"]),
        (FILES, "{n, plural, one {Eine Datei} other {}}", "de", ["untranslated"]),
        (FILES, "Datei{n, plural, one {} other {en: #}}", "de", []),
        ("On {day, date, short}", "Am {day, Datum, short}", "de", ["placeholder"]),
        (STATE, "{state, select, open {Offen} other {Unbekannt}}", "de", ["entry"]),
        (GENDER, "{n, plural, one {Tiene un archivo} other {Tiene # archivos}}", "es", []),
        (
            "Hi, {name}. " + FILES,
            "Hola. {n, plural, one {Uno} other {# más}}",
            "es",
            ["placeholder"],
        ),
        ("Of {name}: " + FILES, "D''{name} : {n, plural, other {# fichiers}}", "fr", []),
        (
            f"{FILES} in {FILES.replace('n,', 'm,')} {{n, plural, one {{is}} other {{are}}}} here",
            "{n, plural, one {Hay uno} other {Hay #}} en {m, plural, one {uno} other {#}}",
            "es",
            [],
        ),
        ("Folder of {name}", "Dossier d'{name}", "fr", []),
        (
            "{n, plural, one {5 km} other {# km}}",
            "{n, plural, one {6 km} other {# km}}",
            "es",
            ["number"],
        ),
        ("one apple | {n} apples", "{n} яблоко | {n} яблока | {n} яблок", "ru", []),
        ("One item|%count% items", "Un artículo|%cuenta% artículos", "es", ["placeholder"]),
        ("%b %d, %Y", "%e. %B %Y", "de", []),
        ("{n, plural, other {{shown} files}}", "{n, plural, =1 {Uno} other {{shown}}}", "es", []),
        ("It is 5% full", "%5 dolu", "tr", []),
        ("{0} of {1}", "{1} 中的 {0}", "zh", []),
        ("Paid {{sum, currency}}", "Pagó {{ sum }}", "es", []),
        ("Read <0>the terms</0>", "Lee las condiciones", "es", ["markup"]),
        ("Read <link>this</link>", "Lee <enlace>esto</enlace>", "es", ["markup"]),
        ("Read <b><i>this</i></b>", "Lee <b><i>esto</b></i>", "es", ["markup"]),
        ("Read <b>this</b>", "Lee esto", "es", ["markup?"]),
        ("Read this", "Lee <b>esto</b>", "es", []),
        ("Call :func:`connect` now", "Llama ya a :func:`conectar`", "es", ["markup"]),
        ("Click :guilabel:`Save` now", "Pulsa ya :guilabel:`Guardar`", "es", []),
        ("See `the site <https://a.org>`_", "Mira `el sitio <https://a.org>`_", "es", []),
        (FILES, "{n, plural, one {Файл} few {# файла} other {# файлов}}", "ru", ["placeholder"]),
        ("{n} files", "{n, plural, one {# plik} few {# pliki} other {# plików}}", "pl", []),
        ("On {day, date}", "Am {day, number}", "de", ["placeholder"]),
        ("On {day, date}", "Am {day, time}", "de", []),
        (FILES, "{n, plural, offset:1 one {Eine Datei} other {# Dateien}}", "de", ["placeholder"]),
        ("Pay ${sum}", "Paga {sum} $", "es", []),
        ("{share}% done", "%{share} tamam", "tr", []),
        ("Hi, %{name}", "Hola, {name}", "es", ["placeholder"]),
        ("Hi, { name }", "Hola, { nombre }", "es", ["placeholder"]),
        ("%dx%d in %d s", "%d × %d en %ds", "es", []),
        ("%d%% of %d", "%%%d / %d", "tr", []),
        ("Open $t(app.name) now", "Abre ya $t(app.nombre)", "es", ["placeholder"]),
        ("Open @:app.name.", "Abre @:app.name ya", "es", []),
        ("Use |release| now", "Usa ya |lanzamiento|", "es", ["placeholder"]),
        ("Edit :file:`{name}.py`", "Edita :file:`{nombre}.py`", "es", []),
        ("Press :kbd:`Shift`", "Pulsa :kbd:`Mayús`", "es", ["markup?"]),
        ("Use ``None`` here", "Usa ``None` aquí", "es", ["markup"]),
        ("the end</a>.", "el final.", "es", ["markup"]),
        ({"k": {"defaultMessage": "Hi, {name}", "description": "Top"}}, "Hola, {name}", "es", []),
    ],
)
def test_a_message(source, translation, language, expected):
    assert found(source, translation, language) == expected


ITEMS = {"item_one": "One item", "item_other": "{{count}} items"}
NUMBERED = {"a": "{{count}} day", "a_plural": "{{count}} days"}
FRIEND = {"friend": "A friend of {{name}}"}


@pytest.mark.parametrize(
    ("source", "translation", "language", "expected"),
    [
        (ITEMS, {"item_other": "{{count}} 個"}, "ja", []),
        (ITEMS, {"item_one": "Un objet", "item_other": "{{count}} objets"}, "fr", []),
        (ITEMS, {"item_other": "{{count}} Dinge"}, "de", ["entry"]),
        (ITEMS, {"item_one": "Ein Ding", "item_other": "Dinge"}, "de", ["placeholder"]),
        (
            ITEMS,
            {"item_zero": "Nada", "item_one": "Um", "item_other": "{{count}} itens"},
            "pt-BR",
            [],
        ),
        (ITEMS, dict.fromkeys(("item_one", "item_other"), "{{count}} عنصر"), "ar", ["entry"] * 4),
        (
            {"a": "One", "a_plural": "{{count}}"},
            {f"a_{n}": "{{count}} шт" for n in range(3)},
            "ru",
            [],
        ),
        (
            {"at_ordinal_two": "{{count}}nd", "at_ordinal_other": "{{count}}th"},
            {"at_ordinal_other": "{{count}}."},
            "de",
            [],
        ),
        (FRIEND, {"friend": "Amigo de {{name}}", "friend_female": "Amiga de {{name}}"}, "es", []),
        (FRIEND, {"friend": "Amigo de {{name}}", "friend_female": "Amiga"}, "es", ["placeholder"]),
        (
            FRIEND,
            {"friend": "Amigo de {{name}}", "friend_formal": "Colega de {{name}}"},
            "es",
            ["entry?"],
        ),
        (FRIEND | {"friend_male": "His friend"}, {"friend": "{{name}} arkadaşı"}, "tr", ["entry?"]),
        (ITEMS | {"item": "Item"}, {"item": "项目", "item_other": "{{count}} 个"}, "zh", []),
        (FRIEND | {"friend_list": "Friends"}, {"friend": "{{name}} arkadaşı"}, "tr", ["entry"]),
        (NUMBERED, {"a_0": "Jeden", "a_1": "{{count}} dny", "a_2": "{{count}} dní"}, "cs", []),
        (NUMBERED, {"a_0": "{{count}} день", "a_1": "{{count}} дня"}, "ru", ["entry"]),
        (
            ITEMS,
            {"item_one": "Jedan", "item_few": "{{count}} dana", "item_other": "{{count}} dana"},
            "hr",
            ["placeholder"],
        ),
    ],
)
def test_plural_and_context_keys(source, translation, language, expected):
    assert found(source, translation, language) == expected


def test_an_arb_file_is_icu_by_its_suffix(findings):
    [conflict] = findings('{"k": "Of {name}"}', """{"k": "D'{name}"}""", ".arb", "en-fr")
    assert conflict[:2] == ("placeholder", "{name}")


BOLD = '<x id="START_B"/>{}<x id="CLOSE_B"/>'


@pytest.mark.parametrize(
    ("segments", "summary"),
    [
        ([('Hi <ph id="1"/>.', "Hola."), ("Bye.", 'Adiós <ph id="1"/>.')], "No findings"),
        ([('Hi <ph id="1"/>.', "Hola."), ("Bye.", "Adiós.")], "1 placeholder conflict"),
        ([('<sc id="1"/>Hi<ec id="1"/>', '<ec id="1"/>Hola<sc id="1"/>')], "1 markup conflict"),
        ([(BOLD.format("Hi") * 2, BOLD.format("Hola") + '<x id="START_B"/>')], "1 markup conflict"),
    ],
)
def test_inline_tags_close_in_order_anywhere_in_their_unit(sync, segments, summary):
    segment = "<segment><source>{}</source><target>{}</target></segment>"
    unit = "".join(segment.format(*texts) for texts in segments)
    files = {"es.xlf": f'<xliff srcLang="en" trgLang="es"><unit id="a">{unit}</unit></xliff>'}
    assert sync("es.xlf", files=files).splitlines()[-1] == summary


@pytest.mark.parametrize(("key", "status"), [("f[0]", 0), ("f|==|plural.one", 0), ("f[1]", 1)])
def test_an_exported_singular_may_say_its_count_in_words(sync, key, status):
    unit = f'<trans-unit id="{key}"><source>%d file</source><target>Un plan</target></trans-unit>'
    sync("es.xlf", "--check", files={"es.xlf": f"<xliff>{unit}</xliff>"}, status=status)


@pytest.mark.parametrize(
    ("source", "translation", "status"),
    [("On {day:%m/%d}", "El {day:%d.%m}", 0), ("Is {a!r}", "Es {a}", 0), ("{} {}", "{0} y {}", 1)],
)
def test_fields_that_msgfmt_does_not_know_are_read_as_by_python(sync, source, translation, status):
    files = {"es.po": f'#, python-brace-format\nmsgid "{source}"\nmsgstr "{translation}"\n'}
    sync("es.po", "--check", files=files, status=status)


@pytest.mark.parametrize(
    ("words", "cases", "limit"), [(9000, 500, "each case written out"), (0, 5000, "in one message")]
)
def test_a_message_with_too_many_cases_is_refused(words, cases, limit):
    listed = " ".join(f"c{number} {{x}}" for number in range(cases))
    text = f"{{a, select, {listed} other {{{'word ' * words}}}}}"
    with pytest.raises(XentailError, match=limit):
        found(text, text, "es")


ICU = st.lists(
    st.sampled_from(
        [
            *("{n}", "{ n, number, ::percent }", "{n, plural, offset:1 one {", "{g, select, a {"),
            *(
                "} other {",
                "}}",
                "#",
                "'",
                "''",
                "'{",
                "{",
                "}",
                " ",
                "año",
                "😀",
                "|",
                "<b>",
                "%s",
            ),
            *(
                "{n, plural, one {a} one {#} other {{g, select, other {#}}}}",
                "{n, plural, other {}}",
            ),
        ]
    ),
    max_size=8,
).map("".join)


@given(source=ICU, translation=ICU)
def test_any_icu_message_parses_with_true_offsets_or_is_refused(source, translation):
    try:
        arguments = icu_arguments(translation)
    except SyntaxError:
        assert found(FILES, translation, "ru") == ["placeholder"]
        return
    for argument in arguments:
        written = translation[argument.start : argument.end]
        assert written == "#" or (written[0], written[-1]) == ("{", "}")
        assert written == "#" or written[1:].lstrip().startswith(argument.name)
        for start, end in argument.cases.values():
            assert argument.start < start <= end < argument.end
            assert (translation[start - 1], translation[end]) == ("{", "}")
    assert "placeholder" not in found(*[{"k": translation, "icu": FILES}] * 2, "de")
    found({"k": source, "icu": FILES}, {"k": translation, "icu": FILES}, "ar")


@pytest.mark.parametrize("name", PARSERS)
@given(text=st.text("%%%{{}}sd1$*.(a)l:!ñ \n'", max_size=12))
def test_any_format_string_parses_with_true_offsets_or_is_refused(name, text):
    try:
        spans = [directive.span for directive in PARSERS[name](Fragment.of(text, 3))]
    except InvalidFormatError as error:
        spans = [error.span]
    assert all(start < end <= len(text) + 3 and text[start - 3] in "%{}$" for start, end in spans)
