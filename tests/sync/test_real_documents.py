"""Debian's manuals and NTREX's news, whose translations are neither ours nor literal."""

import gzip
import re
from pathlib import Path

import pytest

from xentail.lab.sync_evaluation import samples
from xentail.lab.sync_evaluation.measuring import outcomes

pytestmark = pytest.mark.slow

MANUALS = {
    "debian-reference": (
        "/usr/share/debian-reference/debian-reference.{code}.txt.gz",
        "1.1.3",
        "1.1.9",
    ),
    "maint-guide": ("/usr/share/doc/maint-guide{suffix}/maint-guide.{code}.txt.gz", "2.2", "2.4"),
}


def sections(name, code):
    pattern, first, after = MANUALS[name]
    path = Path(pattern.format(code=code, suffix="-es" * (code == "es")))
    if not path.exists():
        pytest.skip(f"Debian's {name} is absent in {code}")
    text = gzip.decompress(path.read_bytes()).decode()
    start, end = (
        [*re.finditer(rf"^{re.escape(number)}\.\s", text, re.MULTILINE)][-1].start()
        for number in (first, after)
    )
    return text[start:end]


@pytest.mark.parametrize("name", MANUALS)
def test_a_manual_is_matched_and_a_paragraph_cut_from_it_is_placed(neural, name):
    spanish, english = sections(name, "es"), sections(name, "en")
    whole = neural.compare(spanish, english)
    count = len(whole.documents[0].sentences)
    assert count > 40
    assert sum(len(link.a) for link in whole.links) > 0.9 * count
    assert (
        len({it.sentence for it in (*whole.only_in_a, *whole.only_in_b) if it.sure}) < 0.1 * count
    )

    link = max(whole.links, key=lambda link: len(link.b[0].text) * (len(link.a + link.b) == 2))
    [kept], [cut] = link.a, link.b
    damaged = neural.compare(spanish, english[: cut.start] + english[cut.end :])
    [missing] = [it for it in damaged.only_in_a if it.start == kept.start]
    assert (missing.kind, missing.text, missing.sure) == ("sentence", kept.text, True)
    between = english[min(missing.insert_at.offset, cut.start) : cut.start]
    assert abs(missing.insert_at.offset - cut.start) < 20
    assert not re.search(r"[^\W\d]", between)


def test_damage_to_news_is_found_with_few_false_alarms(neural, shared):
    news = next(samples.ntrex((shared / "data").joinpath, "neural", for_tuning=False))
    lines = list(outcomes(neural.comparer, [news]))
    plain = [own for own in lines if own.error not in ("", "opposite", "phrase")]
    assert sum(own.sure for own in plain) >= 0.6 * len(plain) > 5
    assert sum(own.sure for own in lines if not own.error) <= 1
