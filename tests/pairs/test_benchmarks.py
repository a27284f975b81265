from collections import Counter

import pytest

from xentail.pairs.benchmarks import read_clte_subset, read_xnli


@pytest.mark.parametrize(
    ("split", "counts"), [("train", (76, 62, 74, 61)), ("test", (80, 55, 98, 28))]
)
def test_the_clte_subset_has_its_documented_labels(shared, split, counts):
    folder = shared / "data/clte2012-subset"
    pairs = read_clte_subset(folder / f"{split}.pairs.tsv", folder / f"{split}.classes.txt")
    labels = ("bidirectional", "forward", "backward", "no_entailment")
    assert Counter(pair.label for pair in pairs) == dict(zip(labels, counts, strict=True))


def test_xnli_joins_its_languages_by_pair(shared):
    files = sorted((shared / "data/xnli").glob("*.tsv"))
    spanish, english, mixed = (
        read_xnli(files, codes) for codes in [("es", "es"), ("en", "en"), ("es", "en")]
    )
    assert len(mixed) == 5010
    assert [(pair.t1, pair.t2) for pair in mixed] == [
        (a.t1, b.t2) for a, b in zip(spanish, english, strict=True)
    ]
    assert sum(pair.label.forward for pair in mixed) == 1670
