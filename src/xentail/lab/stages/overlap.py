"""Count the pairs of each dataset that have a sentence in the parallel corpus."""

from pathlib import Path

from xentail.corpus.cleaning import sentence_key, sentence_keys
from xentail.io.files import read_lines, write_json
from xentail.io.progress import note
from xentail.lab.stages.needs import needed_datasets
from xentail.lab.workspace.datasets import read_dataset
from xentail.lab.workspace.layout import Workspace


def overlap_file(workspace: Workspace) -> Path:
    return workspace.reports / "corpus-overlap.json"


def overlap(workspace: Workspace) -> None:
    keys = {
        name: [sentence_keys([pair.t1, pair.t2]) for pair in read_dataset(workspace, name)]
        for name in needed_datasets(workspace)
    }
    wanted = {key for pairs in keys.values() for pair in pairs for key in pair}
    texts = (workspace.prepared / f"text.{code}" for code in workspace.params.corpus.languages)
    found = wanted.intersection(sentence_key(line) for text in texts for line in read_lines(text))
    counts = {name: sum(bool(pair & found) for pair in pairs) for name, pairs in keys.items()}
    write_json(overlap_file(workspace), counts)
    for name, count in counts.items():
        if count:
            note(
                f"{name}: {count} of {len(keys[name])} pairs have a sentence in the parallel "
                "corpus; if it is a test set, add it to `corpus.held_out`"
            )
