"""After any kind of change, `dvc repro` gives what a cold run of the changed workspace gives."""

import json
import shutil

import pytest

from xentail.resources.cache import cache_folder
from xentail.template import PACKAGE, template_root

pytestmark = pytest.mark.slow

TABLE = "data/sample/results/mine/table.json"
FILES = {
    "params.yaml": "corpus: {sources: [sample]}\nneural: true\nexperiments: [mine]\n",
    "conf/dataset/mine.yaml": "path: mine.xml\ntask: four-way\nlanguages: [es, en]\nsample: 24\n",
    "conf/experiment/mine.yaml": (
        "title: Mine\ndataset: mine\ntest: mine\nfeatures: both\nclassifier: parity\n"
    ),
    "conf/features/both.yaml": "parts: [letters, tuned]\n",
    "conf/features/letters.yaml": "defaults: [counting]\n",
    "conf/features/counting.yaml": "_target_: letters.Letters\nletter: a\n",
    "conf/features/tuned.yaml": "defaults: [nli]\nmodel: tuned\n",
    "conf/classifier/parity.yaml": "_target_: parity.Parity\n",
    "letters.py": """
from dataclasses import dataclass
from xentail.features.base import FeatureSet

@dataclass(kw_only=True, eq=False, repr=False)
class Letters(FeatureSet):
    letter: str

    def columns(self):
        return ["letters"]

    def compute(self, pairs):
        return [[(pair.t1 + pair.t2).count(self.letter) / 7] for pair in pairs]
""",
    # Any change in any feature changes most of this classifier's answers.
    "parity.py": """
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

class Parity(ClassifierMixin, BaseEstimator):
    def fit(self, values, labels):
        self.classes_ = np.unique(labels)
        return self

    def predict(self, values):
        from constants import SCALE

        return self.classes_[(values.sum(axis=1) * SCALE).astype(int) % len(self.classes_)]
""",
    "constants.py": "SCALE = 1000\n",
}
SHORTER_PAIRS = """
_init = Pair.__init__
Pair.__init__ = lambda self, t1, t2, *rest, **named: _init(self, t1[:30], t2, *rest, **named)
"""


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def change_data(root):
    replace(root / "mine.xml", " the ", " a ")


def change_a_setting(root):
    replace(root / "conf/features/counting.yaml", "letter: a", "letter: e")


def change_our_code(root):
    with (root / "src/xentail/pairs/types.py").open("a", encoding="utf-8") as file:
        file.write(SHORTER_PAIRS)


def change_a_module_that_the_users_classifier_imports(root):
    replace(root / "constants.py", "1000", "777")


def change_the_model(root):
    from safetensors.numpy import load_file, save_file

    weights = load_file(root / "tuned/model.safetensors")
    weights["classifier.weight"] = -weights["classifier.weight"]
    save_file(weights, root / "tuned/model.safetensors", {"format": "pt"})


# Each reruns no more than the one before, so none hides what an earlier one left stale.
CHANGES = [
    change_our_code,
    change_data,
    change_the_model,
    change_a_setting,
    change_a_module_that_the_users_classifier_imports,
]


def test_every_kind_of_change_gives_the_results_of_a_cold_run(tmp_path, tiny_nli, run):
    sources = tmp_path / "sources"
    shutil.copytree(PACKAGE, sources / "src/xentail", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("conf", ".dvc"):
        shutil.copytree(
            template_root() / name, sources / name, ignore=shutil.ignore_patterns("cache", "tmp")
        )
    shutil.copy(template_root() / ".dvcignore", sources)
    shutil.copy(template_root() / "data/sample/raw/clte-test.xml", sources / "mine.xml")
    shutil.copytree(tiny_nli(), sources / "tuned")
    for baseline in ("length", "majority"):
        (sources / f"conf/baseline/{baseline}.yaml").unlink()
    for name, text in FILES.items():
        (sources / name).write_text(text, encoding="utf-8")

    def environment(root):
        # Each workspace has a cache of neural scores of its own, and shares the downloads.
        cache = root.with_suffix(".cache")
        if not cache.exists():
            cache.mkdir()
            (cache / "spacy").symlink_to(cache_folder() / "spacy")
        return {"PYTHONPATH": str(root / "src"), "XENTAIL_CACHE": str(cache)}

    def reproduce(root):
        run("dvc", "repro", "train-mine", cwd=root, env=environment(root))
        return (root / TABLE).read_bytes()

    def start(name):
        root = shutil.copytree(sources, tmp_path / name)
        run("git", "init", "--quiet", cwd=root)
        run("xentail", "pipelines", cwd=root, env=environment(root))
        return root

    def predictions(table):
        return json.loads(table)["lines"][0]["predictions"]["predicted"]

    warm = start("warm")
    table = reproduce(warm)
    for change in CHANGES:
        change(sources)
        change(warm)
        before, table = table, reproduce(warm)
        assert predictions(table) != predictions(before), change.__name__
    assert table == reproduce(start("cold"))
