"""The `plan` stage: which edits change which stage's record, and so make DVC run it again."""

import json
import os
import re
import shutil
from importlib import metadata

import pytest

from xentail.errors import XentailError
from xentail.features import marker
from xentail.io import fingerprint
from xentail.lab.pipeline import plan
from xentail.lab.pipeline.dvc_file import write_pipelines
from xentail.lab.pipeline.running import run_stage
from xentail.lab.workspace.layout import Workspace
from xentail.template import template_root
from xentail.translation.apertium import Apertium

PARAMS = """\
corpus: {sources: [sample], max_tokens: 80}
variants: {main: {}, size-4: {fraction: 0.25}}
experiments: [across, within]
"""
FILES = {
    "params.yaml": PARAMS,
    "conf/experiment/across.yaml": (
        "{title: A, dataset: sample-clte-train, protocol: folds, features: pt, classifier: mine}"
    ),
    "conf/experiment/within.yaml": (
        "{title: B, dataset: sample-rte-a, protocol: folds, features: castillo, classifier: tree}"
    ),
    "conf/classifier/mine.yaml": "defaults: [svm]\n_target_: my_svm.SVC\ntol: ${seed}\n",
    "my_svm.py": "from sklearn.svm import SVC\n",
}


@pytest.fixture
def root(configured):
    shutil.copytree(template_root() / "data/sample/raw", configured / "data/sample/raw")
    for name, text in FILES.items():
        (configured / name).write_text(text)
    write_pipelines(configured, ["sample"])
    return configured


@pytest.fixture(autouse=True)
def own_search_path(monkeypatch):
    monkeypatch.syspath_prepend("")


def records(root):
    run_stage(Workspace(root), ("plan",))
    return {path.stem: path.read_text() for path in root.glob("data/sample/plan/*")}


def changed(before, after):
    return {name for name in before if before[name] != after[name]}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_an_edit_makes_exactly_its_own_stages_stale(root):
    edits = [
        ("conf/language/es.yaml", "code:", "# A comment.\ncode:", set()),
        ("conf/features/pt.yaml", "_target_", "# A comment.\n_target_", set()),
        ("conf/dataset/rte3-sp.yaml", "title:", "seed: 3\ntitle:", set()),
        ("my_svm.py", "from", '"""Mine."""\nfrom', set()),
        ("params.yaml", "corpus", "align: {hmm_rounds: 2}\ncorpus", set()),
        ("params.yaml", "hmm_rounds: 2", "hmm_rounds: 1", {"align-main", "align-size-4"}),
        ("params.yaml", "main: {}", "main: {align: {agreement: false}}", {"align-main", "report"}),
        (
            "params.yaml",
            "align:",
            "extract: {max_length: 4}\nalign:",
            {"extract-main", "extract-size-4"},
        ),
        ("params.yaml", "max_tokens: 80", "max_tokens: 9", {"prepare"}),
        ("conf/features/castillo.yaml", ": printed", ": hypothesis", {"features-castillo"}),
        ("conf/classifier/svm.yaml", "_target_", "shrinking: false\n_target_", {"train-across"}),
        ("conf/classifier/mine.yaml", "${seed}", "0", {"train-across"}),
        ("my_svm.py", "SVC", "NuSVC as SVC", {"train-across"}),
    ]
    after = records(root)
    for file, old, new, stale in edits:
        edit(root / file, old, new)
        before, after = after, records(root)
        assert changed(before, after) == stale, (file, new)


def test_an_upgrade_makes_the_stages_that_use_the_library_stale(root, monkeypatch, capsys):
    def upgraded(library):
        def version(distribution):
            name, number = real(distribution)
            return name, number + ".1" * (name == f"library {library}")

        with monkeypatch.context() as patch:
            patch.setattr(fingerprint, "_version", version)
            return {name.partition("-")[0] for name in changed(before, records(root))}

    before, real = records(root), fingerprint._version
    assert json.loads(before["annotate"])["library spacy"] == metadata.version("spacy")
    stale = upgraded("spacy")
    assert {"prepare", "annotate", "datasets"} <= stale and not {"align", "extract"} & stale
    assert "annotate: library spacy changed" in capsys.readouterr().err
    stale = upgraded("scikit-learn")
    assert "train" in stale and not {"prepare", "annotate", "align", "extract"} & stale


def test_an_upgrade_of_apertium_makes_the_datasets_stale(root, monkeypatch):
    edit(root / "params.yaml", "corpus", "translator: apertium\ncorpus")
    before = records(root)
    monkeypatch.setattr(Apertium, "version", lambda self: "Apertium 99")
    assert changed(before, records(root)) == {"datasets"}


def test_new_shipped_weights_make_the_markers_features_stale(root, monkeypatch, tmp_path):
    edit(root / "params.yaml", "corpus", "neural: true\ncorpus")
    edit(root / "conf/experiment/across.yaml", "features: pt", "features: marker")
    write_pipelines(root, ["sample"])
    monkeypatch.setattr(marker, "SHIPPED", shutil.copytree(marker.SHIPPED, tmp_path / "weights"))
    before = records(root)
    edit(marker.SHIPPED / "manifest.json", "{", "{ ")
    assert changed(before, records(root)) == {"features-marker"}


def test_the_corpus_stages_depend_on_no_later_code(root):
    modules = {name: set(json.loads(text)) for name, text in records(root).items()}
    later = re.compile(r"xentail\.(models|features|sync|lab\.(report|training|pipeline|workspace))")
    for stage in ("annotate", "align-main", "extract-main"):
        assert not list(filter(later.match, modules[stage]))
    assert "xentail.alignment.hmm" in modules["align-main"] - modules["annotate"]
    assert "xentail.models.classifiers" in modules["train-within"]


def test_a_file_that_dvc_yaml_does_not_list_yet_counts_too(root):
    pipeline = (root / "dvc.yaml").read_bytes()
    edit(root / "conf/corpus/sample.yaml", "data/sample/raw/parallel/sample.es", "mine.es")
    with pytest.raises(XentailError, match=r"mine\.es.*doesn't exist"):
        records(root)
    (root / "mine.es").write_text("uno\n")
    before = records(root)
    (root / "mine.es").write_text("dos\n")
    assert changed(before, records(root)) == {"prepare"}
    assert (root / "dvc.yaml").read_bytes() == pipeline


@pytest.mark.parametrize(
    ("file", "old", "new", "stage"),
    [
        ("params.yaml", "across, ", "", ("train", "across")),
        ("params.yaml", "main: {}", "main: {}, new: {}", ("report",)),
        ("conf/experiment/across.yaml", "pt", "fbk-uncut", ("train", "across")),
        ("dvc.yaml", "xentail stage plan", "true", ("prepare",)),
    ],
)
def test_an_outdated_pipeline_is_refused(root, file, old, new, stage):
    edit(root / file, old, new)
    for call in (("plan",), stage):
        with pytest.raises(XentailError, match="xentail pipelines"):
            run_stage(Workspace(root), call)


def test_a_stage_fails_if_its_data_or_code_is_edited_while_it_runs(root, monkeypatch):
    from xentail.lab.training import train

    corpus = root / "data/sample/raw/parallel/sample.es"
    monkeypatch.setattr(plan, "prepare", lambda workspace: edit(corpus, "a", "aa"))
    with pytest.raises(XentailError, match=r"sample\.es changed while prepare ran"):
        run_stage(Workspace(root), ("prepare",))
    monkeypatch.setattr(train, "train", lambda *_: edit(root / "my_svm.py", "SVC", "SVR"))
    with pytest.raises(XentailError, match="my_svm changed while train-across ran"):
        run_stage(Workspace(root), ("train", "across"))


@pytest.mark.slow
def test_a_setting_edited_while_its_stage_runs_is_not_taken_as_used(root, tmp_path, run):
    def kept():
        return json.loads((root / "data/sample/corpus/prepared/counts.json").read_bytes())["kept"]

    # The edit comes when the stage has read its settings, and before DVC hashes them.
    hook = tmp_path / "hook/sitecustomize.py"
    hook.parent.mkdir()
    edited = PARAMS.replace("80", "9")
    hook.write_text(
        "import atexit, pathlib, sys\nif sys.argv[1:] == ['stage', 'prepare']:\n"
        f"    atexit.register(pathlib.Path('params.yaml').write_text, {edited!r})"
    )
    search_path = os.pathsep.join([str(hook.parent), os.environ.get("PYTHONPATH", "")])
    run("dvc", "init", "--no-scm", cwd=root)
    run("dvc", "repro", "prepare", cwd=root, env={"PYTHONPATH": search_path})
    as_first_read = kept()
    assert "Running stage 'prepare'" in run("dvc", "repro", "prepare", cwd=root).stdout
    assert kept() < as_first_read
