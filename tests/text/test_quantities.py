import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.text.language import language_for, packaged_language
from xentail.text.quantities import quantities

ES, EN = packaged_language("es"), packaged_language("en")


def only(text, language):
    (quantity,) = [each for each in quantities(text, language) if each.certain]
    return quantity


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("1.500,5", "1,500.5"),
        ("10\u00a0000", "10,000"),
        ("2,50 €", "€2.5"),
        ("3 de mayo de 2020", "May 3, 2020"),
        ("1.º de mayo del 2020", "the 1st of May 2020"),
        ("03/05/2020", "2020-05-03"),
        ("el 11 de septiembre", "Sept. 11, 2001"),
        ("en 2020", "in March 2020"),
        ("2.500 millones", "2.5 billion"),
        ("dos mil quinientos millones", "$2.5bn"),
        ("treinta y un mil doscientos", "thirty-one thousand two hundred"),
        ("105", "one hundred and five"),
        (unicodedata.normalize("NFD", "veintidós"), "22"),
        ("el 5 por ciento", "5%"),
        ("a las 15:30", "at 3.30pm"),
        ("a las 20.00 horas", "at 8 p.m."),
        ("el siglo XIX", "the 19th century"),
        ("los años noventa", "the 1990s"),
        ("16 km", "10 miles"),
        ("38 °C", "100 °F"),
        ("versión 3.11.7", "version 3.11.7"),
    ],
)
def test_one_quantity_written_two_ways_agrees(spanish, english):
    assert only(spanish, ES).agrees(only(english, EN))
    assert only(english, EN).agrees(only(spanish, ES))


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("1.500,5", "1,500.6"),
        ("15", "1.5"),
        ("2 billones", "2 billion"),
        ("3 de mayo de 2020", "May 4, 2020"),
        ("3 de mayo de 2020", "March 3, 2020"),
        ("3 de mayo de 2020", "May 3, 2021"),
        ("en junio", "in July"),
        ("a las 15:30", "at 3:30 a.m."),
        ("25 km", "10 miles"),
        ("−5", "5"),
        ("3.11.7", "3.11.8"),
    ],
)
def test_different_quantities_disagree(spanish, english):
    assert not only(spanish, ES).agrees(only(english, EN))


def test_offsets_cover_each_whole_quantity():
    text = "Two or three may march on May 3, 2020 with 1.5 million others."
    found = [text[each.start : each.end] for each in quantities(text, EN)]
    assert found == ["Two", "three", "May 3, 2020", "1.5 million"]


@given(st.integers(0, 10**12), st.integers(0, 99))
def test_separators_can_be_swapped(whole, cents):
    english = f"{whole:,}.{cents:02}"
    spanish = english.translate(str.maketrans(".,", ",."))
    assert only(spanish, ES).values == only(english, EN).values == {float(f"{whole}.{cents:02}")}


@given(st.lists(st.sampled_from([*"019.,:/- ²٣Xİ", "May", "mil", "y", "dos", "pm", "9" * 400])))
def test_any_text_gives_ordered_spans(pieces):
    text = "".join(pieces)
    for language in (ES, EN):
        edges = [edge for each in quantities(text, language) for edge in (each.start, each.end)]
        assert edges == sorted(edges)


OTHER_LANGUAGES = [
    ("es", "4,2 miles de millones", "4.2 billion", "4.2 million"),
    ("de", "zweiundzwanzig", "22", "23"),
    ("de", "am 3. Mai 2020", "May 3, 2020", "March 3, 2020"),
    ("de", "2,5 Mrd. Euro", "2.5 billion", "2.5 million"),
    ("de", "3 Billionen", "3 trillion", "3 billion"),
    ("fr", "quatre-vingt-dix-sept", "97", "87"),
    ("fr", "à 15h30", "at 3:30 pm", "at 4:30 pm"),
    ("fr", "le 1er août", "August 1st", "August 2nd"),
    ("it", "duemila", "two thousand", "two hundred"),
    ("pt-BR", "vinte e dois bilhões", "22 billion", "20 billion"),
    ("ru", "3 мая 2020", "May 3, 2020", "June 3, 2020"),
    ("ru", "5 миллионов", "5 million", "five"),
    ("ru", "10 миль", "16 km", "26 km"),
    ("ja", "２０２０年５月３日", "May 3, 2020", "March 5, 2020"),
    ("ja", "1億2000万人", "120 million", "12 million"),
    ("ja", "3時30分", "3:30 pm", "3:40 pm"),
    ("zh", "3.5 万", "35,000", "3,500"),
    ("hi", "५ लाख", "500,000", "5,000"),
    ("hi", "1,50,000", "150,000", "15,000"),
    ("hi", "3 मई 2020", "May 3, 2020", "July 3, 2020"),
    ("ar", "٢٫٥ مليون", "2.5 million", "25 million"),
    ("sw", "1.500", "1,500", "1,600"),
]


@pytest.mark.parametrize(("code", "text", "same", "other"), OTHER_LANGUAGES)
def test_quantities_are_read_in_other_languages(code, text, same, other):
    quantity = only(text, language_for(code))
    assert quantity.agrees(only(same, EN))
    assert not quantity.agrees(only(other, EN))


@pytest.mark.parametrize(
    ("code", "text"),
    [("fr", "un livre neuf"), ("zh", "一起"), ("en", "tens of millions"), ("ru", "три книги")],
)
def test_a_word_that_may_be_no_number_is_not_certain(code, text):
    assert not any(quantity.certain for quantity in quantities(text, language_for(code)))
