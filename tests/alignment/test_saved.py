import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from xentail.alignment.aligner import FORMAT, VERSION, Aligner
from xentail.io.manifest import write_manifest

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_format_version_opens(version):
    aligner = Aligner.load(FIXTURES / f"aligner-{version}")
    pair = ["una", "casa", "verde"], ["a", "green", "house"]
    assert aligner.align(*pair) == [(0, 0), (1, 2), (2, 1)]
    assert aligner.posteriors(*pair).argmax(axis=1).tolist() == [0, 2, 1]


def test_version_1_keeps_its_own_function_words():
    assert not Aligner.load(FIXTURES / "aligner-1").settings.elisions


def with_manifest(**changes):
    def damage(folder):
        path = folder / "manifest.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | changes))

    return damage


def with_bytes(name, change):
    return lambda folder: (folder / name).write_bytes(change((folder / name).read_bytes()))


def with_array(name, change):
    """Another array, under a manifest that vouches for it."""

    def damage(folder):
        np.save(folder / name, change(np.load(folder / name)))
        write_manifest(folder, FORMAT, VERSION, settings={})

    return damage


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (with_manifest(version=VERSION + 1), "upgrade xentail"),
        (with_manifest(format="dictionary"), "not a saved aligner"),
        (with_manifest(settings={"rounds": 1}), "unknown key 'rounds'"),
        (shutil.rmtree, "has no manifest.json"),
        (with_bytes("manifest.json", lambda data: data[:50]), "damaged"),
        (lambda folder: (folder / "jumps.npy").unlink(), "damaged: jumps.npy"),
        (with_bytes("counts.npy", lambda data: data[:-4]), "damaged: counts.npy"),
        (with_bytes("counts.npy", lambda data: data[:-4] + b"\xff" * 4), "damaged: counts.npy"),
        (with_array("columns.npy", lambda array: array + 10_000), "don't fit together"),
        (with_array("starts.npy", lambda array: array[:-1]), "don't fit together"),
        (with_array("counts.npy", lambda array: array.astype(object)), "counts.npy can't be read"),
    ],
)
def test_a_damaged_or_newer_model_is_refused(damage, message, xentail, trained, tmp_path):
    damage(model := shutil.copytree(trained.model, tmp_path / "model"))
    files = trained.source, trained.target, "-o", tmp_path / "links"
    assert message in xentail("align", *files, "--load", model, status=2)
    assert not (tmp_path / "links").exists()
