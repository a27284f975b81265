"""The earlier versions of files, from git. A few processes serve any number of files."""

import os
import subprocess
import weakref
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from math import inf
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Indel
from rapidfuzz.process import extract

from xentail.errors import XentailError
from xentail.sync.folders import FilePair

AUTO = "auto"
SAME_FILE = 0.5
"""A new file is a deleted one under another name if it has this share of its words, in order."""

_DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"
_GIT = ("git", "--literal-pathspecs", "-c", "log.showSignature=false", "-c", "log.follow=false")
_RAW = ("-M", "--raw", "--no-abbrev", "-z")

Contents = tuple[bytes | None, bytes | None]
"""A source and its translation at one time. None stands for a file that did not exist."""


def repository_root(path: Path) -> Path | None:
    """The top of the git checkout that a file or folder is in."""
    real = path.resolve()
    return next((folder for folder in (real, *real.parents) if (folder / ".git").exists()), None)


class History:
    """Finds what files were at a revision, through renames, merges and submodules.

    Its methods raise `XentailError` if a file has no repository, or a commit is absent.

    Args:
        since: Any name of a commit, or `auto` for `HEAD` and each commit that edited a translation.
    """

    def __init__(self, since: str):
        self.since = since
        self._repositories: dict[Path, _Repository] = {}
        self._commits: dict[_Repository, str | None] = {}

    def versions(self, files: FilePair) -> Iterator[Contents]:
        """Two files at the revision, and then with `auto` at each commit that edited the second."""
        (a, b), (above_a, above_b) = files.paths, files.translation[:2]
        assert a and b
        yield self.content(a, above_a), self.content(b, above_b)
        ours, theirs = self._repository(a), self._repository(b)
        for change in theirs.changes(b, above_b) if self.since == AUTO else ():
            if theirs.is_cut_off(change.commit):
                raise XentailError(
                    f"--since auto can't tell when {b} was translated, because this clone is "
                    f"shallow: {_DEEPEN}"
                )
            if change.is_edit:
                commit = change.commit if ours is theirs else theirs.pinned(ours, change.commit)
                source = ours.content(commit or ours.commit_beside(change, theirs, b), a, above_a)
                yield source or ours.first_content(a, above_a), theirs.read(change.blob)

    def files_then(self, folder: Path) -> list[str]:
        """The names of the files that were below a folder at the revision; with `auto`, ever."""
        repository = self._repository(folder)
        scope = repository.name(folder)
        if self.since == AUTO:
            paths = (
                path for path in map(Path, repository.log(scope)) if path.is_relative_to(scope)
            )
            return [path.relative_to(scope).as_posix() for path in paths]
        tree = f"{self._commit(repository)}:./{scope}"
        return repository.run("ls-tree", "-r", "-z", "--name-only", tree).split("\0")[:-1]

    def deleted(self, folder: Path) -> list[str]:
        """The names of the files below a folder that have been deleted since the revision."""
        repository = self._repository(folder)
        if not (commit := self._commit(repository)):
            return []
        diff = "diff", "-M", "--diff-filter=D", "--name-only", "--relative", "-z", commit, "--"
        return repository.run("-C", str(folder.resolve()), *diff, check=True).split("\0")[:-1]

    def content(self, path: Path, folder: Path) -> bytes | None:
        """That of a file below a compared folder at the revision, if it existed."""
        repository = self._repository(path)
        return repository.content(self._commit(repository), path, folder)

    def _commit(self, repository: "_Repository") -> str | None:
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

    def _repository(self, path: Path) -> "_Repository":
        if not (root := repository_root(path)):
            raise XentailError(f"--since reads git's history, and {path} is in no git repository")
        return self._repositories.setdefault(root, _Repository(root))


class _Change(NamedTuple):
    """What one commit did to one file. What is not committed yet is dated `inf`."""

    commit: str
    time: float
    blob: str
    is_edit: bool
    """Whether it has new content, and not only another name or mode."""
    former_name: str


class _Repository:
    def __init__(self, root: Path):
        self.root = root
        self._logs: dict[str, dict[str, list[_Change]]] = {}
        self._deletions: dict[str, dict[str, str]] = defaultdict(dict)
        """For each commit, the last blob of each file that it deleted."""
        self._pins: dict[tuple[Path, str], str | None] = {}

    def run(self, *arguments: str, check: bool = False) -> str:
        try:
            done = subprocess.run(
                [*_GIT, *arguments], cwd=self.root, capture_output=True, check=False
            )
        except FileNotFoundError:
            raise XentailError("--since needs git, which is not installed") from None
        if check and done.returncode:
            reason = " ".join(done.stderr.decode(errors="replace").split())
            raise XentailError(f"git failed in {self.root}: {reason}")
        return os.fsdecode(done.stdout).removesuffix("\n")

    def name(self, path: Path) -> str:
        return path.resolve().relative_to(self.root).as_posix()

    @cached_property
    def _objects(self) -> subprocess.Popen[bytes]:
        command, pipe = [*_GIT, "cat-file", "--batch"], subprocess.PIPE
        process = subprocess.Popen(command, cwd=self.root, stdin=pipe, stdout=pipe)
        weakref.finalize(self, process.communicate)
        return process

    def read(self, name: str, kind: bytes = b"blob") -> bytes | None:
        """The content of an object, such as `commit:path`, if there is one of that kind."""
        requests, answers = self._objects.stdin, self._objects.stdout
        if "\n" in name or not (name and requests and answers):
            return None
        requests.write(os.fsencode(f"{name}\n"))
        requests.flush()
        if not (header := answers.readline().split()):
            raise XentailError(f"git failed to read {name} in {self.root}")
        content = answers.read(int(header[-1]) + 1)[:-1] if header[-1].isdigit() else None
        return content if header[-2] == kind else None

    @cached_property
    def _is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository", check=True) == "true"

    def _parents(self, commit: str) -> list[str]:
        """As the commit names them, whether or not the clone has them."""
        header = (self.read(commit, b"commit") or b"").partition(b"\n\n")[0].split(b"\n")
        return [line.split()[1].decode() for line in header if line.startswith(b"parent ")]

    def is_cut_off(self, commit: str) -> bool:
        """Whether a shallow clone lacks what came before a commit."""
        has_parents = self._is_shallow and bool(self._parents(commit))
        return has_parents and not self.read(f"{commit}^", b"commit")

    def fork_point(self, revision: str) -> str | None:
        """Where the checkout's history left a revision's. None before the first commit."""
        advice = f"this clone is shallow: {_DEEPEN}" if self._is_shallow else ""
        commit = self.run("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        if revision == "HEAD":
            return commit or None
        if not commit:
            advice = advice or "fetch it, or mend its name"
            raise XentailError(f"--since: {self.root} has no commit {revision!r}; {advice}")
        fork = self.run("merge-base", commit, "HEAD")
        if advice and not fork and commit not in self._parents("HEAD"):
            raise XentailError(f"--since can't tell where this branch left {revision}; {advice}")
        return fork or commit

    def pinned(self, submodule: "_Repository", commit: str | None) -> str | None:
        """The commit of a submodule that a commit names, if it names one."""
        if not (commit and submodule.root.is_relative_to(self.root)):
            return None
        if (key := (submodule.root, commit)) not in self._pins:
            entry = self.run("ls-tree", commit, "--", self.name(submodule.root)).split()
            self._pins[key] = pin = entry[2] if entry[1:2] == ["commit"] else None
            if pin and submodule.read(pin, b"commit") is None:
                raise XentailError(f"the submodule {submodule.root} lacks {pin}; in it, {_DEEPEN}")
        return self._pins[key]

    def commit_beside(self, change: _Change, other: "_Repository", path: Path) -> str | None:
        """The newest commit by the date of another repository's change to a file.

        Dates may be equal or wrong, so it is no later than the first that named that version.
        """
        scope = self.name(other.root) if other.root.is_relative_to(self.root) else None
        for pin in reversed(self.log(scope).get(scope, [])) if scope else ():
            name = f"{pin.blob}:{other.name(path)}"
            if pin.time <= change.time and other.read(name) == other.read(change.blob):
                return pin.commit
        commit = self.run(
            "rev-list", "-1", "--first-parent", f"--min-age={change.time:.0f}", "HEAD"
        )
        if not commit and self._is_shallow:
            raise XentailError(f"{self.root} is a shallow clone that starts too late: {_DEEPEN}")
        return commit or None

    def content(self, commit: str | None, path: Path, folder: Path) -> bytes | None:
        """What a file was at a commit, under whichever name it had."""
        if commit is None:
            return None
        if (content := self.read(f"{commit}:{self.name(path)}")) is not None:
            return content
        names = dict.fromkeys(change.former_name for change in self.changes(path, folder))
        return next(filter(None, (self.read(f"{commit}:{name}") for name in names)), None)

    def first_content(self, path: Path, folder: Path) -> bytes | None:
        blobs = [change.blob for change in self.changes(path, folder) if change.is_edit]
        return self.read(blobs[-1]) if blobs else None

    def changes(self, path: Path, folder: Path) -> Iterator[_Change]:
        """Those of a file, newest first. One log serves all the files below `folder`."""
        name, latest, seen = self.name(path), inf, set()
        scope = self.name(folder) if folder.resolve().is_relative_to(self.root) else name
        while True:
            scope = scope if Path(name).is_relative_to(scope) else Path(name).parent.as_posix()
            own = [change for change in self.log(scope).get(name, ()) if change.time <= latest]
            own = own or [_Change("HEAD", inf, "", False, name)]
            seen.add(name)
            if own[-1].former_name == name:
                own[-1] = own[-1]._replace(former_name=self._origin(own[-1], path))
            yield from own
            if not (renames := [change for change in own if change.former_name not in seen]):
                return
            name, latest = renames[0].former_name, renames[0].time

    def _origin(self, first: _Change, path: Path) -> str:
        """Git sees no rename if the new name is not added yet, or most lines were rewrapped."""
        deleted, likeness = self._deletions[first.commit], {first.former_name: SAME_FILE}
        for name, _, _ in extract(first.former_name, list(deleted)):
            old, new = self.read(deleted[name]) or b"", self.read(first.blob) or path.read_bytes()
            likeness[name] = Indel.normalized_similarity(old.split(), new.split())
        return max(likeness, key=likeness.__getitem__)

    def log(self, scope: str) -> dict[str, list[_Change]]:
        """The changes of each file. A merge has changed a file that differs from every parent."""
        if scope in self._logs or not self.read("HEAD", b"commit"):
            return self._logs.get(scope, {})
        options = "--root", "--topo-order", "--full-diff", "-c", "--combined-all-paths"
        listed = self.run("diff", *_RAW, "HEAD", "--", check=True)
        listed += self.run("log", *options, *_RAW, "--format=%H %ct", "--", scope, check=True)
        log = self._logs[scope] = defaultdict(list)
        fields, commit, time = iter(listed.split("\0")), "HEAD", "inf"
        for field in filter(None, map(str.strip, fields)):
            if not field.startswith(":"):
                commit, time = field.split()
                continue
            *parts, status = field.split()
            *before, blob = parts[len(parts) // 2 :]
            count = len(before) + 1 if len(before) > 1 or status[0] == "R" else 1
            names = [next(fields) for _ in range(count)]
            is_edit = blob not in before and bool(blob.strip("0")) and commit != "HEAD"
            former = next((name for name in names if name != names[-1]), names[-1])
            log[names[-1]].append(_Change(commit, float(time), blob, is_edit, former))
            if status == "D":
                self._deletions[commit][former] = before[0]
        return log
