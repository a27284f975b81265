"""What is found, by both back ends, in edits whose right answer is plain."""

import unicodedata

import pytest

from xentail import LanguageWarning, XentailError

EARTHQUAKE = "An earthquake of magnitude 6.8 shook the north of Chile."
TERREMOTO = "Un terremoto de magnitud 6,8 sacudió el norte de Chile."


def pytest_generate_tests(metafunc):
    backends = ["coverage", pytest.param("neural", marks=pytest.mark.slow)]
    metafunc.parametrize("judge", backends, indirect=True)


@pytest.fixture
def judge(request, coverage):
    return request.getfixturevalue(request.param)


def found(comparison):
    return (
        [part.text for part in comparison.only_in_a],
        [part.text for part in comparison.only_in_b],
        [(part.kind, part.a.text, part.b.text) for part in comparison.conflicts],
    )


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


def test_a_faithful_translation_has_a_link_for_each_line_and_no_findings(judge, versions):
    comparison = judge.compare(*versions)
    assert found(comparison) == ([], [], [])
    assert comparison.languages == ("es", "en")
    lines = [
        ([part.line for part in link.a], [part.line for part in link.b])
        for link in comparison.links
    ]
    assert lines == [([line], [line]) for line in (1, 3, 4, 5, 7, 8, 10, 11, 12)]


def test_a_missing_sentence_is_found_with_its_place_in_either_order(judge, versions):
    spanish, english = versions[0], edited(versions[1], EARTHQUAKE, "")
    forward, backward = judge.compare(spanish, english), judge.compare(english, spanish)
    assert found(forward) == ([TERREMOTO], [], [])
    assert forward.only_in_a == backward.only_in_b
    [missing] = forward.only_in_a
    assert (missing.kind, missing.sure, missing.line, missing.column) == ("sentence", True, 5, 1)
    assert english[: missing.insert_at.offset].endswith("on Mondays.")


def test_a_paragraphs_first_sentence_goes_before_the_rest_of_it(judge, versions):
    english = edited(versions[1], "Many children eat too much sugar.\n", "")
    [missing] = judge.compare(versions[0], english).only_in_a
    assert english[missing.insert_at.offset :].startswith("The airline")


def test_added_words_are_marked_and_their_sentence_is_not(judge, versions):
    addition = "whose president resigned yesterday after a long strike in the German port"
    english = edited(versions[1], "from Airbus", f"from Airbus, {addition}")
    comparison = judge.compare(versions[0], english)
    [words] = comparison.only_in_b
    assert words.kind == "words"
    assert "resigned yesterday after a long strike" in words.text
    assert "planes" not in words.text
    assert not comparison.only_in_a


def test_a_moved_sentence_is_not_missing(judge, versions):
    comparison = judge.compare(versions[0], edited(versions[1], EARTHQUAKE, "") + EARTHQUAKE)
    assert found(comparison) == ([], [], [])
    assert [link.a[0].text for link in comparison.links if link.moved] == [TERREMOTO]


def test_two_sentences_may_be_translated_by_one(judge, versions):
    comparison = judge.compare(versions[0], edited(versions[1], "Mondays.\nAn", "Mondays and an"))
    assert found(comparison) == ([], [], [])
    assert [[part.line for part in link.a] for link in comparison.links if len(link.a) > 1] == [
        [4, 5]
    ]


def test_words_that_moved_to_another_sentence_are_not_missing(judge):
    comparison = judge.compare(
        "La empresa compró una fábrica en Valencia. Pagó 40 millones de euros por la fábrica.",
        "The company bought a factory for 40 million euros. The factory is in Valencia.",
    )
    marked = " ".join(part.text for part in (*comparison.only_in_a, *comparison.only_in_b))
    assert "Valencia" not in marked
    assert "40" not in marked


@pytest.mark.parametrize(
    ("old", "new", "conflict"),
    [
        ("90,000", "9,000", ("number", "90.000", "9,000")),
        ("12 new", "ten new", ("number", "doce", "ten")),
        ("40 million", "40 billion", ("number", "40 millones", "40 billion")),
        ("August 22", "March 22", ("date", "22 de agosto de 2020", "March 22, 2020")),
        ("Valencia", "Toledo", ("name", "Valencia", "Toledo")),
        ("does not open", "opens", ("negation", "no abre", "opens")),
    ],
)
def test_a_change_is_one_conflict_and_nothing_missing(judge, versions, old, new, conflict):
    comparison = judge.compare(versions[0], edited(versions[1], old, new))
    assert found(comparison) == ([], [], [conflict])
    # The sample's tables are too small to be sure of a difference in wording.
    is_wording = conflict[0] in ("name", "negation")
    assert comparison.conflicts[0].sure or (is_wording and judge.nli is None)


@pytest.mark.parametrize(
    ("spanish", "english", "denied"),
    [
        (
            "El museo abre los lunes, y los niños de la ciudad entran sin billete.",
            "The museum does not open on Mondays, and the city's children enter free.",
            ["not open"],
        ),
        (
            "El museo no abre los lunes por el impacto del terremoto.",
            "The museum opens on Mondays after the earthquake's impact.",
            ["opens"],
        ),
        ("El museo no es el único que abre los lunes.", "Not only the museum opens Mondays.", []),
    ],
)
def test_a_negation_is_answered_only_by_its_like(judge, versions, spanish, english, denied):
    comparison = judge.compare(
        edited(versions[0], "El museo no abre los lunes.", spanish),
        edited(versions[1], "The museum does not open on Mondays.", english),
    )
    # Only a judge's marks can add the auxiliary.
    assert [part.b.text.removeprefix("does ") for part in comparison.conflicts] == denied


def test_offsets_are_into_the_text_as_given(judge, versions):
    spanish = unicodedata.normalize("NFD", versions[0].replace("\n", "\r\n"))
    [missing] = judge.compare("\ufeff" + spanish, edited(versions[1], EARTHQUAKE, "")).only_in_a
    assert spanish[missing.start : missing.end] == missing.text
    assert unicodedata.normalize("NFC", missing.text) == TERREMOTO


def test_a_document_against_itself_or_against_nothing(judge, versions):
    odd = versions[0] + "\nSí.\n\nSí.\n\n§ 12 ☃\n\nThis was never translated.\n"
    assert found(judge.compare(odd, odd)) == ([], [], [])
    assert found(judge.compare("", " \n")) == ([], [], [])
    assert found(judge.compare("---", EARTHQUAKE)) == ([], [EARTHQUAKE], [])


def test_unrelated_documents_share_nothing(judge):
    assert found(judge.compare(TERREMOTO, "Many children eat too much sugar.")) == (
        [TERREMOTO],
        ["Many children eat too much sugar."],
        [],
    )


def test_a_saved_model_warns_of_a_third_language_and_refuses_its_name(judge):
    german = (
        "Das Museum bleibt am Montag geschlossen, weil wir heute nicht genug Leute haben können."
    )
    if judge.context is None:
        assert judge.compare(TERREMOTO, german).languages == ("es", "de")
        return
    with pytest.warns(LanguageWarning, match="B was read as"):
        judge.compare(TERREMOTO, german)
    with pytest.raises(XentailError, match="two of es, en"):
        judge.compare(TERREMOTO, german, languages="es-de")
