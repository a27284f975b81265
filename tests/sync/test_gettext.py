"""PO files against `msgfmt --check`: shipped catalogues, damage to them, and random formats."""

import json
import random
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from xentail.documents import Document
from xentail.sync.checks import Counterparts
from xentail.sync.checks.placeholders import check_placeholders
from xentail.sync.forms import with_matching_forms

pytestmark = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")

RUSSIAN = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;"
ARABIC = "nplurals=4; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : 3;"
RULES = ["nplurals=1; plural=0;", "nplurals=2; plural=n!=1;", RUSSIAN, ARABIC]
DIRECTIVES = {
    "c": "%s %d %i %u %x %ld %zu %lld %c %f %lf %Lg %.*s %*d %-5.2f %1$s %2$d %1$d %2$s %3$s %% %m "
    "%p %<PRId64> %hhd %'d %ls",
    "python": "%s %r %d %x %f %.2f %c %*d %(a)s %(a)r %(a)d %(b)s %(b)05.1f %(c)i %% %ld",
    "javascript": "%s %d %x %f %c %1$s %2$d %2$s %% %05d",
    "python-brace": "{a} {b} {0} {1} {a.x} {a[0]} {a:d} {b:.2f} {{ }} {a:{b}}",
    "objc": "%s %d %@ %1$@ %2$d %ld %%",
    "php": "%s %d %u %x %f %.2f %c %1$s %2$d %2$s %3$s %% %05d %'x5s %-3s %ld",
    "sh": "$a ${a} $b ${b}c $HOME $_1 $1 ${a:-b} $$",
    "qt": "%1 %2 %3 %%",
    "kde": "%1 %2 %3 %4 %10 %%",
}
UNPARSED = "awk csharp java java-printf lisp lua perl perl-brace qt-plural ruby scheme tcl"
"""Of these, only a general pattern finds placeholders."""
BROKEN = ["%", "% ", "%y", "%(a", "%(a)", "%(c)%", "{", "{a", "{ a}", "\n"]


def verdicts(text, folder):
    """The numbers of the messages that `msgfmt` rejects, and of those with a sure conflict."""
    (folder / "x.po").write_text(text, encoding="utf-8")
    command = ["msgfmt", "--check", "--output-file=x.mo", "x.po"]
    errors = subprocess.run(command, cwd=folder, capture_output=True, check=False).stderr.decode()
    starts = [text.count("\n", 0, found.start()) + 1 for found in re.finditer("(?m)^msgid ", text)]
    about_formats = r"(?m)^x\.po:(\d+): (?!warning).*(?:format|with '\\n')"
    documents = with_matching_forms(Document.parse_catalogues(text, ".po")[0])
    sure = [
        documents[1].position(b.start)[0]
        for a, b in zip(*(document.leaves for document in documents), strict=True)
        if b.written and b.state != "fuzzy"
        for found in check_placeholders(Counterparts(documents, ([a], [b])))
        if found.sure and found.kind == "placeholder"
    ]
    return [
        {max(start for start in starts if start <= line) for line in lines}
        for lines in (map(int, re.findall(about_formats, errors)), sure)
    ]


def excerpts(text, lines):
    return ["\n".join(text.split("\n")[line - 2 :]).split("\n\n")[0] for line in sorted(lines)[:6]]


def random_catalogue(name, rule, directives, size=150):
    chance, choices = random.Random(name + rule), directives.split()

    def edited(parts):
        parts = chance.sample(parts, len(parts)) if chance.random() < 0.2 else parts.copy()
        at = chance.randrange(len(parts))
        new = [chance.choice(choices if chance.random() < 0.8 else BROKEN)]
        parts[at : at + chance.randrange(2)] = new[: chance.randrange(2)]
        return json.dumps(" ".join(["y", *parts]))

    text = f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: {rule}\\n"\n'
    for number in range(size):
        parts = chance.choices(choices, k=chance.randint(1, 3))
        source = json.dumps(" ".join([f"x{number}", *parts]))
        text += f"\n#, {name}-format\nmsgid {source}\n"
        if number % 2:
            text += f"msgstr {edited(parts)}\n"
            continue
        forms = [source] * int(rule[9])
        forms[chance.randrange(len(forms))] = edited(parts)
        text += f"msgid_plural {source}\n"
        text += "".join(f"msgstr[{n}] {form}\n" for n, form in enumerate(forms))
    return text


@pytest.mark.parametrize("name", UNPARSED.split())
def test_a_general_pattern_is_never_sure_of_what_msgfmt_accepts(name, tmp_path):
    text = random_catalogue(name, RULES[1], "%s %d %1 {0} {1} {a} $AGE", 30)
    rejected, sure = verdicts(text, tmp_path)
    assert not excerpts(text, sure - rejected)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("name", DIRECTIVES)
def test_random_format_strings(name, rule, tmp_path):
    text = random_catalogue(name, rule, DIRECTIVES[name])
    rejected, sure = verdicts(text, tmp_path)
    assert len(rejected) > 15
    assert not excerpts(text, rejected - sure)
    # In a form for few counts, msgfmt 0.21 passes a field on which `str.format` raises KeyError.
    if name != "python-brace" or rule in (RULES[0], RUSSIAN):
        assert not excerpts(text, sure - rejected)


def damaged(text, chance):
    """With a slip in about half the directives of its translations."""

    def slip(found):
        written = found[0]
        slips = "", written[:-1], f"{written[0]} {written[1:]}", written.upper(), f"{written} %d"
        return chance.choice(slips) if chance.random() < 0.5 else written

    directive = re.compile(r"%(?:\(\w+\))?[sdr]|\{\w+\}")
    translation = r'(?m)^msgstr.*(?:\n".*)*'
    return re.sub(translation, lambda found: directive.sub(slip, found[0]), text)


@pytest.mark.parametrize("language", ["ar", "de", "ja", "ru"])
@pytest.mark.parametrize(
    ("package", "name"),
    [
        ("django", "conf/locale/{}/LC_MESSAGES/django.po"),
        ("sphinx", "locale/{}/LC_MESSAGES/sphinx.po"),
    ],
)
def test_shipped_catalogues_and_damage_to_them(package, name, language, tmp_path):
    if not (found := find_spec(package)):
        pytest.skip(f"needs the catalogues of {package}")
    text = (Path(found.origin).parent / name.format(language)).read_text(encoding="utf-8")
    rejected, sure = verdicts(text, tmp_path)
    assert excerpts(text, rejected ^ sure) == []
    text = damaged(text, random.Random(language))
    rejected, sure = verdicts(text, tmp_path)
    assert rejected
    assert excerpts(text, rejected - sure) == []
