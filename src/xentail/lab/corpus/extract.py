"""Extracting a variant's phrase tables and dictionaries from its word links."""

import shutil

from xentail.io.files import atomic_directory
from xentail.lab.corpus.align import corpus_sides
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace
from xentail.lab.workspace.stage import workers
from xentail.phrases.building import build_dictionary, build_table
from xentail.phrases.settings import ExtractSettings

LEVELS = ("token", "lemma", "stem", "semantic")
DICTIONARIES = {"token": "dictionary", "stem": "stem-dictionary"}


def extract(workspace: Workspace, variant: str) -> None:
    """An `extract` stage: a phrase table at each level, and dictionaries of words and of stems."""
    params = workspace.params
    settings = ExtractSettings.parse(params.extract, f"{workspace.params_path}: extract")
    languages = params.corpus.languages
    signature = cache.signature(
        workspace,
        settings=[settings.model_dump(), params.variants[variant].fraction, languages],
        files=[workspace.annotated, *workspace.links(variant).values()],
        code=[__name__],
    )
    with cache.work_folder(workspace, f"extract-{variant}", signature) as work, workers() as pool:
        finished = work / "tables"
        for level in LEVELS:
            links = workspace.links(variant)["semantic" if level == "semantic" else "plain"]
            source, target = corpus_sides(workspace, variant, level, work)
            if level in DICTIONARIES and not (finished / DICTIONARIES[level]).is_dir():
                dictionary = finished / DICTIONARIES[level]
                build_dictionary(source, target, links, dictionary, languages=languages)
            if not (finished / level).is_dir():
                build_table(
                    source,
                    target,
                    links,
                    finished / level,
                    settings,
                    languages=languages,
                    pool=pool,
                    work_dir=work / level,
                )
                shutil.rmtree(work / level, ignore_errors=True)
        with atomic_directory(workspace.tables(variant)) as folder:
            for table in (*LEVELS, *DICTIONARIES.values()):
                (finished / table).rename(folder / table)
