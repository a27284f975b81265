"""Any input ends in a result or a clear error, and every finding's offsets point at its text."""

import json
import unicodedata
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.files import Compared
from xentail.sync.folders import FilePair, Listing, Translation
from xentail.sync.report import baseline
from xentail.sync.report.annotations import github_lines, sarif_log
from xentail.sync.report.notices import notices
from xentail.sync.report.page import html_page

PROSE = [
    *("Año ", "word ", "It costs 8 euros. ", "Cuesta 9 euros. ", "v1.2.3 ", "設定。", "שלום "),
    *("%s", "{name}", "https://example.org/a ", "é", "e\u0301", "🚚", "✓", "&amp;", "xentail: off"),
    *"\n\t\r\0\u200b\u2028 .-*_`|\\<>\"'",
    "\n\n",
]
MARKUP = {
    ".txt": ["\n- ", "\n1. ", "\n| ", "[1]", "\f"],
    ".md": [
        *("\n# ", "\n## ", " { #a }", "\n- ", "\n1. ", "\n> ", "\n    ", "\n```\n", "\n```py\n"),
        *("\n```{note}\n", "\n!!! note", '\n=== "A"', "\n:::tip", "\n:::\n", "\n/// note | ", "$$"),
        *("\n| a | b |\n|-|-|\n| ", "[a](b)", "![a](b)", "[a]", "\n[a]: b\n", "[^1]", "\n[^1]: "),
        *("---\ntitle: ", "\n---\n", "<!--", "-->", "<div>", "</div>", "<table><tr><td>", "<br>"),
        *('{{< a text="b" >}}', "{% raw %}", "{{ x }}", "\n{* a.py *}\n", "{ref}`a <b>`", "<code>"),
    ],
    ".mdx": ["\n<Tabs>\n", "\n</Tabs>\n", "\n  ", "{/*", "*/}", '\nimport A from "a"\n', "\n# "],
    ".html": [
        *(f"<{end}{name}>" for name in ("p", "h2", "ul", "li", "pre", "code") for end in ("", "/")),
        *("<table>", "<tr>", "<td>", "</table>", "<script>", "<title>", "<em>", "</em>", "<br>"),
        *('<a href="a">', '<img src="a" alt="b">', "<!--", "-->", "<![", "<?", "&#0;", "&#x"),
    ],
    ".rst": [
        *("\nTitle\n=====\n", "\n---------\n", "\n- ", "\n1. ", "\n   ", "::\n\n   ", "``", "**"),
        *("\n\n.. note:: ", "\n\n.. code:: py\n\n   ", "\n\n.. ", ":ref:`a <b>`", "`a <b>`_", "a_"),
        *("\n\n== ==\na  b\n== ==\n\n", "\n\n+-+\n|a|\n+-+\n\n", "\n:a: ", "|a|", "[1]_", "\n| "),
        "\n\n.. list-table::\n\n   * - a\n     - b\n\n",
    ],
    ".json": ["{", "}", "[", "]", ":", ",", '"a"', "1", "null", r"\ud83d", r"\n"],
    ".po": ['\nmsgid "', '"\nmsgstr "', '"\n', "\n#, fuzzy", '"\nmsgid_plural "', '"\nmsgstr[0] "'],
    ".xlf": ["<xliff>", "</xliff>", "<unit>", "<source>", "</source>", "<target/>", '<x id="1"/>'],
}
MESSAGES = st.lists(st.sampled_from([*PROSE, "<b>", "{n, plural, other {#}}"]), max_size=6).map(
    "".join
)


def soups(suffix):
    return st.lists(st.sampled_from(PROSE + 2 * MARKUP[suffix]), max_size=30)


def valid(suffix, pairs):
    """A well-formed catalogue, which a soup seldom is."""
    if suffix == ".json":
        return json.dumps({"menu": dict(pairs)}, indent=1)
    if suffix == ".po":
        quoted = ([json.dumps(text, ensure_ascii=False) for text in pair] for pair in pairs)
        return "".join(f"msgid {a}\nmsgstr {b}\n\n" for a, b in quoted)
    units = (
        f'<trans-unit id="a"><source>{escape(a)}</source><target>{escape(b)}</target></trans-unit>'
        for a, b in pairs
    )
    return f"<xliff>{''.join(units)}</xliff>".replace("\0", "")


def parsed(text, suffix):
    try:
        return Document.parse(text, suffix=suffix)
    except XentailError as error:
        assert suffix in (".json", ".po", ".xlf"), error
        return None


def excerpts(value, side):
    """Each excerpt in a finding, with the side that it is in."""
    if "text" in value:
        yield value.get("side", side), value
    for key, other in (("a", "a"), ("b", "b"), ("source", "ab"[value.get("side") == "a"])):
        if key in value:
            yield other, value[key]


def assert_sound(a, b, earlier=None):
    comparison = Comparer().compare(a, b, "es-en", earlier=earlier)
    texts = {"a": a.text, "b": b.text}
    for name in set(comparison.LISTS) - {"links"}:
        for finding in map(asdict, getattr(comparison, name)):
            for side, excerpt in excerpts(finding, name[-1]):
                assert 0 <= excerpt["start"] <= excerpt["end"] <= len(texts[side])
                assert texts[side][excerpt["start"] : excerpt["end"]] == excerpt["text"]
    for document, scores in ((a, comparison.scores_a), (b, comparison.scores_b)):
        assert all(0 <= start < end <= len(document.text) for start, end, _ in scores)
    files = FilePair("", Path("a"), Path("b"), Translation(Path("a"), Path("b")))
    compared = Compared(files, comparison)
    listed = notices(compared)
    assert baseline.accepted(listed, Counter(map(baseline.entry_of, listed))) == set(listed)
    assert len(sarif_log(listed, ())["runs"][0]["results"]) == len(listed)
    assert not any("\n" in line for line in github_lines(listed, ()))
    return html_page({compared: listed}, Listing()).count('<p class="note'), comparison


@pytest.mark.parametrize("suffix", MARKUP)
@given(data=st.data())
def test_a_document_against_an_edit_of_it(suffix, data):
    pieces, cut, new = data.draw(st.tuples(soups(suffix), st.slices(30), soups(suffix)))
    edited = pieces.copy()
    edited[cut.start : cut.stop] = new[:5]
    a, b = (parsed("".join(side), suffix) for side in (pieces, edited))
    if a and b:
        notes, comparison = assert_sound(a, b)
        assert notes == len(comparison.findings)
        assert_sound(b, a, earlier=(a, a))
        assert_sound(a, b, earlier=(b, a))
        assert not Comparer().compare(a, b, earlier=(a, b)).outdated


@pytest.mark.parametrize("suffix", [".json", ".po", ".xlf"])
@given(pairs=st.lists(st.tuples(MESSAGES, MESSAGES), max_size=4))
def test_a_catalogue_of_any_messages(suffix, pairs):
    text = valid(suffix, pairs)
    if suffix == ".json":
        other = valid(suffix, [(key, key) for key, _ in pairs[1:]])
        documents = Document.parse(text, suffix=suffix), Document.parse(other, suffix=suffix)
    else:
        documents = Document.parse_catalogues(text, suffix)[0]
    assert_sound(*documents)


@pytest.mark.parametrize("suffix", [".txt", ".md", ".mdx", ".html", ".rst"])
@given(data=st.data())
def test_every_letter_of_prose_comes_from_its_place_in_the_source(suffix, data):
    text = "".join(data.draw(soups(suffix)))
    for sentence in Document.parse(text, suffix=suffix).sentences:
        assert 0 <= sentence.start < sentence.end <= len(text)
        for letter, (start, stop) in zip(sentence.prose, sentence.sources, strict=True):
            written = unicodedata.normalize("NFC", text[start:stop])
            assert not letter.isalpha() or letter in written or written.startswith("&")
