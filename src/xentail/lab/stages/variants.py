"""The part of the annotated corpus from which a variant's tables are made."""

from pathlib import Path

from xentail.errors import unknown
from xentail.io.files import atomic_file, read_lines
from xentail.lab.workspace.layout import Workspace
from xentail.lab.workspace.params import AlignedCorpus, Variant

LINKS = "links.txt"
LEVELS = ("token", "lemma", "stem", "semantic")
ALIGNED_LEVEL: dict[AlignedCorpus, str] = {"plain": "token", "semantic": "semantic"}
"""Tokens, lemmas and stems share the links of the plain corpus."""

_GOLDEN_RATIO = (5**0.5 - 1) / 2


def variant_named(workspace: Workspace, name: str) -> Variant:
    if name not in workspace.params.variants:
        raise unknown("variant", name, workspace.params.variants)
    return workspace.params.variants[name]


def level_files(workspace: Workspace, level: str) -> list[Path]:
    return [workspace.annotated / f"{level}.{code}" for code in workspace.params.corpus.languages]


def variant_files(workspace: Workspace, variant: Variant, level: str, work: Path) -> list[Path]:
    """Both sides at one level. A fraction is spread evenly, and holds every smaller fraction."""
    files = level_files(workspace, level)
    if variant.fraction == 1:
        return files
    for file in files:
        with atomic_file(work / file.name) as scratch, scratch.open("wb") as subset:
            for number, line in enumerate(read_lines(file)):
                if number * _GOLDEN_RATIO % 1 < variant.fraction:
                    subset.write(f"{line}\n".encode())
    return [work / file.name for file in files]


def links_file(workspace: Workspace, name: str, corpus: AlignedCorpus) -> Path:
    """The user's own links for this corpus, or ours."""
    own = variant_named(workspace, name).links.get(corpus)
    return workspace.file(own) if own else workspace.alignments(name) / corpus / LINKS
