"""With no model, lists that each language sorts by its own alphabet."""

import random

import pytest

NAMES = {
    "en": "Austria China Egypt Germany Greece Hungary Netherlands Spain Switzerland USA",
    "de": "Österreich China Ägypten Deutschland Griechenland Ungarn Holland Spanien Schweiz USA",
    "sv": "Österrike Kina Egypten Tyskland Grekland Ungern Nederländerna Spanien Schweiz USA",
    "ru": "Австрия Китай Египет Германия Греция Венгрия Нидерланды Испания Швейцария США",
    "zh": "奥地利 中国 埃及 德国 希腊 匈牙利 荷兰 西班牙 瑞士 美国",
    "ja": "墺太利 中国 埃及 独逸 希臘 洪牙利 和蘭 西班牙 瑞西 米国",
}
ORDERS = {
    "en": range(10),
    "de": (2, 1, 3, 4, 6, 0, 8, 7, 5, 9),
    "sv": (2, 4, 1, 6, 8, 7, 3, 5, 9, 0),
    "ru": (0, 5, 3, 4, 2, 7, 1, 6, 9, 8),
    "zh": (2, 0, 3, 6, 9, 8, 7, 4, 5, 1),
    "ja": (2, 0, 6, 4, 8, 7, 1, 3, 5, 9),
}
LAYOUTS = {
    "table": ("| ? | ! |\n|-|-|\n", "| {} | {} |\n", ".md"),
    "list": ("", "- {}: {}\n", ".md"),
    "nested": ("", "- {}\n    - {}\n", ".md"),
    "sections": ("", "## {}\n\n{}\n\n", ".md"),
    "paragraphs": ("", "**{}**: {}\n\n", ".md"),
    "definitions": ("<dl>", "<dt>{}</dt><dd>{}</dd>", ".html"),
}
FIGURES = [str(11 + 7 * number) for number in range(10)]


def page(language, values, layout="table", chosen=range(10)):
    header, member, _ = LAYOUTS[layout]
    names = NAMES[language].split()
    return header + "".join(
        member.format(names[n], values[n].format(language)) for n in ORDERS[language] if n in chosen
    )


def unmoved(found):
    return [own for own in found if not own[0].startswith("moved")]


@pytest.mark.parametrize("language", ["de", "sv", "ru", "zh"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_faithful_list_has_no_conflict(findings, layout, language):
    chance = random.Random(layout + language)
    for size in (4 if layout == "definitions" else 3, 6, 10):
        chosen = chance.sample(range(10), size)
        values = chance.choices(["3", "5", "8", "120", "[1](/{}/a)", "[1](/{}/b)"], k=10)
        values = [value[:2].strip("[") for value in values] if layout == "definitions" else values
        a, b = (page(own, values, layout, chosen) for own in ("en", language))
        assert unmoved(findings(a, b, LAYOUTS[layout][2], f"en-{language}")) == []


@pytest.mark.parametrize("language", ["ru", "ja"])
def test_ticks_and_crosses_follow_their_rows(findings, language):
    values = ["✓", "✗", "—"] * 4
    a, b = (page(own, values) for own in ("en", language))
    assert unmoved(findings(a, b, languages=f"en-{language}")) == []


def test_numbers_in_words_show_no_partner_so_nothing_is_sure(findings):
    a = page("en", ["two days", "five days", "ten days"] * 4)
    b = page("ru", ["два дня", "пять дней", "десять дней"] * 4)
    assert {kind for kind, _, _ in findings(a, b, languages="en-ru")} <= {"number?", "moved?"}


@pytest.mark.parametrize("layout", ["table", "list", "sections"])
def test_a_changed_figure_is_still_sure(findings, layout):
    a, b = page("en", FIGURES, layout), page("ru", FIGURES, layout).replace("32", "99")
    assert unmoved(findings(a, b, languages="en-ru")) == [("number", "32", "99")]


def test_a_missing_row_is_sure_only_if_it_can_be_named(findings):
    a, b = page("en", FIGURES), page("ru", FIGURES, chosen=range(1, 10))
    assert unmoved(findings(a, b, languages="en-ru")) == [("row", "| Austria | 11 |", "")]
    a, b = page("en", ["5"] * 10), page("ru", ["5"] * 10, chosen=range(1, 10))
    assert [kind for kind, _, _ in findings(a, b, languages="en-ru")] == ["row?"]


def test_figures_that_changed_places_are_found_where_the_names_show_it(findings):
    swapped = [FIGURES[0], FIGURES[9], *FIGURES[2:9], FIGURES[1]]
    found = findings(page("en", FIGURES), page("de", swapped), languages="en-de")
    assert unmoved(found) == [("number", "18", "74"), ("number", "74", "18")]


def test_a_translation_that_keeps_the_sources_order_is_paired_by_place(findings):
    swapped = [FIGURES[1], FIGURES[0], *FIGURES[2:]]
    b = "".join(map("- {}: {}\n".format, NAMES["ru"].split(), swapped))
    found = findings(page("en", FIGURES, "list"), b, languages="en-ru")
    assert found == [("number", "11", "18"), ("number", "18", "11")]


def test_a_list_inside_a_cell_stays_with_its_cell(findings):
    a, b = (f"<table><tr><td><ul>{f'<li>{own} 1</li>' * 3}</ul></table>" for own in ("Day", "Día"))
    assert findings(a, b, ".html") == []


def test_a_short_list_may_be_in_order_by_chance(findings):
    a, b = "- Boil it\n- Cool it\n- Stir in 3 eggs", "- Cuécelo\n- Enfríalo\n- Mezcla 4 huevos"
    assert findings(a, b) == [("number", "3", "4")]
