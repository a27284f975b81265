"""Extracting a variant's phrase tables and dictionaries from its word links."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from xentail.corpus.long_jobs import work_folder, workers
from xentail.io.files import atomic_directory
from xentail.lab.corpus.align import AnnotatedCorpus
from xentail.phrases.settings import ExtractSettings

LEVELS = ("token", "lemma", "stem", "semantic")
DICTIONARIES = {"token": "dictionary", "stem": "stem-dictionary"}


def extract(
    corpus: AnnotatedCorpus, links: Mapping[str, Path], settings: ExtractSettings, output: Path
) -> None:
    """An `extract` stage: a phrase table at each level, and dictionaries of words and of stems.

    Args:
        corpus: The text.
        links: Those of the `plain` and of the `semantic` corpus.
        settings: The longest phrase, and which pairs the Moses tables leave out.
        output: The folder to write.
    """
    from xentail.phrases.building import build_dictionary, build_table

    languages, inputs = corpus.languages, [*sorted(corpus.folder.iterdir()), *links.values()]
    key = [settings.model_dump(), corpus.fraction, languages]
    with workers() as pool, work_folder(None, output, inputs, key, code=[extract]) as work:
        finished = work / "tables"
        for level in LEVELS:
            linked = links["semantic" if level == "semantic" else "plain"]
            source, target = corpus.sides(level, work)
            if level in DICTIONARIES and not (finished / DICTIONARIES[level]).is_dir():
                dictionary = finished / DICTIONARIES[level]
                build_dictionary(source, target, linked, dictionary, languages=languages)
            if not (finished / level).is_dir():
                build_table(
                    source,
                    target,
                    linked,
                    finished / level,
                    settings,
                    languages=languages,
                    pool=pool,
                    work_dir=work / level,
                )
                shutil.rmtree(work / level, ignore_errors=True)
        with atomic_directory(output) as folder:
            for table in (*LEVELS, *DICTIONARIES.values()):
                (finished / table).rename(folder / table)
