"""Writing the corpus at each level: tokens, lemmas, stems, and tokens with entities as labels."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

from xentail.corpus.long_jobs import work_folder, workers
from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory
from xentail.io.parallel import resumable
from xentail.io.progress import track
from xentail.text.language import Language


def annotate(
    prepared: Path,
    languages: Sequence[Language],
    models: Sequence[Path],
    output: Path,
    frequencies: Path,
) -> None:
    """The `annotate` stage.

    Args:
        prepared: The folder of tokenised text.
        languages: Those of its source and target side.
        models: Those of their spaCy models that are folders of the user's.
        output: The folder for the annotated text.
        frequencies: The folder for the counts of its stems.
    """
    from xentail.corpus import annotation
    from xentail.corpus.frequencies import Frequencies

    source, target = languages
    texts = [prepared / f"text.{language.code}" for language in languages]
    pairs = zip(read_lines(texts[0]), read_lines(texts[1]), strict=True)
    jobs = (
        (f"{number:06}", annotation.Shard(batch, (source, target)))
        for number, batch in enumerate(annotation.batches(pairs))
    )
    kept = json.loads((prepared / "counts.json").read_bytes())["kept"]
    weights = sorted(file for model in models for file in model.rglob("*") if file.is_file())
    key = [language.model_dump() for language in languages]
    code = [__name__, *(language.spacy_model or "" for language in languages)]
    with (
        workers(processes=True) as pool,
        work_folder(None, output, [*texts, *weights], key, code=code) as work,
        atomic_directory(output) as folder,
    ):
        shards = resumable(pool, annotation.annotate, jobs, work)
        total = math.ceil(kept / annotation.PAIRS_IN_A_SHARD)
        for shard in track(shards, "Annotating shards", total):
            for part in shard.iterdir():
                with (folder / part.name).open("ab") as whole:
                    whole.write(part.read_bytes())
        stems = {language.code: folder / f"stem.{language.code}" for language in languages}
        Frequencies.count(stems).save(frequencies)
