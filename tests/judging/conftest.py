import random
from dataclasses import dataclass

import pytest

from xentail import Label, Pair
from xentail.features.base import FeatureSet, both_directions
from xentail.features.context import Context
from xentail.models.classifiers import build_classifier
from xentail.models.training import save_model
from xentail.pairs import Task
from xentail.text.language import packaged_language

SPANISH = ["perro", "gato", "niño", "árbol", "lluvia", "libro", "ciudad", "queso", "camión", "nube"]
ENGLISH = ["dog", "cat", "child", "tree", "rain", "book", "city", "cheese", "truck", "cloud"]
LOGISTIC = {"_target_": "sklearn.linear_model.LogisticRegression", "composition": "binary"}


@dataclass(kw_only=True, eq=False, repr=False)
class Unmatched(FeatureSet):
    """A user's own feature set: how many words of a side the other lacks, by a glossary."""

    glossaries: tuple[str, ...] = ("glossary.txt",)

    def columns(self):
        return both_directions(["unmatched"])[: 1 if self.context.task is not Task.FOUR_WAY else 2]

    def inputs(self):
        return list(self.glossaries)

    def compute(self, pairs):
        lines = (self.context.root / self.glossaries[0]).read_text(encoding="utf-8").splitlines()
        glossary = dict(map(str.split, lines))
        for pair in pairs:
            first, second = set(pair.t1.split()), set(pair.t2.split())
            if self.context.languages[0] != self.context.languages[1]:
                first = {glossary.get(word, word) for word in first}
            yield [len(second - first), len(first - second)][: len(self.columns())]


@pytest.fixture(scope="session")
def word_pairs():
    """Bags of words; one entails another that it contains."""

    def make(count, second="en", seed=0):
        chance, pairs = random.Random(seed), []
        for number in range(count):
            order = chance.sample(range(10), 10)
            label = Task.FOUR_WAY.labels[number % 4]
            ours = order[:4] + ([] if label.backward else order[4:6])
            theirs = order[3::-1] + ([] if label.forward else order[6:8])
            t1 = " ".join(SPANISH[word] for word in ours)
            t2 = " ".join((ENGLISH if second == "en" else SPANISH)[word] for word in theirs)
            pairs.append(Pair(t1, t2, Label(label), f"p{number}"))
        return pairs

    return make


@pytest.fixture(scope="session")
def three_way_pairs():
    """A hypothesis with no new word is entailed, with two neutral, and with four contradicted."""

    def make(second="en", seed=0):
        chance, pairs = random.Random(seed), []
        for number in range(45):
            order = chance.sample(range(10), 10)
            t1 = " ".join(SPANISH[word] for word in order[:5])
            theirs = order[:2] + order[5 : 5 + 2 * (number % 3)]
            t2 = " ".join((ENGLISH if second == "en" else SPANISH)[word] for word in theirs)
            pairs.append(Pair(t1, t2, Task.THREE_WAY.labels[number % 3], f"p{number}"))
        return pairs

    return make


@pytest.fixture(scope="session")
def save(tmp_path_factory, word_pairs, three_way_pairs):
    def save(task=Task.FOUR_WAY, second="en", **overridden_methods):
        root = tmp_path_factory.mktemp("año 'uno'")
        glossary = "".join(f"{es} {en}\n" for es, en in zip(SPANISH, ENGLISH, strict=True))
        (root / "glossary.txt").write_text(glossary, encoding="utf-8")
        context = Context(root, (packaged_language("es"), packaged_language(second)), task)
        features, pairs = Unmatched(context=context), word_pairs(40, second)
        if task is Task.THREE_WAY:
            pairs = three_way_pairs(second)
        settings = LOGISTIC | ({"composition": "multiclass"} if task is Task.THREE_WAY else {})
        vars(features).update(overridden_methods)
        save_model(
            root / "model",
            feature_sets=[features],
            classifier=build_classifier(settings, task),
            dataset="words",
            pairs=pairs,
            values=features.transform(pairs),
        )
        (root / "glossary.txt").unlink()
        return root / "model"

    return save


@pytest.fixture(scope="session")
def model(save):
    return save()
