"""The parallel corpora that `conf/corpus/` describes."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from pydantic import Field

from xentail.errors import XentailError, unknown
from xentail.io.files import decode_lines, read_lines
from xentail.io.settings import Settings
from xentail.lab.workspace.layout import Workspace
from xentail.resources.archives import open_members


class CorpusConfig(Settings, frozen=True):
    files: dict[str, str]
    """A line-aligned file for each language code."""
    members: dict[str, str] = Field(default_factory=dict)
    """Where a file is an archive, the pattern of its member."""


def _config(workspace: Workspace, name: str) -> CorpusConfig:
    source = workspace.config_path("corpus", name)
    config = CorpusConfig.parse(workspace.config("corpus", name), source)
    for code in workspace.params.corpus.languages:
        if code not in config.files:
            raise XentailError(f"{source}: {unknown('language', code, config.files)}")
    return config


def corpus_files(workspace: Workspace, name: str) -> list[Path]:
    files = _config(workspace, name).files
    return [workspace.file(files[code]) for code in workspace.params.corpus.languages]


def read_corpus(workspace: Workspace, name: str) -> Iterator[tuple[str, str]]:
    members = _config(workspace, name).members
    paths = corpus_files(workspace, name)
    sides = [
        _lines(path, members.get(code))
        for path, code in zip(paths, workspace.params.corpus.languages, strict=True)
    ]
    counts = [0, 0]
    for source, target in zip_longest(*sides):
        counts[0] += source is not None
        counts[1] += target is not None
        if counts[0] == counts[1]:
            yield source, target
    if counts[0] != counts[1]:
        raise XentailError(f"{paths[0]} has {counts[0]} lines, but {paths[1]} has {counts[1]}")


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
