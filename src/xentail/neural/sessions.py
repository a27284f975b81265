"""The runtimes and their device, and the place of ONNX Runtime's graphs in the cache.

A session computes on the thread that calls it, and has no pool of its own. Cores are used by
calling it from several threads, so results don't depend on their number, and a fork is safe.
"""

import atexit
import os
import shutil
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from xentail.errors import XentailError, unknown
from xentail.io.files import value_digest
from xentail.io.fingerprint import fingerprint
from xentail.neural.spreading import one_blas_thread
from xentail.resources.cache import PARTS, cached_folder, size_of

if TYPE_CHECKING:
    from xentail.neural.graphs import Graph

Loaded = TypeVar("Loaded")

DEVICES = ("auto", "cpu", "cuda")
CUDA = "CUDAExecutionProvider"
MOST_BYTES = 1_500_000_000
"""Of built networks in the cache. Beyond this, those that were used longest ago are removed."""

_LOCKS: dict[int, threading.RLock] = {}
"""By process, since the lock that a fork copies may be held for ever."""


def _onnxruntime() -> Any:
    # Its wheels would otherwise report on their use to Microsoft.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def named_device() -> str:
    """`XENTAIL_DEVICE`."""
    name = os.environ.get("XENTAIL_DEVICE", "").strip().lower() or "auto"
    if name not in DEVICES:
        raise XentailError(f"XENTAIL_DEVICE: {unknown('device', name, DEVICES)}")
    return name


def device() -> str:
    """Where graphs run: `cpu` or `cuda`."""
    name = named_device()
    if name != "cpu" and _has_cuda():
        return "cuda"
    if name == "cuda":
        raise XentailError(
            "XENTAIL_DEVICE is cuda, but ONNX Runtime finds no CUDA device; it needs a GPU, and "
            "the package onnxruntime-gpu in place of onnxruntime"
        )
    return "cpu"


@lru_cache(1)
def _has_cuda() -> bool:
    """A build for CUDA lists it even with no GPU, and then runs on the processor in silence."""
    runtime = _onnxruntime()
    if CUDA not in runtime.get_available_providers():
        return False
    from xentail.neural.graphs import Graph

    runtime.preload_dlls()
    with tempfile.TemporaryDirectory() as folder:
        graph = Graph(Path(folder, "trial.onnx"))
        graph.output("same", graph.input("given"))
        graph.save()
        return CUDA in open_session(graph.path, "cuda").get_providers()


def require_transformers(model: str) -> Any:
    """The library, for a model that is none of ours. xentail is not on PyPI, nor are its extras."""
    if all(map(find_spec, ("torch", "transformers"))):
        import torch
        import transformers

        _single_threaded_forks(torch)
        transformers.logging.disable_progress_bar()
        return transformers
    raise XentailError(
        f"the model {model} needs torch and transformers: run `pip install torch transformers` "
        "(in a clone, `make neural`), or leave out --model"
    )


@lru_cache(1)
def _single_threaded_forks(torch: Any) -> None:
    """A fork has none of its parent's OpenMP threads, and would wait for them for ever."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def torch_device() -> str:
    """Where torch runs other people's models."""
    import torch

    name, found = named_device(), torch.accelerator.current_accelerator(check_available=True)
    if name == "cuda" and not torch.cuda.is_available():
        raise XentailError("XENTAIL_DEVICE is cuda, but torch finds no CUDA device")
    return found.type if found and name != "cpu" else "cpu"


def open_session(path: Path, where: str = "cpu") -> Any:
    """An `onnxruntime.InferenceSession` of a graph's file."""
    runtime = _onnxruntime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    # The graphs are written as they should run, and every call has another shape.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    providers = [CUDA] * (where == "cuda") + ["CPUExecutionProvider"]
    return runtime.InferenceSession(str(path), options, providers=providers)


def graph_session(
    source: object, write: Callable[["Graph"], None], *, int8: bool = False, where: str = "cpu"
) -> Any:
    """The session of the graph that `write` describes. See `built` for `source`."""

    def fill(folder: Path) -> None:
        from xentail.neural.graphs import Graph

        graph = Graph(folder / "graph.onnx", int8)
        with one_blas_thread():
            write(graph)
        graph.save()

    key = [source, int8, fingerprint("xentail.neural.graphs")]
    return built(key, fill, lambda folder: open_session(folder / "graph.onnx", where), where)


def built(
    source: object, fill: Callable[[Path], None], load: Callable[[Path], Loaded], where: str = "cpu"
) -> Loaded:
    """Files that are made once for a user, and loaded once in a process.

    Args:
        source: All that the files depend on, with the fingerprint of the code that makes them.
        fill: Writes them in a folder.
        load: Opens them.
        where: The device that `load` uses.
    """
    name = value_digest(source)[:24]
    return shared((name, where), partial(_load_built, f"networks/{name}", fill, load))


def shared(key: object, load: Callable[[], Loaded]) -> Loaded:
    """One copy of something for all threads, kept while it is among the last few asked for."""
    with _LOCKS.setdefault(os.getpid(), threading.RLock()):
        if not (slot := _slot(key)):
            slot.append(load())
        return slot[0]


@lru_cache(16)
def _slot(key: object) -> list[Any]:
    return []


def _load_built(name: str, fill: Callable[[Path], None], load: Callable[[Path], Loaded]) -> Loaded:
    def make(scratch: Path) -> None:
        _make_room(scratch.parent)
        fill(scratch)

    def folder() -> Path:
        try:
            return cached_folder(name, make)
        except OSError:
            # Where the cache can't be written, each process builds its own.
            own = Path(tempfile.mkdtemp(prefix="xentail-"))
            atexit.register(shutil.rmtree, own, ignore_errors=True)
            fill(own)
            return own

    found = folder()
    with suppress(OSError):
        os.utime(found)
    try:
        return load(found)
    # A file that was cut short, as by a power cut, surfaces as any kind of exception.
    except Exception:
        shutil.rmtree(found, ignore_errors=True)
        return load(folder())


def _make_room(networks: Path) -> None:
    with suppress(OSError):
        folders = [path for path in networks.glob(PARTS["networks"]) if path.is_dir()]
        total = 0
        for folder in sorted(folders, key=lambda path: -path.stat().st_mtime):
            total += size_of(folder)
            if total > MOST_BYTES:
                shutil.rmtree(folder)
