import sys

import numpy
import pytest

from xentail.io.fingerprint import ingredients

CODE = '''\
"""A feature."""
import numpy
from mine import helper

LIMIT = 3  # words
"""The limit."""


def score(text, *, width=8):
    """The score."""
    from .late import more
    return f"{text!r:>{width}} é\\U0001fae8" + open("words.txt").read()[1:], {**more}
'''


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = tmp_path / "mine"
    (folder / "weights").mkdir(parents=True)
    files = {"__init__": "", "main": CODE, "helper": "A = 'weights'", "late": "", "other": ""}
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text, encoding="utf-8")
    (folder / "words.txt").write_bytes(b"a\nb\n")
    monkeypatch.syspath_prepend(tmp_path)
    return folder


def test_it_holds_what_is_reached_and_imports_nothing(package):
    found = ingredients("mine.main.score")
    assert set(found) == {"library numpy", "mine", "mine.helper", "mine.late", "mine.main"}
    assert found["library numpy"] == numpy.__version__
    assert "mine" not in sys.modules


def test_every_version_of_python_gives_the_same_hash(package):
    assert ingredients("mine.main")["mine.main"] == "9620cf1ef97c9375"


@pytest.mark.parametrize(
    ("file", "text", "counts"),
    [
        ("main.py", CODE.replace("# words", "# tokens\n\n"), False),
        ("main.py", CODE.replace("The ", "Another ").replace('"""A feature."""', ""), False),
        ("main.py", CODE.replace("= 3", "= (\n3\n)").replace("\n", "\r\n"), False),
        ("main.py", CODE + "if TYPE_CHECKING:\n    import mine.other\n", True),
        ("main.py", CODE.replace("= 3", "= 3.0"), True),
        ("main.py", CODE.replace("[1:]", "[:1]"), True),
        ("main.py", CODE + "def (", True),
        ("late.py", "more = {}", True),
        ("other.py", "more = {}", False),
        ("words.txt", "a\r\nb\r\n", False),
        ("words.txt", "a\nc\n", True),
        ("weights/head.json", "{}", False),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_only_an_edit_that_can_change_a_result_counts(package, file, text, counts):
    before = ingredients("mine.main")
    (package / file).write_bytes(text.encode())
    after = ingredients("mine.main")
    assert (after != before) == counts
    assert "mine.other" not in after


def test_an_upgrade_of_a_library_counts(tmp_path, monkeypatch):
    def installed(version):
        site = tmp_path / version / "site-packages"
        (info := site / f"big_trees-{version}.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: Big-Trees\nVersion: {version}\n")
        (info / "RECORD").write_text("trees.py,,\n")
        (site / "trees.py").touch()
        monkeypatch.syspath_prepend(site)
        return ingredients("trees.Forest")

    assert installed("1.0") == {"library big-trees": "1.0"}
    assert installed("1.1") == {"library big-trees": "1.1"}


def test_names_that_a_package_imports_on_first_use_are_followed():
    found = ingredients("xentail.Pair")
    assert "xentail.pairs.types" in found
    assert "xentail.api" not in found
    assert "xentail.api" in ingredients("xentail")


def test_a_library_that_is_not_installed_counts_at_its_pin(package):
    (package / "late.py").write_text("from absent.part import thing", encoding="utf-8")
    found = ingredients("mine.main", pins={"absent": "1.2", "numpy": "0.1", "unused": "3"})
    libraries = {name: found[name] for name in found if name.startswith("library")}
    assert libraries == {"library absent": "1.2", "library numpy": numpy.__version__}
