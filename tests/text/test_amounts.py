import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.text.amounts import amounts
from xentail.text.language import language_for, shipped_codes
from xentail.text.quantities import quantities

EN = language_for("en")


def read(code, text):
    found = amounts(text, language_for(code))
    return [(max(own.values, key=abs), own.bound) for own in found if own.certain]


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "It was -8, −8, –8 or minus eight.", [-8] * 4),
        ("en", "a balance of -$250 or $-250", [-250] * 2),
        ("en", "8 °C below zero", [-8]),
        ("en", "page 5-8, 5 -8 and COVID-19", [5, 8, 5, 8, 19]),
        ("es", "los niños -8 de ellos enfermos- se fueron", [8]),
        ("es", "8 grados bajo cero", [-8]),
        ("de", "minus 8 Grad", [-8]),
        ("ru", "8 градусов мороза", [-8]),
        ("zh", "气温是-8度，昨天零下9度", [-8, -9]),
        ("ja", "気温はマイナス8度", [-8]),
        ("sw", "nyuzi -8", [-8]),
    ],
)
def test_signs(code, text, expected):
    assert read(code, text) == [(value, "") for value in expected]


BOUNDS = {
    "en": ("over $50", "no more than 50", "between 50 kg and 90 kg"),
    "es": ("más de 50", "como máximo 50", "entre 50 y 90"),
    "de": ("mehr als 50", "höchstens 50", "zwischen 50 und 90"),
    "fr": ("plus de 50", "au plus 50", "entre 50 et 90"),
    "it": ("oltre 50", "non più di 50", "tra 50 e 90"),
    "pt": ("mais de 50", "no máximo 50", "entre 50 e 90"),
    "nl": ("meer dan 50", "hooguit 50", "tussen 50 en 90"),
    "pl": ("ponad 50", "co najwyżej 50", "między 50 a 90"),
    "ru": ("более 50", "не более 50", "от 50 до 90"),
    "uk": ("понад 50", "не більше 50", "від 50 до 90"),
    "tr": ("50'den fazla", "en fazla 50", "50 ile 90 arasında"),
    "zh": ("有超过50人", "不超过50人", "在50到90元之间"),
    "ja": ("50人を超える", "50人以下です", "50円から90円の間です"),
    "ko": ("50명 초과", "50명 이하입니다", "50명에서 90명 사이"),
    "hi": ("50 से अधिक", "अधिक से अधिक 50", "50 और 90 के बीच"),
    "ar": ("أكثر من 50", "ما لا يزيد عن 50", "بين 50 و90"),
}


@pytest.mark.parametrize("code", shipped_codes())
def test_bounds_in_every_shipped_language(code):
    expected = [[(50, "above")], [(50, "at_most")], [(50, "between"), (90, "between")]]
    assert [read(code, text) for text in BOUNDS[code]] == expected


@pytest.mark.parametrize(
    ("spanish", "english", "agree"),
    [
        ("-250 euros", "250 euros", False),
        ("−4 °C", "-4 °C", True),
        ("-20 °C", "-4 °F", True),
        ("16 millas", "10 miles", False),
        ("20 °C", "-4 °F", False),
        ("varió un -3 %", "fell by 3%", True),
        ("varió un -3 %", "rose by 3%", False),
        ("más de 300", "fewer than 300", False),
        ("al menos 8", "8 or more", True),
        ("no puede tener menos de 8", "needs at least 8", True),
        ("más de 300", "upwards of 300", True),
    ],
)
def test_agreement(spanish, english, agree):
    ours, theirs = amounts(spanish, language_for("es"))[-1], amounts(english, EN)[-1]
    assert ours.agrees(theirs) == theirs.agrees(ours) == agree


PIECES = [*"0159.,:-−–#$% \n", "over ", "between ", " and ", "minus ", " below zero", "May", "pm"]


@given(st.lists(st.sampled_from(PIECES)))
def test_any_text_gives_phrases_around_its_quantities(pieces):
    text = "".join(pieces)
    ends = {quantity.end for quantity in quantities(text, EN)}
    for amount in amounts(text, EN):
        assert 0 <= amount.phrase[0] <= amount.start < amount.end <= amount.phrase[1] <= len(text)
        assert amount.end in ends
