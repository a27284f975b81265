"""Each reader of messages gives back what was written, from its place, or refuses the file."""

import json
from contextlib import suppress
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import XentailError
from xentail.documents import Document
from xentail.sync.comparison import Comparer

PIECES = [
    *("año ", "設定", "🚚", "%s", "{{count}}", "<b>", "&amp;", "`a`", "{n, plural, other {#}}"),
    *"\n\t\"'\\|>{",
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join), max_size=4)
KEYS = st.lists(
    st.sampled_from(
        ["a", "_one", "_other", "_few", "_plural", "_0", "_female", "_ordinal", ".two"]
    ),
    max_size=3,
).map("".join)


def gettext(texts):
    strings = (json.dumps(text, ensure_ascii=False) for text in texts)
    return "".join(f'#, c-format\nmsgid "é"\nmsgstr ""\n{string}\n\n' for string in strings)


def xliff_1(texts):
    unit = '<trans-unit id="é>"><source>a<x id="1"/></source><target>{}</target></trans-unit>\n'
    return f"<xliff><file>{''.join(unit.format(escape(text)) for text in texts)}</file></xliff>"


def xliff_2(texts):
    segment = (
        "<segment><source>é</source><target><mrk><![CDATA[{}]]></mrk><!--a--></target></segment>"
    )
    return f"\n<xliff><unit id='a'>{''.join(map(segment.format, texts))}</unit></xliff>"


def locale_file(texts):
    return json.dumps({"é": {"@a": "note", "n": 1, "list": texts}}, indent=1)


WRITERS = [(".po", gettext), (".xlf", xliff_1), (".xlf", xliff_2)]
WRITERS += [(".json", locale_file), (".arb", locale_file)]


def documents(text, suffix):
    if suffix in (".po", ".xlf"):
        return Document.parse_catalogues(text, suffix)[0]
    return [Document.parse(text, suffix=suffix)] * 2


@pytest.mark.parametrize(("suffix", "write"), WRITERS)
@given(texts=TEXTS, line_end=st.sampled_from(["\n", "\r\n"]))
def test_every_character_of_a_message_comes_from_its_place(suffix, write, texts, line_end):
    text = write(texts).replace("\n", line_end)
    entries = documents(text, suffix)[1].leaves
    assert [entry.written.text for entry in entries] == texts
    for entry in entries:
        for character, (start, end) in zip(entry.written.text, entry.written.sources, strict=True):
            spellings = character, escape(character), json.dumps(character)[1:-1]
            assert text[start:end].replace("\r\n", "\n") in spellings
            assert entry.start <= start < end <= entry.end


@pytest.mark.parametrize(("suffix", "write"), WRITERS)
@given(texts=TEXTS, at=st.integers(0, 999), cut=st.integers(0, 9), new=st.sampled_from(PIECES))
def test_a_damaged_file_is_compared_or_refused(suffix, write, texts, at, cut, new):
    text = write(["a", *texts])
    at %= len(text)
    text = text[:at] + new + text[at + cut :]
    with suppress(XentailError):
        for finding in Comparer().compare(*documents(text, suffix), "en-es").findings:
            assert all(0 <= start <= end <= len(text) for start, end in finding.spans)


@given(
    sides=st.tuples(*[st.dictionaries(KEYS, st.sampled_from(["{{count}} a", "b", ""]))] * 2),
    language=st.sampled_from(["ja", "es", "ru", "ar"]),
)
def test_any_plural_and_context_keys_are_compared(sides, language):
    pair = [Document.parse(json.dumps(side), suffix=".json") for side in sides]
    for finding in Comparer().compare(*pair, f"en,{language}").findings:
        for document, (start, end) in zip(pair, finding.spans, strict=True):
            assert start == end or document.leaves_in((start, end))
