"""What `--since` asks of git: the earlier versions of a pair of files, and what was missing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from xentail.errors import XentailError
from xentail.sync.folders import FilePair, composed, split_code
from xentail.sync.repository import DEEPEN, Repository, repository_root

AUTO = "auto"


class Contents(NamedTuple):
    """A source and its translation at one commit. None stands for a file that did not exist."""

    source: bytes | None
    translation: bytes | None
    parallel_sources: Callable[[], Iterable[bytes]] = tuple
    """The source as other branches had it meanwhile."""


class History:
    """Finds what files were at a revision, through renames, copies, merges and submodules.

    Its methods raise `XentailError` if a file has no repository, or a commit is absent.

    Args:
        since: Any name of a commit, or `auto` for `HEAD` and each commit that edited a translation.
    """

    def __init__(self, since: str):
        self.since = since
        self._repositories: dict[Path, Repository] = {}
        self._commits: dict[Repository, str | None] = {}
        self._names_then: dict[Path, dict[str, set[str]]] = {}

    def versions(self, files: FilePair) -> Iterator[Contents]:
        """Two files at the revision, and then with `auto` at each commit that edited the second."""
        (a, b), (above_a, above_b) = files.paths, files.translation[:2]
        assert a and b
        yield Contents(self._content(a, above_a), self._content(b, above_b))
        ours, theirs, is_original = self._repository(a), self._repository(b), False
        for change in theirs.changes(b, above_b, copies=a != b) if self.since == AUTO else ():
            if theirs.is_cut_off(change.commit):
                raise XentailError(
                    f"--since auto can't tell when {b} was translated, because this clone is "
                    f"shallow: {DEEPEN}"
                )
            if change.is_edit:
                commit = change.commit if ours is theirs else theirs.pinned(ours, change.commit)
                commit = commit or ours.commit_beside(change, theirs)
                name, source = ours.file_at(commit, a, above_a, copies=is_original)
                if not (source or is_original):
                    blobs = [own.blob for own in ours.changes(a, above_a) if own.is_edit]
                    source = ours.read(blobs[-1]) if blobs else None
                if not is_original or (source and _were_partners(name, change.name, a, b)):
                    parallel = partial(ours.on_parallel_branches, commit, name)
                    yield Contents(source, theirs.read(change.blob), parallel)
            if change.is_copy and change.former_name == ours.name(a):
                return  # The translator started from a copy of the source.
            is_original |= change.is_copy

    def was_already_missing(self, files: FilePair) -> bool:
        """Whether a file had no partner at the revision either."""
        path, folder = (files.a, files.translation.a) if files.a else (files.b, files.translation.b)
        if not path or self.since == AUTO:
            return False
        return self._content(path, folder) is not None and not self.had_partner(files)

    def had_partner(self, files: FilePair) -> bool:
        """Whether a file that has no partner had one at the revision; with `auto`, ever."""
        folder, path = files.translation.b if files.a else files.translation.a, files.a or files.b
        if folder not in self._names_then:
            names = self._names_then.setdefault(folder, defaultdict(set))
            for name in map(composed, self._files_then(folder)):
                for key in (name, split_code(name)[0]):
                    names[key].add(composed(str(folder / name)))
        return bool(self._names_then[folder][files.name] - {composed(str(path))})

    def _files_then(self, folder: Path) -> list[str]:
        repository = self._repository(folder)
        scope = repository.name(folder)
        if self.since == AUTO:
            paths = map(PurePosixPath, repository.log(scope))
            return [str(path.relative_to(scope)) for path in paths if path.is_relative_to(scope)]
        tree = f"{self._commit(repository)}:./{scope}"
        return repository.run("ls-tree", "-rz", "--name-only", tree, check=False).split("\0")[:-1]

    def deleted(self, folder: Path) -> list[str]:
        """The names of the files below a folder that have been deleted since the revision."""
        repository = self._repository(folder)
        if not (commit := self._commit(repository)):
            return []
        diff = "diff", "-M", "--diff-filter=D", "--name-only", "--relative", "-z", commit, "--"
        return repository.run("-C", repository.name(folder), *diff).split("\0")[:-1]

    def _content(self, path: Path, folder: Path) -> bytes | None:
        repository = self._repository(path)
        return repository.file_at(self._commit(repository), path, folder)[1]

    def _commit(self, repository: Repository) -> str | None:
        """A submodule was at the commit that its superproject named, unless the user is in it."""
        if repository not in self._commits:
            root = repository.root
            above = None if Path.cwd().is_relative_to(root) else repository_root(root.parent)
            if above and (outer := self._repository(above)).pinned(repository, "HEAD"):
                commit = outer.pinned(repository, self._commit(outer))
            else:
                commit = repository.fork_point("HEAD" if self.since == AUTO else self.since)
            self._commits[repository] = commit
        return self._commits[repository]

    def _repository(self, path: Path) -> Repository:
        if not (root := repository_root(path)):
            raise XentailError(f"--since reads git's history, and {path} is in no git repository")
        return self._repositories.setdefault(root, Repository(root))


def _were_partners(source: str, translation: str, a: Path, b: Path) -> bool:
    """The originals of two copies are found apart, so they may be unrelated pages."""
    then = [PurePosixPath(name).name for name in (source, translation)]
    is_named_alike = split_code(then[0])[0] == split_code(then[1])[0] or then == [a.name, b.name]
    return source != translation and is_named_alike
