"""What keeps the work and the output in proportion to a page."""

from xentail.sync import pairing
from xentail.sync.structure import LONGEST_PASSAGE


def test_each_lost_link_quotes_only_the_start_of_a_huge_paragraph(findings):
    a = " ".join(f"See [page](/{number}) for more." for number in range(300))
    found = findings(a, "Mira la página para saber más. " * 300)
    assert [(kind, len(theirs)) for kind, _, theirs in found] == [("link", LONGEST_PASSAGE)] * 300


def test_rows_in_any_order_are_paired_in_a_page_too_long_to_search_whole(findings, monkeypatch):
    monkeypatch.setattr(pairing, "MOST_CANDIDATES", 2000)
    monkeypatch.setattr(pairing, "MOST_CELLS", 500)
    rows = [f"| `{name}` | {size} |\n" for size, name in enumerate("qwertyuiop", 100)]
    prose = "".join(f"`step{number}`\n\n" for number in range(30))
    a, b = (f"{prose}| ? | ! |\n|-|-|\n{''.join(own)}\n{prose}" for own in (rows, rows[::-1]))
    assert {kind for kind, _, _ in findings(a, b)} == {"moved"}
