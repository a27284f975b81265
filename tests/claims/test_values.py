import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.claims.values import check_values, edited

CRATES = "The crates weigh 21 kg, 24 kg and 28.5 kg."
DAYS = "On Monday the shop sold 340 loaves, and after the storm on Tuesday it sold 120 loaves."


def checked(premise, claim):
    """The claim as the network reads it, and its conflicts."""
    found = check_values(premise, claim)
    return edited(claim, found.claim_edits)[0], [claim[a:b] for a, b in found.conflicts]


@pytest.mark.parametrize(
    ("premise", "claim", "read"),
    [
        ("The fee is $85.", "The fee is between $50 and $100.", "The fee is $85."),
        ("It seats 1,200 people.", "It seats 900 people or more.", "It seats 1,200 people."),
        ("It has 9,412 members.", "It has about 9,400 members.", "It has 9,412 members."),
        ("The low was −4 °C.", "The low was below -2 °C.", "The low was -4 °C."),
        ("It was -8 degrees.", "It was 8 degrees below zero.", "It was -8 degrees."),
        ("It cost 2,500,000 euros.", "It cost 2.5 million euros.", "It cost 2,500,000 euros."),
        ("Der Zug hatte 340 Fahrgäste.", "It had over 300 riders.", "It had 340 riders."),
        ("The hall has 340 seats.", "大厅有超过300个座位。", "大厅有340个座位。"),
        (CRATES, "Each weighs under 30 kg.", "Each weighs 21 kg, 24 kg and 28.5 kg."),
        (
            "They hold 8, 11 and 14 books.",
            "Each holds over 5 books.",
            "Each holds 8, 11 and 14 books.",
        ),
        ("It takes 45 minutes.", "It takes 30 to 60 minutes.", "It takes 45 minutes."),
        ("It takes 45 minutes.", "Tarda 30-60 minutos.", "Tarda 45 minutos."),
        (CRATES, "A crate weighs over 25 kg.", "A crate weighs 28.5 kg."),
        (DAYS, "On Tuesday it sold over 100 loaves.", "On Tuesday it sold 120 loaves."),
    ],
)
def test_a_value_that_holds_is_read_as_the_premise_has_it(premise, claim, read):
    assert checked(premise, claim) == (read, [])


@pytest.mark.parametrize(
    ("premise", "claim", "conflict"),
    [
        ("The balance is 250 euros.", "The balance is -250 euros.", "-250"),
        ("Il faisait −15 °C.", "It was 15 °C.", "15"),
        ("The fee is 85 euros.", "La tasa está entre 90 y 120 euros.", "entre 90 y 120"),
        ("More than 300 people came.", "Fewer than 300 people came.", "Fewer than 300"),
        ("It seats 9,400 people.", "It seats under 500 people.", "under 500"),
        ("The rod is 1.125 cm long.", "The rod is over 2 cm long.", "over 2"),
        ("The lake is 48 metres deep.", "The lake is 84 metres deep.", "84"),
        ("It opened on 3 May 1962.", "It opened on May 4, 1962.", "May 4, 1962"),
        (CRATES, "Every crate weighs less than 25 kg.", "less than 25"),
    ],
)
def test_conflicts(premise, claim, conflict):
    assert checked(premise, claim) == (claim, [conflict])


@pytest.mark.parametrize(
    ("premise", "claim"),
    [
        ("Output changed by -3%.", "Output fell by 3%."),
        ("It has 9,412 members.", "It has 9,400 members."),
        ("It has 340 members.", "It has upwards of 300 members."),
        ("Det kom mer än 300 personer.", "More than 300 persons came."),
        ("It has 340 members.", "It does not have more than 400 members."),
        ("Children under 6 swim free.", "Children under 10 swim free."),
        ("She was mayor in 1992.", "She was mayor between 1990 and 1995."),
        ("The fee is $85.", "The fee rose from $50 to $100 in a year."),
        ("It cost $5m.", "It cost under $4 million."),
        ("They walked 16 km.", "They walked 10 miles."),
        ("The trip is 10 miles.", "The trip is 16 km."),
    ],
)
def test_what_arithmetic_does_not_settle_is_left_to_the_network(premise, claim):
    assert checked(premise, claim) == (claim, [])


TESTS = {"more than": operator.gt, "less than": operator.lt, "at least": operator.ge}


@given(st.integers(-999, 999), st.integers(-999, 999), st.sampled_from(list(TESTS)))
def test_bounds_follow_arithmetic(value, limit, words):
    premise = f"The account now stands at {value} euros."
    read, conflicts = checked(premise, f"The account now stands at {words} {limit} euros.")
    if value != limit:
        holds = TESTS[words](value, limit)
        assert (read == premise, not conflicts) == (holds, holds)
