"""Reading the parallel corpora, and keeping the test sets' sentences out of them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from pydantic import Field

from xentail.corpus.cleaning import PairFilter, sentence_key, sentence_keys
from xentail.corpus.long_jobs import workers
from xentail.errors import XentailError, unknown
from xentail.io.decoding import decode_lines, read_lines
from xentail.io.files import atomic_directory, write_json
from xentail.io.progress import note, track
from xentail.io.settings import Settings
from xentail.lab.data.sources import read_dataset
from xentail.lab.workspace.layout import Workspace
from xentail.resources.download import open_members


class CorpusConfig(Settings, frozen=True):
    """A file of `conf/corpus/`."""

    files: dict[str, str]
    """A line-aligned file for each language code."""
    members: dict[str, str] = Field(default_factory=dict)
    """Where a file is an archive, the pattern of its member."""


def corpus_files(workspace: Workspace, name: str, codes: Sequence[str] = ()) -> list[Path]:
    """A corpus's file in each of two languages, by default the profile's."""
    codes = codes or workspace.params.corpus.languages
    files = _config(workspace, name, codes).files
    return [workspace.file(files[code]) for code in codes]


def read_corpus(
    workspace: Workspace, name: str, codes: Sequence[str] = ()
) -> Iterator[tuple[str, str]]:
    """A corpus's sentence pairs, in the order of two languages, by default the profile's."""
    codes = codes or workspace.params.corpus.languages
    members = _config(workspace, name, codes).members
    paths = corpus_files(workspace, name, codes)
    sides = [_lines(path, members.get(code)) for path, code in zip(paths, codes, strict=True)]
    counts = [0, 0]
    for source, target in zip_longest(*sides):
        counts[0] += source is not None
        counts[1] += target is not None
        if counts[0] == counts[1]:
            yield source, target
    if counts[0] != counts[1]:
        raise XentailError(f"{paths[0]} has {counts[0]} lines, but {paths[1]} has {counts[1]}")


def _config(workspace: Workspace, name: str, codes: Sequence[str]) -> CorpusConfig:
    source = workspace.config_path("corpus", name)
    config = CorpusConfig.parse(workspace.config("corpus", name), source)
    for code in codes:
        if code not in config.files:
            raise XentailError(f"{source}: {unknown('language', code, config.files)}")
    return config


def _lines(path: Path, member: str | None) -> Iterator[str]:
    if member is None:
        yield from read_lines(path)
        return
    found = False
    for file in open_members(path, member):
        found = True
        yield from decode_lines(file, path)
    if not found:
        raise XentailError(f"{path} has no member {member}")


def prepare(workspace: Workspace) -> None:
    """The `prepare` stage: tokenise, and drop what is noisy, repeated or held out."""
    from xentail.corpus.annotation import Shard, batches, tokenise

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
    held_out = workspace.params.corpus.held_out
    pairs = [(pair.t1, pair.t2) for name in held_out for pair in read_dataset(workspace, name)]
    for name in workspace.params.corpus.held_out_corpora:
        pairs += read_corpus(workspace, name)
    return sentence_keys(text for pair in pairs for text in pair)


def overlap(workspace: Workspace, datasets: Sequence[str], output: Path) -> None:
    """The `overlap` stage: count each dataset's pairs that have a sentence in the corpus."""
    keys = {
        name: [sentence_keys([pair.t1, pair.t2]) for pair in read_dataset(workspace, name)]
        for name in datasets
    }
    wanted = {key for pairs in keys.values() for pair in pairs for key in pair}
    texts = (workspace.prepared / f"text.{code}" for code in workspace.params.corpus.languages)
    found = wanted.intersection(sentence_key(line) for text in texts for line in read_lines(text))
    counts = {name: sum(bool(pair & found) for pair in pairs) for name, pairs in keys.items()}
    write_json(output, counts)
    for name, count in counts.items():
        if count:
            note(
                f"{name}: {count} of {len(keys[name])} pairs have a sentence in the parallel "
                "corpus; if it is a test set, add it to `corpus.held_out`"
            )
