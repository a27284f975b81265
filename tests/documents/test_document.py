import unicodedata

import pytest

from xentail import XentailError
from xentail.documents import Document
from xentail.documents.limits import MAX_CHARACTERS, MAX_SENTENCES
from xentail.text.sentences import LONGEST_SENTENCE

MARKDOWN = """\
---
title: A title
weight: 3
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
    assert [
        (part.kind, part.prose, document.position(part.start)) for part in document.sentences
    ] == [
        ("heading", "A title", (2, 8)),
        ("heading", "The first heading", (5, 3)),
        ("paragraph", "A link and code, wrapped over two lines.", (7, 1)),
        ("paragraph", "Tom & Jerry.", (8, 17)),
        ("item", "An item", (16, 3)),
        ("item", "A nested item.", (17, 6)),
        ("paragraph", "A quotation.", (19, 3)),
        ("cell", "Name", (21, 3)),
        ("cell", "Age", (21, 10)),
        ("cell", "Ana | Eva", (23, 3)),
        ("cell", "7", (23, 16)),
        ("paragraph", "Inside tags.", (26, 4)),
    ]


def test_plain_text_joins_wrapped_lines_and_keeps_short_lines_apart():
    wrapped = "The committee met on Monday with the mayor of\nToledo and agreed on a budget."
    text = f"{wrapped}\n\nShopping\nBread\n\n* one thing\n* another"
    assert prose(text) == [wrapped.replace("\n", " "), "Shopping", "Bread", "one thing", "another"]


def test_a_no_break_space_after_a_marker_counts_as_a_space():
    assert prose("#\u00a0Title\n\n-\u00a0item", markdown=True) == ["Title", "item"]


def test_offsets_leave_out_the_bom_and_count_decomposed_accents():
    text = unicodedata.normalize("NFD", "Llegó el camión 🚚.\r\n\r\nAñadió café")
    document = Document.parse("\ufeff" + text)
    assert [text[part.start : part.end] for part in document.sentences] == text.split("\r\n\r\n")
    assert document.sentences[1].prose == "Añadió café"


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
        (b"Some text, then \0 and more of part.", "NUL characters"),
        (b"a" * (MAX_CHARACTERS + 1), "2,000,000 characters"),
        (b"Yes. " * (MAX_SENTENCES + 1), "30,000 sentences"),
        (b">" * 200 + b" deep", "100 levels"),
    ],
    ids=["pdf", "nul", "characters", "sentences", "nesting"],
)
def test_other_formats_and_documents_past_a_limit_are_refused_by_name(tmp_path, content, cause):
    (tmp_path / "big.md").write_bytes(content)
    with pytest.raises(XentailError, match=f"big.md: .*{cause}"):
        Document.read(tmp_path / "big.md")
