"""Aligning whole files, shard by shard, with a newly trained or a saved model."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from xentail.alignment.aligner import FORMAT, VERSION, Aligner
from xentail.alignment.decoding import decode
from xentail.alignment.expectation import (
    Round,
    count_shards,
    save_words,
    to_tokens,
    total_counts,
    trainable,
)
from xentail.alignment.model import Model
from xentail.alignment.settings import LONGEST_ALIGNED, AlignerSettings
from xentail.alignment.vocabulary import Vocabulary
from xentail.corpus.long_jobs import (
    check_output_folder,
    compressed,
    concatenate,
    discarding,
    work_folder,
)
from xentail.corpus.shards import ShardedCorpus, load_shard
from xentail.io.files import atomic_directory, check_outputs
from xentail.io.manifest import MANIFEST
from xentail.io.parallel import Executor, resumable
from xentail.io.progress import note, track

__all__ = ["align_files", "align_with_saved"]

# Early rounds only have to start the later ones off, so they read about this many pairs.
MODEL1_PAIRS = 5_000
WARM_UP_PAIRS = 20_000
WARM_UP_ROUNDS = 2
FEWEST_JOBS = 8
MOST_SHARDS_IN_A_JOB = 32
LEAST_MODEL1_COUNT = 0.0005
LEAST_HMM_COUNT = 0.005


def align_files(
    source: Path,
    target: Path,
    links: Path,
    settings: AlignerSettings,
    *,
    pool: Executor,
    work_dir: Path | None = None,
    save: Path | None = None,
    encoding: str | None = None,
) -> None:
    """Train on parallel text, and write a line of links for each pair.

    Args:
        source: Tokenised text, a sentence a line.
        target: Its translation, line by line.
        links: The file to write, compressed if its suffix says so.
        settings: How to train and to decode.
        pool: The workers. Their number changes no byte of the result.
        work_dir: Where to keep shards meanwhile; by default, beside the output.
        save: A folder in which to keep the trained model.
        encoding: That of the two texts, if it isn't UTF-8.

    Raises:
        XentailError: The files don't fit together, or an output can't be written.
    """
    check_outputs([links], [source, target])
    if save:
        check_output_folder(save, FORMAT, VERSION, keep=[source, target, links])
    key = [settings.model_dump(), links.suffix, encoding]
    with (
        work_folder(work_dir, links, [source, target], key, code=[__name__]) as work,
        discarding() as discard,
    ):
        corpus = ShardedCorpus.encode(work / "corpus", [source, target], encoding=encoding)
        model_folder, vocabularies = _train(corpus, settings, pool, work, discard)
        if save:
            # Not kept, because Windows can't remove a folder whose arrays are mapped.
            Aligner(Model.load(model_folder), vocabularies, settings).save(save)
        _write_links(corpus, model_folder, settings, links, pool, work)


def align_with_saved(
    source: Path,
    target: Path,
    links: Path,
    saved: Path,
    settings: AlignerSettings | None = None,
    *,
    pool: Executor,
    work_dir: Path | None = None,
    encoding: str | None = None,
) -> None:
    """As `align_files`, by the model in the folder `saved`, and by default with its settings."""
    aligner = Aligner.load(saved)
    settings = settings or aligner.settings
    check_outputs([links], [source, target, *saved.iterdir()])
    key = [settings.model_dump(), links.suffix, encoding]
    inputs = [source, target, saved / MANIFEST]
    with work_folder(work_dir, links, inputs, key, code=[__name__]) as work:
        corpus = ShardedCorpus.encode(work / "corpus", [source, target], encoding=encoding)
        sides = zip(aligner.vocabularies, (corpus.source_words, corpus.target_words), strict=True)
        save_words(work / "words", *(vocabulary.encode(words) for vocabulary, words in sides))
        _write_links(corpus, saved.absolute(), settings, links, pool, work)


def _train(
    corpus: ShardedCorpus,
    settings: AlignerSettings,
    pool: Executor,
    work: Path,
    discard: Callable[[Path], object],
) -> tuple[Path, tuple[Vocabulary, Vocabulary]]:
    pairs, word_counts = _survey(corpus, settings)
    vocabularies, encoded, frequencies = [], [], []
    for words, counts in zip((corpus.source_words, corpus.target_words), word_counts, strict=True):
        vocabularies.append(Vocabulary.count(words, counts, settings))
        encoded.append(vocabularies[-1].encode(words))
        frequencies.append(np.bincount(encoded[-1].numbers, counts, len(vocabularies[-1])))
    save_words(work / "words", *encoded)

    rounds, sizes = _schedule(settings, pairs), [len(side) for side in vocabularies]
    models = [work / f"model-{number}" for number in range(len(rounds) + 1)]
    done = max((number for number, model in enumerate(models) if model.is_dir()), default=0)
    if not done:
        Model.estimate(total_counts([], *sizes), frequencies, 0).save(models[0])
    for number, round_ in list(enumerate(rounds))[done:]:
        count = partial(count_shards, models[number], work / "words", settings, round_)
        jobs = _grouped(corpus.shards, round_.stride)
        parts = resumable(pool, count, jobs, work / f"counts-{number}")
        title = f"training, round {number + 1} of {len(rounds)}"
        totals = total_counts(track(parts, title, len(jobs)), *sizes)
        with atomic_directory(models[number + 1]) as folder:
            Model.estimate(totals, frequencies, round_.least_count).save(folder)
        del totals
        discard(work / f"counts-{number}")
        discard(models[number])
    return models[-1], (vocabularies[0], vocabularies[1])


def _schedule(settings: AlignerSettings, pairs: int) -> list[Round]:
    stride = max(1, pairs // MODEL1_PAIRS)
    return [
        Round(False, stride, 0.0),
        *[Round(False, stride, LEAST_MODEL1_COUNT)] * (settings.model1_rounds - 1),
        *[Round(True, max(1, pairs // WARM_UP_PAIRS), LEAST_HMM_COUNT)] * WARM_UP_ROUNDS,
        *[Round(True, 1, LEAST_HMM_COUNT)] * settings.hmm_rounds,
    ]


def _grouped(shards: list[Path], stride: int) -> dict[str, list[Path]]:
    """A round that reads few of a shard's pairs takes several shards to a job."""
    size = max(1, min(stride, len(shards) // FEWEST_JOBS, MOST_SHARDS_IN_A_JOB))
    return {shards[at].name: shards[at : at + size] for at in range(0, len(shards), size)}


def _survey(corpus: ShardedCorpus, settings: AlignerSettings) -> tuple[int, list[np.ndarray]]:
    """The number of pairs to train on, and how often each side's words occur in them."""
    counts = [np.zeros(len(side), np.int64) for side in (corpus.source_words, corpus.target_words)]
    pairs = used = 0
    for shard in corpus.shards:
        source, target = load_shard(shard)
        chosen = trainable(source, target, settings)
        pairs, used = pairs + len(chosen), used + int(chosen.sum())
        for side, sentences in zip(counts, (source, target), strict=True):
            side += np.bincount(sentences.select(chosen).words, minlength=len(side))
    if used < pairs:
        note(
            f"warning: {pairs - used:,} of {pairs:,} pairs left out of training: an empty side, "
            f"over {settings.max_length} tokens, or a length ratio over {settings.max_ratio:g}"
        )
    return used, counts


def _write_links(
    corpus: ShardedCorpus,
    model: Path,
    settings: AlignerSettings,
    links: Path,
    pool: Executor,
    work: Path,
) -> None:
    align = partial(_align_shard, model, work / "words", settings, links.suffix)
    jobs = {shard.name: shard for shard in corpus.shards}
    parts = track(resumable(pool, align, jobs, work / "links"), "aligning", len(jobs))
    concatenate((part / "links" for part in parts), links)
    too_long = sum(int((~_alignable(shard)).sum()) for shard in corpus.shards)
    if too_long:
        note(
            f"warning: no links for {too_long:,} pairs with over {LONGEST_ALIGNED:,} tokens a side"
        )


def _alignable(shard: Path) -> np.ndarray:
    source, target = load_shard(shard)
    return np.maximum(source.lengths, target.lengths) <= LONGEST_ALIGNED


def _align_shard(
    model: Path, words: Path, settings: AlignerSettings, suffix: str, shard: Path, folder: Path
) -> None:
    sides = to_tokens(load_shard(shard), _alignable(shard), words)
    links = decode(Model.load(model).lattice(*sides), settings)
    (folder / "links").write_bytes(compressed(links.to_text(), suffix))
