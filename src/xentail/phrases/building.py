"""Phrase tables and dictionaries from tokenised, line-aligned text and its links."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from xentail.corpus.arrays import Tally, load_array, run_starts, save_arrays, split_keys
from xentail.corpus.long_jobs import check_output_folder, concatenate, work_folder
from xentail.io.files import atomic_directory, check_outputs
from xentail.io.manifest import write_manifest
from xentail.io.parallel import Executor, resumable
from xentail.io.progress import track
from xentail.phrases import counting, external_sort
from xentail.phrases.counting import TableJob
from xentail.phrases.dictionary import Dictionary, save_best
from xentail.phrases.extraction import NULL, count_links, encode_linked, load_linked, source_strings
from xentail.phrases.moses import LexicalTable, Spelling
from xentail.phrases.settings import ExtractSettings
from xentail.phrases.table import Entries, LanguagePair, PhraseTable, entry_keys, word_hashes

__all__ = ["build_dictionary", "build_table", "write_moses_table"]

Item = TypeVar("Item")

MOSES_TABLE = "phrase-table.gz"
# How much a job holds in memory: rows of phrase pairs, or hashed phrases.
RANGE_ROWS = 1 << 18
RANGE_HASHES = 1 << 20


def write_moses_table(
    source: Path,
    target: Path,
    links: Path,
    table: Path,
    settings: ExtractSettings,
    *,
    pool: Executor,
    work_dir: Path | None = None,
    encoding: str | None = None,
) -> None:
    """Extract and score phrase pairs, and write them as a sorted Moses table.

    Args:
        source: Tokenised text, a sentence a line.
        target: Its translation, line by line.
        links: A line of 0-based `source-target` links for each pair.
        table: The file to write, compressed if its suffix says so.
        settings: The longest phrase, and which pairs the Moses table leaves out.
        pool: The workers.
        work_dir: Where to keep shards meanwhile; by default, beside the output.
        encoding: That of the two texts, if it isn't UTF-8. The table is UTF-8.

    Raises:
        XentailError: The files don't fit together, or the output can't be written.
    """
    inputs = [source, target, links]
    check_outputs([table], inputs)
    key = [settings.model_dump(), table.suffix, encoding]
    with work_folder(work_dir, table, inputs, key, code=[__name__]) as work:
        parts = _score(
            inputs, TableJob(work, settings, table.suffix, keeps_entries=False), pool, encoding
        )
        concatenate((part / "lines" for part in parts), table)


def build_table(
    source: Path,
    target: Path,
    links: Path,
    folder: Path,
    settings: ExtractSettings,
    *,
    pool: Executor,
    work_dir: Path | None = None,
    languages: LanguagePair | None = None,
) -> None:
    """Store every phrase pair for `PhraseTable`, and those that pass `settings` as Moses' text.

    The arguments are those of `write_moses_table`. Readers take the table's direction from
    `languages`, the codes of the source and the target.
    """
    inputs = [source, target, links]
    check_output_folder(folder, PhraseTable.FORMAT, PhraseTable.VERSION, keep=inputs)
    key = [settings.model_dump(), "table"]
    with work_folder(work_dir, folder, inputs, key, code=[__name__]) as work:
        parts = _score(inputs, TableJob(work, settings, ".gz", keeps_entries=True), pool)
        ranges = external_sort.hash_ranges(parts, "keys", RANGE_HASHES)
        ordered = _run(pool, counting.order_entries, ranges, work / "ordered", "indexing")
        with atomic_directory(folder) as scratch:
            concatenate((part / "lines" for part in parts), scratch / MOSES_TABLE)
            entries, *_ = [external_sort.join(ordered, name, scratch) for name in Entries._fields]
            facts = {"entries": entries, "settings": settings.model_dump(), "languages": languages}
            write_manifest(scratch, PhraseTable.FORMAT, PhraseTable.VERSION, **facts)


def build_dictionary(
    source: Path, target: Path, links: Path, folder: Path, *, languages: LanguagePair | None = None
) -> None:
    """Store the pairs of whole words that are linked, for `Dictionary`. See `build_table`."""
    inputs = [source, target, links]
    check_output_folder(folder, Dictionary.FORMAT, Dictionary.VERSION, keep=inputs)
    with work_folder(None, folder, inputs, "dictionary", code=[__name__]) as work:
        corpus = encode_linked(work / "corpus", source, target, links)
        words = [["", *corpus.source_words], ["", *corpus.target_words]]
        numbers = [np.arange(1, len(side), dtype=np.int32) for side in words]
        tally = Tally()
        for shard in corpus.shards:
            tally.add(*count_links(*load_linked(shard, numbers)))
    keys, counts = tally.totals()
    sources, targets = split_keys(keys)
    linked = (sources != NULL) & (targets != NULL)
    sources, targets, counts = sources[linked], targets[linked], counts[linked]
    entries = Entries.scored(
        entry_keys(word_hashes(words[0])[sources], word_hashes(words[1])[targets]),
        counts,
        *(np.bincount(side, counts)[side] for side in (sources, targets)),
    )
    with atomic_directory(folder) as scratch:
        save_arrays(scratch, **entries.take(np.argsort(entries.keys))._asdict())
        forward = _best(sources, targets, words, counts, entries.probabilities)
        reverse = _best(targets, sources, words[::-1], counts, entries.probabilities)
        save_best(scratch, [forward, reverse])
        write_manifest(
            scratch, Dictionary.FORMAT, Dictionary.VERSION, entries=len(counts), languages=languages
        )


def _best(
    given: np.ndarray,
    other: np.ndarray,
    words: Sequence[list[str]],
    counts: np.ndarray,
    probabilities: np.ndarray,
) -> dict[str, tuple[str, int, float]]:
    order = np.lexsort((-probabilities, -counts, given))
    best = order[run_starts(given[order])]
    columns = (column[best].tolist() for column in (given, other, counts, probabilities))
    return {
        words[0][word]: (words[1][translation], count, probability)
        for word, translation, count, probability in zip(*columns, strict=True)
    }


def _score(
    inputs: list[Path], job: TableJob, pool: Executor, encoding: str | None = None
) -> list[Path]:
    """Extract by shard, total the target phrases by hash, then score by source phrase."""
    work, scored = job.work, job.work / "scored"
    if not scored.is_dir():
        source, target, links = inputs
        corpus = encode_linked(work / "corpus", source, target, links, encoding)
        Spelling.of(corpus.source_words).save(work / "spelling" / "source")
        Spelling.of(corpus.target_words).save(work / "spelling" / "target")
        extract = partial(counting.extract_shard, job)
        shards = _run(pool, extract, corpus.shards, work / "extracted", "extracting")
        if not (work / "totals").is_dir():
            _total(shards, job, pool)
        ranges = _source_ranges(shards, job.settings.max_length)
        _run(pool, partial(counting.score_range, job), ranges, work / "scoring", "scoring")
        (work / "scoring").rename(scored)
        shutil.rmtree(work / "extracted")
    return sorted(scored.glob("[0-9]*"), key=lambda part: int(part.name))


def _total(shards: list[Path], job: TableJob, pool: Executor) -> None:
    ranges = external_sort.hash_ranges(shards, "targets", RANGE_HASHES)
    counted = _run(pool, counting.count_targets, ranges, job.work / "targets", "counting")
    tally = Tally()
    for shard in shards:
        tally.add(load_array(shard, "word_pairs").copy(), load_array(shard, "word_counts").copy())
    lexical = LexicalTable.of(*tally.totals(), len(job.spellings[0].hashes))
    with atomic_directory(job.work / "totals") as folder:
        save_arrays(folder, **lexical._asdict())
        for name in ("targets", "counts"):
            external_sort.join(counted, name, folder)
    shutil.rmtree(job.work / "targets")


def _source_ranges(shards: list[Path], length: int) -> Iterable[list[external_sort.Piece]]:
    """Ranges of source phrases with about equally many rows, judged by a sample of each shard."""
    sample = np.concatenate([load_array(shard, "sample").copy() for shard in shards])
    sample.sort()
    step = max(1, RANGE_ROWS // counting.SAMPLED_EVERY)
    bounds = np.unique(sample[step::step])
    sources = (source_strings(load_array(shard, "rows"), length) for shard in shards)
    cuts = [np.concatenate([[0], np.searchsorted(run, bounds), [len(run)]]) for run in sources]
    return external_sort.ranges(shards, cuts)


def _run(
    pool: Executor,
    function: Callable[[Item, Path], None],
    jobs: Iterable[Item],
    folder: Path,
    title: str,
) -> list[Path]:
    named = ((str(number), job) for number, job in enumerate(jobs))
    total = len(jobs) if isinstance(jobs, list) else None
    return list(track(resumable(pool, function, named, folder), title, total))
