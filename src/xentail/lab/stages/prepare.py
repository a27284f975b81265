"""Tokenise the parallel corpora, and drop what is noisy, repeated or in a test set."""

from xentail.corpus.annotation import Shard, batches, tokenise
from xentail.corpus.cleaning import PairFilter, sentence_keys
from xentail.errors import XentailError
from xentail.io.files import atomic_directory, write_json
from xentail.io.progress import note, track
from xentail.lab.stages.running import workers
from xentail.lab.workspace.corpora import read_corpus
from xentail.lab.workspace.datasets import read_dataset
from xentail.lab.workspace.layout import Workspace


def prepare(workspace: Workspace) -> None:
    params = workspace.params.corpus
    source, target = map(workspace.language, params.languages)
    pair_filter = PairFilter(params.max_tokens, params.max_ratio, _held_out(workspace))
    pairs = (pair for name in params.sources for pair in read_corpus(workspace, name))
    shards = (Shard(batch, (source, target)) for batch in batches(pairs))
    with atomic_directory(workspace.prepared) as folder, workers(processes=True) as pool:
        with (
            (folder / f"text.{source.code}").open("wb") as sources,
            (folder / f"text.{target.code}").open("wb") as targets,
        ):
            for tokenised in track(pool.map(tokenise, shards), "Tokenising shards"):
                for source_line, target_line in pair_filter.keep(tokenised):
                    sources.write(f"{source_line}\n".encode())
                    targets.write(f"{target_line}\n".encode())
        dropped = ", ".join(f"{n:,} {reason}" for reason, n in pair_filter.dropped.items())
        if not pair_filter.kept:
            raise XentailError(f"no sentence pair is left; dropped {dropped}")
        counts = {"kept": pair_filter.kept, "dropped": pair_filter.dropped}
        write_json(folder / "counts.json", counts)
    note(f"Kept {pair_filter.kept:,} sentence pairs; dropped {dropped}")


def _held_out(workspace: Workspace) -> set[int]:
    params = workspace.params.corpus
    pairs = [
        (pair.t1, pair.t2) for name in params.held_out for pair in read_dataset(workspace, name)
    ]
    pairs += [pair for name in params.held_out_corpora for pair in read_corpus(workspace, name)]
    return sentence_keys(text for pair in pairs for text in pair)
