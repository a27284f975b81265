"""What each reader makes of its format: the tree, the prose, and what is skipped."""

import pytest

from xentail import XentailError
from xentail.documents import Document


def outline(document, block=None):
    """The tree on one line. A leaf is its prose or code, and then its links and inline code."""
    block = block or document.root
    if block.children:
        inner = " ".join(outline(document, child) for child in block.children)
        return inner if block is document.root else f"{block.kind}({inner})"
    text = block.text.text.strip() if block.kind == "code" else None
    text = text or document.prose_of(document.sentences_of(block))
    return f"{block.kind}[{text}]" + "".join(f"<{item.value}>" for item in block.verbatim)


def skipped(document):
    return [remark.text for remark in document.asides.skipped]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '!!! note "Mind"\n    In here.\n\nOut.',
            "box(label[Mind] paragraph[In here.]) paragraph[Out.]",
        ),
        ('=== "Linux"\n\n    ```sh\n    apt\n    ```', "box(label[Linux] code[apt])"),
        (":::tip[Hint]\nIn here.\n:::", "box(label[Hint] paragraph[In here.])"),
        ("/// note | Ojo\n\nAquí.\n\n///", "box(label[Ojo] paragraph[Aquí.])"),
        ("```{warning}\n:class: big\nIn *here*.\n```", "box(paragraph[In here.])"),
        ("See {ref}`the guide <setup>`.", "paragraph[See the guide.]<setup>"),
        ("{{% note %}}\nIn here.\n{{% /note %}}", "box(paragraph[In here.])"),
        ('See [it]({{< ref "a.md" >}}).', 'paragraph[See it.]<{{< ref "a.md" >}}>'),
        ("{% highlight c %}\nf();\n{% endhighlight %}", "code[f();]"),
        ("Hi {{ user }}!", "paragraph[Hi !]<{{user}}>"),
        ('--8<-- "a.md"', 'code[--8<-- "a.md"]'),
        ("A[^1]\n\n[^1]: One.\n\n    Two.", "paragraph[A] box(paragraph[One.] paragraph[Two.])"),
        (
            "# A { #a }\n\nx\n\n## B\n\n# C",
            "section(heading[A] paragraph[x] section(heading[B])) section(heading[C])",
        ),
        ("+++\ndescription = 'B'\ntitle = \"A\"\n+++\n", "entry[A] entry[B]"),
        (
            "<details><summary>More</summary>\n\nIn here.\n\n</details>",
            "box(paragraph[More]) paragraph[In here.]",
        ),
    ],
)
def test_markdown_as_sites_write_it(text, expected):
    assert outline(Document.parse(text, suffix=".md")) == expected


def test_mdx_has_components_and_no_indented_code():
    text = 'import A from "a"\n\n<Tabs>\n  <Tab label="Web">\n\n      In here.\n\n  </Tab>\n</Tabs>'
    document = Document.parse(text, suffix=".mdx")
    assert outline(document) == "box(box(label[Web] paragraph[In here.]))"
    assert skipped(document) == ["import or export"]


def test_html():
    document = Document.parse(
        "<!doctype html><title>Top</title><script>no()</script><h1 id=a>Tom &amp; Ana</h1>"
        '<p>See <a href="/b">this</a><p>Run <code>rm <var>file</var></code>.'
        "<ul><li>One<li>Two</ul><table><tr><td>A<td>7</table><pre>f()</pre>"
        '<div translate="no">Brand</div><table><tr><td><h2>Laid out</h2></table>'
    )
    assert outline(document) == (
        "entry[Top] section(heading[Tom & Ana] paragraph[See this]</b> "
        "paragraph[Run rm file.]<rm <file>> list(item(paragraph[One]) item(paragraph[Two])) "
        "table(row(cell(paragraph[A]) cell(paragraph[7]))) code[f()] "
        "box(box(box(section(heading[Laid out])))))"
    )
    assert skipped(document) == ["<script>", "<div>"]


def test_a_comment_of_html_may_hold_tags():
    text = "<p>A &amp; B</p><!-- <b>&c</b> --><p>D</p>"
    [comment] = Document.parse(text, suffix=".html").asides.comments
    assert (comment.text, text[comment.start : comment.end]) == ("<b>&c</b>", "<!-- <b>&c</b> -->")


REST = """\
Top
===

See `this <https://example.org>`_, :func:`run` and ``x``::

    f()

.. note:: In
   *here*.

.. include:: /etc/passwd

.. toctree::

   a

=====  ===
Plan   Age
=====  ===
Basic  7
=====  ===
"""


def test_restructured_text_runs_no_directive():
    document = Document.parse(REST, suffix=".rst")
    assert outline(document) == (
        "section(heading[Top] paragraph[See this, run and x:]<https://example.org><run><x> "
        "code[f()] box(paragraph[In here.]) box(code[/etc/passwd]) "
        "table(row(cell(paragraph[Plan]) cell(paragraph[Age])) "
        "row(cell(paragraph[Basic]) cell(paragraph[7]))))"
    )
    assert skipped(document) == ["toctree directive"]


PO = r"""msgid ""
msgstr "Language: pt_BR\n"

msgctxt "menu"
msgid "Say \"hi\" "
"now"
msgstr "Diga \"oi\""

#, fuzzy
msgid "One file"
msgid_plural "%d files"
msgstr[0] "Um arquivo"
msgstr[1] "%d arquivos"

#~ msgid "Old"
#~ msgstr "Velho"
"""


def test_gettext():
    source, translation = Document.parse_catalogues(PO, ".po")[0]
    assert outline(source) == 'entry[Say "hi" now] entry[One file] entry[%d files]'
    assert outline(translation) == 'entry[Diga "oi"] entry[Um arquivo] entry[%d arquivos]'
    assert [leaf.state for leaf in translation.leaves] == ["", "fuzzy", "fuzzy"]
    assert (translation.language, skipped(translation)) == ("pt-BR", ["obsolete message"])
    assert PO[slice(*translation.span_of([0]))] == r"Diga \"oi\""


@pytest.mark.parametrize(
    "text",
    [
        '<xliff version="1.2"><file source-language="en" target-language="es"><body>'
        '<trans-unit id="a"><source>Año &amp; <x id="1"/></source><target>Ñu</target>'
        "<alt-trans><target>No</target></alt-trans></trans-unit></body></file></xliff>",
        '<xliff version="2.0" srcLang="en" trgLang="es"><file><unit id="a"><segment>'
        '<source>Año &amp; <x id="1"/></source><target>Ñu</target></segment></unit>'
        '<unit id="b" translate="no"><segment><source>No</source></segment></unit></file></xliff>',
    ],
)
def test_xliff(text):
    source, translation = Document.parse_catalogues(text, ".xlf")[0]
    assert (outline(source), outline(translation)) == ("entry[Año &]<<x 1>>", "entry[Ñu]")
    assert (source.language, translation.language, len(skipped(translation))) == ("en", "es", 1)
    assert text[slice(*translation.span_of([0]))] == "Ñu"


def test_a_file_may_name_its_own_encoding(tmp_path):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=KOI8-R\\n"\n\n'
    (tmp_path / "ru.po").write_bytes(f'{header}msgid "Hello"\nmsgstr "Привет"\n'.encode("koi8-r"))
    assert outline(Document.read(tmp_path / "ru.po")) == "entry[Привет]"


def test_json_locale_files():
    text = r'{"a": {"b": "Caf\u00e9 <b>ya</b>", "n": 3}, "c": ["Uno"], "@c": {"note": "No"}}'
    document = Document.parse(text, suffix=".json")
    assert outline(document) == "entry[Café ya] entry[Uno]"
    assert [leaf.key for leaf in document.leaves] == ["a.b", "c[0]"]
    assert skipped(document) == ["note for translators"]


@pytest.mark.parametrize(
    ("suffix", "text", "cause"),
    [
        (".json", '{"a": ', "not valid JSON"),
        (".json", "[" * 100_000, "100 levels"),
        (".po", 'msgid "a"\nnonsense', "not a valid PO file"),
        (".xlf", "<xliff><a></xliff>", "not valid XML"),
        (".xlf", "<tmx/>", "not XLIFF"),
        (".xlf", '<!DOCTYPE xliff [<!ENTITY a "b">]><xliff/>', "entities are never expanded"),
        (".xlf", '<!DOCTYPE xliff [<!ATTLIST a b CDATA "c">]><xliff/>', "DOCTYPE declares 'a'"),
        (".xlf", "<xliff>" * 101, "100 levels"),
        (".xlf", "<a/>" * 1_000_001, "1,000,000 tags"),
        (".xlf", "<source></source>" * 100_001, "100,000 messages"),
        (".json", "[" * 102 + "]" * 102, "100 levels"),
        (".json", f'["{"a" * 100_000}"]', "100,000 characters in one message"),
        (".json", f'{{"{"k" * 100_000}": {[0] * 500}}}', "each key and each case written out"),
        (".json", " " * 10_000_001, "10,000,000 characters"),
        (".po", 'msgid "a"\nmsgstr "b"\n' * 100_001, "100,000 messages"),
        (".po", 'msgid "a"' + "".join(f'\nmsgstr[{n}] ""' for n in range(21)), "20 plural forms"),
        (".html", "<div>" * 1000, "100 levels"),
        (".rst", "a" * 10_001, "a line is over the limit"),
        (".rst", "word\n" * 50_000, "a paragraph or table is over the limit"),
        (".rst", "*a\n\n" * 600, "never closed"),
    ],
    ids=lambda value: value[:24],
)
def test_invalid_files_and_those_past_a_limit_are_refused(suffix, text, cause):
    with pytest.raises(XentailError, match=cause):
        Document.parse(text, suffix=suffix)
