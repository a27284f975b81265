import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail import XentailError
from xentail.documents.document import MAX_CHARACTERS, MAX_SENTENCES, Document
from xentail.text.sentences import LONGEST_SENTENCE

MARKDOWN = """\
---
title: Not prose
---
# The *first* heading

A [link](https://example.org/no_prose "Nor this") and `code`, wrapped
over two lines. Tom &amp; Jerry.

```sh
echo not prose
```

    indented code

- An item
  1. A nested **item**.

> A quotation.

| Name | Age |
| --- | --- |
| Ana \\| Eva | 7 |

<!-- a comment -->
<p>Inside tags.</p>

[label]: https://example.org/reference
"""


def prose(text, markdown=None):
    return [sentence.prose for sentence in Document.parse(text, markdown).sentences]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_markdown_keeps_headings_items_and_cells_and_drops_what_is_not_prose(line_end):
    document = Document.parse(MARKDOWN.replace("\n", line_end))
    assert [(it.kind, it.prose, document.position(it.start)) for it in document.sentences] == [
        ("heading", "The first heading", (4, 3)),
        ("paragraph", "A link and code, wrapped over two lines.", (6, 1)),
        ("paragraph", "Tom & Jerry.", (7, 17)),
        ("item", "An item", (15, 3)),
        ("item", "A nested item.", (16, 6)),
        ("paragraph", "A quotation.", (18, 3)),
        ("cell", "Name", (20, 3)),
        ("cell", "Age", (20, 10)),
        ("cell", "Ana | Eva", (22, 3)),
        ("cell", "7", (22, 16)),
        ("paragraph", "Inside tags.", (25, 4)),
    ]


@pytest.mark.parametrize(
    "sentences",
    [
        ["El Sr. García vive en EE. UU. desde 1990.", "¿Vuelve?", "¡No!"],
        ["Dr. J. R. Smith paid $1.50, i.e. too much.", '"Never again," he said.'],
        ["They left the U.S.", "The rest stayed."],
        ["See fig. 3 for more.", "It has 2 parts."],
        ["Chapter 2. Getting started"],
    ],
)
def test_sentences_end_at_full_stops_but_not_at_abbreviations(sentences):
    assert prose(" ".join(sentences)) == sentences


def test_plain_text_joins_wrapped_lines_and_keeps_short_lines_apart():
    wrapped = "The committee met on Monday with the mayor of\nToledo and agreed on a budget."
    text = f"{wrapped}\n\nShopping\nBread\n\n* one thing\n* another"
    assert prose(text) == [wrapped.replace("\n", " "), "Shopping", "Bread", "one thing", "another"]


def test_a_no_break_space_after_a_marker_counts_as_a_space():
    assert prose("#\u00a0Title\n\n-\u00a0item", markdown=True) == ["Title", "item"]


def test_offsets_leave_out_the_bom_and_count_decomposed_accents():
    text = unicodedata.normalize("NFD", "Llegó el camión 🚚.\r\n\r\nAñadió café")
    document = Document.parse("\ufeff" + text)
    assert [text[it.start : it.end] for it in document.sentences] == text.split("\r\n\r\n")
    assert document.sentences[1].prose == "Añadió café"


PIECES = [*"#*_`|[]()<>-!.&;\\\t\r\n\0\u0301\u200b ", "\n\n", "Año", "word", "1.", "```", "---"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.booleans())
def test_every_letter_of_prose_comes_from_its_place_in_the_source(text, markdown):
    end = 0
    for sentence in Document.parse(text, markdown).sentences:
        assert end <= sentence.start < sentence.end <= len(text)
        end = sentence.end
        for letter, (start, stop) in zip(sentence.prose, sentence.sources, strict=True):
            assert not letter.isalpha() or letter in unicodedata.normalize("NFC", text[start:stop])


def test_text_without_full_stops_is_cut_and_nothing_is_lost():
    sentences = prose("word " * 3000)
    assert max(map(len, sentences)) <= LONGEST_SENTENCE
    assert " ".join(sentences).split() == ["word"] * 3000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_every_usual_encoding(tmp_path, encoding):
    text = "El niño pagó 5 €.\r\n\r\n¿Y mañana?"
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert Document.read(tmp_path / "a.txt").text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7 text", "convert it first"),
        (b"<!DOCTYPE html><p>Hi", "convert it first"),
        (b"Some text, then \0 and more of it.", "NUL characters"),
        (b"a" * (MAX_CHARACTERS + 1), "2,000,000 characters"),
        (b"Yes. " * (MAX_SENTENCES + 1), "30,000 sentences"),
        (b">" * 200 + b" deep", "100 levels"),
    ],
    ids=["pdf", "html", "nul", "characters", "sentences", "nesting"],
)
def test_other_formats_and_documents_past_a_limit_are_refused_by_name(tmp_path, content, cause):
    (tmp_path / "big.md").write_bytes(content)
    with pytest.raises(XentailError, match=f"big.md: .*{cause}"):
        Document.read(tmp_path / "big.md")
