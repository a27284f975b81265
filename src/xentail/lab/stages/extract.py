"""Extract a phrase table at each level, and the dictionaries of words and of stems."""

import shutil

from xentail.io.files import atomic_directory
from xentail.lab.stages.running import work_folder, workers
from xentail.lab.stages.variants import (
    ALIGNED_LEVEL,
    LEVELS,
    level_files,
    links_file,
    variant_files,
    variant_named,
)
from xentail.lab.workspace.code import source_files
from xentail.lab.workspace.layout import Workspace
from xentail.phrases.building import build_dictionary, build_table
from xentail.phrases.settings import ExtractSettings

DICTIONARIES = {"token": "dictionary", "stem": "stem-dictionary"}


def extract(workspace: Workspace, name: str) -> None:
    variant = variant_named(workspace, name)
    settings = ExtractSettings.parse(workspace.params.extract, f"{workspace.params_path}: extract")
    inputs = [
        *(links_file(workspace, name, corpus) for corpus in ALIGNED_LEVEL),
        *(file for level in LEVELS for file in level_files(workspace, level)),
        *source_files(__name__),
    ]
    choices = [settings.model_dump(), variant.fraction]
    with work_folder(workspace, f"extract-{name}", inputs, choices) as work, workers() as pool:
        finished = work / "tables"
        for level in LEVELS:
            links = links_file(workspace, name, "semantic" if level == "semantic" else "plain")
            source, target = variant_files(workspace, variant, level, work)
            if level in DICTIONARIES and not (finished / DICTIONARIES[level]).is_dir():
                build_dictionary(source, target, links, finished / DICTIONARIES[level])
            if not (finished / level).is_dir():
                build_table(
                    source,
                    target,
                    links,
                    finished / level,
                    settings,
                    pool=pool,
                    work_dir=work / level,
                )
                shutil.rmtree(work / level, ignore_errors=True)
        with atomic_directory(workspace.tables(name)) as folder:
            for table in (*LEVELS, *DICTIONARIES.values()):
                (finished / table).rename(folder / table)
