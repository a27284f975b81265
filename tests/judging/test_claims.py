"""Long sources and long answers, on the shipped marker."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import xentail
from xentail.claims.evidence import paragraph_spans, prepared, sentences_in
from xentail.claims.remarks import is_remark, plain
from xentail.claims.verdicts import claims_of
from xentail.cli import app

LOANS = (
    "Staff may borrow a projector from the front desk for up to two days. Loans are written in "
    "the green book."
)
OTHERS = [
    "The canteen serves lunch from noon until two. Cards are accepted, but cash is not.",
    "Travel is booked through the agency. Late claims need a director's signature.",
    "Bicycles belong in the shed behind the east wing. The shed is locked at night.",
    "Fire drills take place in spring and autumn. Floor wardens wear orange vests.",
    "Meeting rooms are reserved in the shared calendar. The large room seats 40 people.",
]
HARBOUR = (
    "The harbour authority was founded in 1921 and moved to its present building after the war. It "
    "employs 214 people, most of them pilots and crane drivers. In 2019 the port handled 3.4 "
    "million tonnes of cargo, chiefly timber and grain. A new terminal for cruise ships was "
    "approved by the city council in March, although local fishermen opposed the plan because they "
    "feared losing their moorings. Construction will take three years."
)
HANDBOOK = "\n\n".join([*OTHERS[:2], LOANS, *OTHERS[2:]])


@pytest.fixture(scope="module")
def judge():
    return xentail.load()


def verdicts(result):
    return [sentence.verdict for sentence in result.explanation.sentences]


def split(text):
    return [text[a:b] for one in paragraph_spans(text) for a, b in sentences_in(text, one)]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_sentences_of_headings_lists_and_wrapped_lines(newline):
    text = "# Hours\n\n1. It opens at\nseven. Dr. Ruiz has the key.\n- No dogs\n \n---\n"
    expected = ["Hours", f"It opens at{newline}seven.", "Dr. Ruiz has the key.", "No dogs"]
    assert split(text.replace("\n", newline)) == expected


@given(st.lists(st.sampled_from([*"\n\r .!-#。", "1.", "It is", "so", "猫"])))
def test_sentences_keep_every_letter_in_order(pieces):
    text = "".join(pieces)
    assert [*filter(str.isalpha, "".join(split(text)))] == [*filter(str.isalpha, text)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("claim", "entailed"),
    [
        ("Loans are recorded in a green book.", True),
        ("Borrowing a projector needs a director's signature.", False),
        ("Los préstamos se anotan en el libro verde.", True),
        ("Проектор можно взять на месяц.", False),
    ],
)
def test_unrelated_paragraphs_change_nothing(judge, claim, entailed):
    alone, among = (judge.judge(source, claim) for source in (LOANS, HANDBOOK))
    assert (alone.forward > 0.5, among.forward > 0.5, among.backward) == (entailed, entailed, 0)
    assert not entailed or among.forward == alone.forward


@pytest.mark.slow
@pytest.mark.parametrize("gap", ["\n\n", "\n"])
def test_a_long_paragraph_is_judged_alike_alone_and_among_others(judge, gap):
    among = gap.join([*OTHERS * 2, HARBOUR, *OTHERS])
    claims = {
        "According to the passage, it employs over 200 people.": True,
        "Según el texto, los pescadores se opusieron a la terminal.": True,
        "The harbour authority was founded in 1921 by timber merchants from Norway.": False,
    }
    for claim, entailed in claims.items():
        alone, crowded = (judge.judge(source, claim).forward for source in (HARBOUR, among))
        assert (alone, alone > 0.5) == (crowded, entailed)


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("According to the given passages, it is free [2].", "it is free ."),
        ("Es gratis, según el pasaje 3.", "Es gratis ."),
        ("The text states that it is free (Passage 1).", "it is free ."),
        ("Laut dem Text ist es gratis.", "ist es gratis."),
        ("According to the text of the treaty, it is free.", None),
        ("She found an error in the text.", None),
    ],
)
def test_naming_the_source_is_no_part_of_a_claim(text, claimed):
    assert len(plain(text)) == len(text)
    assert plain(text).split() == (claimed or text).split()
    assert plain(text, strict=True).startswith(text[:20])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sentence", "claims_nothing"),
    [
        ("The context does not say when the harbour authority was founded.", True),
        ("Lo siento, no tengo información sobre el horario de la sauna.", True),
        ("Der Text erwähnt nicht, wann das Schwimmbad öffnet.", True),
        ("The text doesn't say so but towels are free.", False),
        ("The passages do not give the price, so it is free.", False),
        ("The contract does not mention overtime.", False),
        ("The text is not protected by copyright.", False),
        ("El texto no está protegido por derechos de autor.", False),
        ("The context is not thread-safe.", False),
        ("The mayor did not know when the pool opens.", False),
    ],
)
def test_a_refusal_may_name_its_topic_but_add_no_claim(sentence, claims_nothing):
    assert is_remark(sentence) == claims_nothing


@pytest.mark.slow
def test_an_invented_sentence_does_not_hide_among_true_ones(judge):
    true = "Sure! The shed is locked at night [1].\n- The large room seats over 30 people."
    answer = f"{true}\n- Parking is free on Sundays.\n\nI hope that helps!"
    assert judge.judge(HANDBOOK, true).forward > 0.5
    result = judge.judge(HANDBOOK, answer, explain=True)
    assert verdicts(result) == ["no_claim", "entailment", "entailment", "neutral", "no_claim"]
    found = result.explanation
    assert result.forward == found.sentences[3].entailment < 0.5
    assert [span.text for span in found.sentences[1].evidence] == [OTHERS[2]]
    assert "Parking" in found.only_in_t2[-1].text
    for text, spans in (
        (answer, (*found.sentences, *found.only_in_t2)),
        (HANDBOOK, found.sentences[2].evidence),
    ):
        assert [text[span.start : span.end] for span in spans] == [span.text for span in spans]


@pytest.mark.slow
def test_a_refusal_is_no_support(judge):
    refusals = [
        "Sorry, I have no information on that.",
        "No lo sé. Lo siento.",
        "我不知道。",
        "...",
    ]
    for result in judge.judge_many([(HANDBOOK, refusal) for refusal in refusals], explain=True):
        assert result.forward == 0 and set(verdicts(result)) <= {"no_claim"}
    topical = "The context does not say when the shed behind the east wing is locked at night."
    for source in (OTHERS[2], " ".join(OTHERS * 2), " ".join(OTHERS * 4)):
        assert verdicts(judge.judge(source, topical, explain=True)) == ["no_claim"]
    assert judge.judge("Gracias. Lo siento.", "Thank you. I'm sorry.").label == "bidirectional"


@pytest.mark.slow
def test_a_claim_may_join_two_paragraphs(judge):
    claim = "The shed is locked at night and floor wardens wear orange vests."
    [sentence] = judge.judge(HANDBOOK, claim, explain=True).explanation.sentences
    assert sentence.verdict == "entailment"
    assert [span.text for span in sentence.evidence] in (
        [OTHERS[2], split(OTHERS[3])[1]],
        [split(OTHERS[2])[1], OTHERS[3]],
    )


@pytest.mark.slow
def test_values_are_judged_and_marked_in_the_text_as_given(judge):
    claim = "The repair cost between 50 and 100 euros in Lugo."
    assert judge.judge("The repair cost 85 euros in Lugo.", claim).label == "forward"
    added = judge.judge("The repair cost 85 euros.", claim, explain=True).explanation.only_in_t2
    assert [span.end for span in added] == [len(claim) - 1]
    result = judge.judge("It stopped at floor 2.", "It stopped at floor -2.", explain=True)
    assert result.contradicts
    assert [span.text for span in result.explanation.conflicting_in_t2] == ["2"]


@pytest.mark.slow
def test_the_longest_source_is_prepared_once_and_little_of_it_is_read(judge):
    source = " ".join([*OTHERS * 240, LOANS, *OTHERS * 240]).ljust(200_000)
    claims = ["Loans are written in the green book.", "Loans are written in the red book."]
    prepared.cache_clear()
    results = judge.judge_many([(source, claim) for claim in claims])
    assert [result.forward > 0.5 for result in results] == [True, False]
    assert prepared.cache_info().misses == 1
    assert len(claims_of(source, claims[0])[0].texts[0]) < 200
    with pytest.raises(xentail.XentailError, match="T1 is over the limit of 200,000"):
        judge.judge(source + ".", claims[0])


@pytest.mark.slow
def test_sentences_on_the_command_line():
    command = ["judge", "--explain", HANDBOOK, "The shed is locked at night. Thanks for asking!"]
    start = HANDBOOK.index(OTHERS[2])
    end = start + len(OTHERS[2])
    first, second = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)["explanation"][
        "sentences"
    ]
    assert first["evidence"] == [{"text": OTHERS[2], "start": start, "end": end}]
    assert (second["verdict"], second["entailment"], second["start"]) == ("no_claim", None, 29)
    assert CliRunner().invoke(app, command).stdout.splitlines()[-3:] == [
        f"entailment     {first['entailment']:.2f}  The shed is locked at night.",
        f"  T1 {start}-{end}         {OTHERS[2]}",
        "no_claim             Thanks for asking!",
    ]


@pytest.mark.slow
def test_the_manual_s_example(capsys):
    manual = (Path(__file__).parents[2] / "docs/judging.md").read_text("utf-8")
    code, printed = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", manual, re.S).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed
    assert len(code.strip().splitlines()) <= 10
