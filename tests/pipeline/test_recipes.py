"""The recipes of the manual, carried out as they are written."""

import csv
import json
import re
import shlex
import shutil
from itertools import pairwise, permutations

import pytest
import yaml

from xentail.phrases.dictionary import Dictionary
from xentail.template import template_root

pytestmark = pytest.mark.slow

PAGES = [template_root() / "docs" / name for name in ("comparing.md", "reproducing.md")]
MANUAL = "\n## ".join(page.read_text(encoding="utf-8") for page in PAGES)


@pytest.fixture
def follow(workspace_copy, run):
    def follow(title):
        section = MANUAL.split(f"\n### {title}\n")[1].split("\n##")[0]
        printed = ""
        for language, block in re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL):
            if language == "sh":
                for command in block.splitlines():
                    printed += run(*shlex.split(command), cwd=workspace_copy).stdout
            elif block.startswith("# "):
                (workspace_copy / block[2:].partition("\n")[0]).write_text(block, encoding="utf-8")
            else:
                change_params(workspace_copy, yaml.safe_load(block))
        return printed

    return follow


def change_params(root, changes):
    params = yaml.safe_load((root / "params.yaml").read_bytes())
    for key, values in changes.items():
        params[key] = params[key] | values if isinstance(values, dict) else values
    (root / "params.yaml").write_text(yaml.safe_dump(params, sort_keys=False))


def test_a_dataset(follow, workspace_copy):
    shutil.copy(
        workspace_copy / "data/sample/raw/spanish-train.csv", workspace_copy / "reviews.csv"
    )
    assert "reviews" in follow("A dataset").lower()


def test_a_parallel_corpus(follow, workspace_copy):
    (workspace_copy / "manuals.es").write_text("El tornillo\nUn tornillo\nEl tornillo es nuevo\n")
    (workspace_copy / "manuals.en").write_text("The screw\nA screw\nThe screw is new\n")
    change_params(workspace_copy, {"corpus": {"sources": ["sample", "manuals"]}})
    follow("A parallel corpus")
    dictionary = Dictionary.open(workspace_copy / "data/sample/tables/main/dictionary")
    assert dictionary.best("tornillo") == "screw"


def test_a_classifier(follow):
    assert "neighbours" in follow("A classifier")


def test_a_feature_set(follow, workspace_copy):
    from xentail.lab.data.features import load_features
    from xentail.lab.workspace.layout import Workspace

    assert "new-names" in follow("A feature set")
    values = load_features(Workspace(workspace_copy), "clte-test", "new-names").values
    assert list(values.columns) == ["forward.new_names", "backward.new_names"]
    assert values.to_numpy().max() > 0


def test_a_language_pair(follow, workspace_copy):
    animals = ["chat", "chien", "cheval", "lapin", "renard", "loup"]
    animals += ["singe", "lion", "tigre", "mouton", "canard", "cochon"]
    rows = [
        f"Le {one} regarde le {other}.,{hypothesis},{label}"
        for one, other in pairwise(animals)
        for hypothesis, label in [
            (f"Le {one} regarde.", "entailment"),
            (f"Un oiseau chante près du {other}.", "neutral"),
        ]
    ]
    (workspace_copy / "french.csv").write_text("\n".join(["t1,t2,label", *rows]), encoding="utf-8")
    english = ["cat", "dog", "horse", "rabbit", "fox", "wolf"]
    english += ["monkey", "lion", "tiger", "sheep", "duck", "pig"]
    for code, names, sentence in [
        ("fr", animals, "Le {} ne regarde pas le {} dans la maison."),
        ("en", english, "The {} is not watching the {} in the house."),
    ]:
        lines = [sentence.format(*two) + "\n" for two in permutations(names, 2)]
        (workspace_copy / f"corpus.{code}").write_text("".join(lines), encoding="utf-8")
    follow("A language pair")
    dictionary = Dictionary.open(workspace_copy / "data/french/tables/main/dictionary")
    assert (dictionary.languages, dictionary.best("loup")) == (("fr", "en"), "wolf")
    analyses = (
        workspace_copy / "data/french/datasets/french-train.analyses/analyses.jsonl"
    ).read_text()
    assert ["subject", 2, 1] in json.loads(analyses.splitlines()[0])[3]
    with (workspace_copy / "reports/french/results.csv").open(encoding="utf-8") as file:
        assert {row["system"] for row in csv.DictReader(file)} >= {"castillo", "fbk", "coverage"}


def test_the_official_files(follow, workspace_copy):
    raw = workspace_copy / "data/sample/raw"
    shutil.copy(raw / "clte-test.xml", workspace_copy / "spa-eng.train.xml")
    shutil.copy(raw / "clte-train.xml", workspace_copy / "spa-eng.test.gold.xml")
    with (raw / "spanish-train.csv").open(encoding="utf-8") as file:
        pairs = "".join(
            f'<pair id="{row["id"]}" value="{str(row["label"] == "entailment").upper()}">'
            f"<t>{row['premise']}</t><h>{row['hypothesis']}</h></pair>"
            for row in csv.DictReader(file)
        )
    sparte = (
        f'<?xml version="1.0" encoding="ISO-8859-1"?><entailment-corpus>{pairs}</entailment-corpus>'
    )
    (workspace_copy / "sparte.xml").write_bytes(sparte.encode("latin-1", "xmlcharrefreplace"))
    change_params(workspace_copy, {"experiments": ["fbk-2", "castillo-4"], "models": []})
    assert "Running stage 'align" not in follow("The official CLTE files and SPARTE")
    with (workspace_copy / "reports/sample/results.csv").open(encoding="utf-8") as file:
        rows = {(row["table"], row["train"], row["n"]) for row in csv.DictReader(file)}
    assert {("fbk-2", "clte-train", "96"), ("castillo-4", "sparte-bal", "52")} <= rows


def test_own_word_links(follow, workspace_copy):
    tokens = workspace_copy / "data/sample/corpus/annotated/token.es"
    (workspace_copy / "my.links").write_text("0-0\n" * tokens.read_bytes().count(b"\n"))
    follow("Your own word links")
    dictionary = Dictionary.open(workspace_copy / "data/sample/tables/main/dictionary")
    assert dictionary.best("el") == "the"
    assert dictionary.best(".") is None
