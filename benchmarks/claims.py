"""The CPU time of a claim against a source, here and in another checkout, on one thread.

`python benchmarks/claims.py OTHER/src`, with XENTAIL_MIRROR set. The sources are RAGTruth's
articles of about 500 words, each with a sentence of a summary. Loading the models isn't counted.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import xentail
from xentail.text.sentences import split_sentences

CLAIMS = 6


def seconds_a_claim() -> float:
    lines = Path(os.environ["XENTAIL_MIRROR"], "ragtruth-extract/summary.jsonl").read_bytes()
    first, *pairs = [
        (row["source"], split_sentences(row["responses"][0]["response"])[1])
        for row in map(json.loads, lines.splitlines())
        if 470 <= len(row["source"].split()) <= 530
    ][: CLAIMS + 1]
    judge = xentail.load()
    judge.judge(first[0][:2000], first[1])
    start = time.process_time()
    judge.judge_many(pairs)
    return (time.process_time() - start) / len(pairs)


if __name__ == "__main__":
    if not sys.argv[1:]:
        print(f"{Path(xentail.__file__).parent}: {seconds_a_claim():.3f} CPU seconds a claim")
    for tree in sys.argv[1:] and [*sys.argv[1:], str(Path(__file__).parents[1] / "src")]:
        environment = os.environ | {"PYTHONPATH": tree, "OMP_NUM_THREADS": "1"}
        subprocess.run([sys.executable, __file__], env=environment, check=True)
