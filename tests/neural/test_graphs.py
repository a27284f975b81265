"""The arithmetic of the graphs against float32, and the device that they run on."""

import numpy as np
import pytest
from safetensors.numpy import save_file

import xentail
from xentail import XentailError
from xentail.neural import graphs, sessions
from xentail.neural.weights import Weights

RANDOM = np.random.default_rng(0)


def product(path, rows, weight, **options):
    graph = graphs.Graph(path / f"{len(list(path.iterdir()))}.onnx", int8=True)
    graph.output("result", graph.product(graph.input("rows"), np.float32(weight), **options))
    graph.save()
    return sessions.open_session(graph.path).run(None, {"rows": np.float32(rows)})[0]


def test_eight_bits_are_near_float32_despite_huge_channels_and_rows(tmp_path):
    rows, weight = RANDOM.normal(size=(40, 768)), RANDOM.normal(size=(96, 768))
    rows[:, [5, 300]] *= 60
    rows[3] *= 1e4
    rows[7] = 0
    result, exact = product(tmp_path, rows, weight), rows @ weight.T
    errors = np.linalg.norm(result - exact, axis=1)
    assert (errors <= 0.02 * np.linalg.norm(exact, axis=1)).all()
    assert (product(tmp_path, rows[8:9], weight) == result[8:9]).all()


@pytest.mark.parametrize("pattern", [[1, 1], [-1, -1], [1, -1], [1, 0], [1, 0.5], [0, 1, 1, 0]])
def test_the_largest_products_do_not_saturate(tmp_path, pattern):
    """On x86 without VNNI, weights that use all 8 bits give half the right answer here."""
    rows, weight = np.ones((7, 256)), np.resize(pattern, (32, 256))
    result = product(tmp_path, rows, weight, block=1)
    np.testing.assert_allclose(result, rows @ weight.T, rtol=0.01, atol=1e-3)


def test_no_two_neighbouring_weights_can_overflow_sixteen_bits():
    """The bound that the test above needs, checked whatever the processor."""
    weight = np.vstack([RANDOM.normal(size=(500, 64)), RANDOM.integers(-2, 3, (500, 64))])
    pairs = graphs._quantised(np.float32(weight))[0].astype(int).reshape(-1, 2)
    assert 255 * pairs.clip(min=0).sum(1).max() < 2**15
    assert 255 * pairs.clip(max=0).sum(1).min() >= -(2**15)


@pytest.mark.parametrize("kind", ["float32", "float16", "bfloat16"])
def test_weights_are_read_as_the_library_wrote_them(tmp_path, kind):
    import ml_dtypes

    dtype = ml_dtypes.bfloat16 if kind == "bfloat16" else kind
    arrays = {f"w{n}": RANDOM.normal(size=RANDOM.integers(4, 9, 2)).astype(dtype) for n in range(9)}
    save_file(arrays, tmp_path / "model.safetensors")
    weights = Weights(tmp_path / "model.safetensors")
    for name, array in arrays.items():
        assert (weights[name] == np.float32(array)).all()
        assert (weights.rows(name, [[3, 0, 3]]) == np.float32(array)[[[3, 0, 3]]]).all()


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
def test_a_device_that_is_named_must_be_there(tiny_nli, family, monkeypatch):
    def judged(name):
        monkeypatch.setenv("XENTAIL_DEVICE", name)
        return xentail.load(folder).judge("el perro", "the dog")

    folder = tiny_nli(family)
    monkeypatch.setattr(sessions, "_has_cuda", lambda: False)
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    assert judged("CPU").forward == pytest.approx(judged("auto").forward, abs=1e-4)
    with pytest.raises(XentailError, match="finds no CUDA device"):
        judged("cuda")
    with pytest.raises(XentailError, match=r"XENTAIL_DEVICE.*gpu.*cuda"):
        judged("gpu")


def test_a_build_for_cuda_without_a_gpu_is_not_taken_for_one(monkeypatch, recwarn):
    runtime = sessions._onnxruntime()
    monkeypatch.setattr(runtime, "get_available_providers", lambda: [sessions.CUDA])
    assert sessions._has_cuda.__wrapped__() is False
