"""The processes that `judging.py` compares. Each answers a line of JSON with its time and result.

They are processes of their own so that two versions of the package can take turns.
"""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import xentail
from xentail.marker.decision import signals
from xentail.marker.model import Marker
from xentail.neural.networks import Network
from xentail.neural.nli import log_odds
from xentail.resources.cache import cache_folder

Answerer = Callable[[Any], Any]


def datasets() -> Answerer:
    from xentail.lab.data.analyses import load_pairs
    from xentail.lab.workspace.layout import Workspace

    def sample(question: tuple[str, int]) -> list[tuple[str, str]]:
        # A repeated text would be analysed once, which would flatter a saved model's speed.
        pairs = {pair.t1: pair.t2 for pair in load_pairs(Workspace.find("paper"), question[0])}
        return random.Random(0).sample(list(pairs.items()), question[1])

    return sample


def judge(model: str | None = None) -> Answerer:
    loaded = xentail.load(model)
    return lambda pairs: [result.label for _, result in loaded.stream(pairs)]


def uncached(model: str, scratch: str) -> Answerer:
    for kept in cache_folder().iterdir():
        if kept.name != "scores":
            Path(scratch, kept.name).symlink_to(kept)
    os.environ.update(XENTAIL_CACHE=scratch, XENTAIL_WORKERS="1")
    return judge(model)


def cross_encoder() -> Answerer:
    from sentence_transformers import CrossEncoder

    model = CrossEncoder(str(Marker().checkpoint.folder), model_kwargs={"dtype": "float32"})
    return lambda pairs: model.predict([*pairs, *(pair[::-1] for pair in pairs)]).tolist()


def readings(folder: str) -> Answerer:
    marker = Marker(folder)
    return lambda pairs: [
        [
            marker.decision.of(signals(reading))[0] > 0.5,
            int(reading.nli[0].argmax()),
            float(log_odds(reading.nli[0])),
        ]
        for reading in marker.read(list(map(tuple, pairs)))
    ]


def in_float32(folder: str) -> Answerer:
    Network.has_graph = False
    return readings(folder)


if __name__ == "__main__":
    answer = globals()[sys.argv[1]](*sys.argv[2:])
    for line in sys.stdin:
        began = time.process_time()
        result = answer(json.loads(line))
        print(json.dumps([time.process_time() - began, result]), flush=True)
