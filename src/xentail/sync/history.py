"""The earlier versions of files, from git. A few processes serve any number of files."""

import subprocess
import weakref
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from math import inf
from pathlib import Path
from typing import NamedTuple

from xentail.errors import XentailError
from xentail.sync.folders import FilePair

AUTO = "auto"
_DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"
_GIT = ("git", "--literal-pathspecs", "-c", "log.showSignature=false", "-c", "log.follow=false")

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
        if not (files.a and files.b):
            return
        yield self.content(files.a, files.translation.a), self.content(files.b, files.translation.b)
        ours, theirs = self._repository(files.a), self._repository(files.b)
        for change in theirs.changes(files.b, files.translation.b) if self.since == AUTO else ():
            if theirs.is_cut_off(change.commit):
                raise XentailError(
                    f"--since auto can't tell when {files.b} was translated, because this clone is "
                    f"shallow: {_DEEPEN}"
                )
            if change.is_edit:
                commit = change.commit if ours is theirs else theirs.pinned(ours, change.commit)
                commit = commit or ours.commit_at(change.time)
                yield ours.content(commit, files.a, files.translation.a), theirs.read(change.blob)

    def files_then(self, folder: Path) -> list[str]:
        """The names of the files that were below a folder at the revision; with `auto`, ever."""
        repository = self._repository(folder)
        if self.since == AUTO:
            return repository.files_ever(folder)
        return repository.files(self._commit(repository), folder)

    def deleted(self, folder: Path) -> list[str]:
        """The names of the files below a folder that have been deleted since the revision."""
        repository = self._repository(folder)
        return repository.deleted(self._commit(repository), folder)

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
    """What one commit did to one file."""

    commit: str
    time: int
    blob: str
    is_edit: bool
    """Whether it has new content, and not only another name or mode."""
    former_name: str


class _Repository:
    def __init__(self, root: Path):
        self.root = root
        self._logs: dict[str, dict[str, list[_Change]]] = {}
        self._pins: dict[tuple[Path, str], str | None] = {}

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                [*_GIT, *arguments], cwd=self.root, capture_output=True, check=False
            )
        except FileNotFoundError:
            raise XentailError("--since needs git, which is not installed") from None

    def _output(self, *arguments: str) -> str:
        done = self._run(*arguments)
        if done.returncode:
            reason = " ".join(done.stderr.decode(errors="replace").split())
            raise XentailError(f"git failed in {self.root}: {reason}")
        return done.stdout.decode(errors="surrogateescape")

    def _resolved(self, name: str) -> str | None:
        done = self._run("rev-parse", "--verify", "--quiet", "--end-of-options", name)
        return done.stdout.decode().strip() or None

    def _name(self, path: Path) -> str:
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
        if "\n" in name or not (requests and answers):
            return None
        requests.write(f"{name}\n".encode(errors="surrogateescape"))
        requests.flush()
        if not (header := answers.readline().split()):
            raise XentailError(f"git failed to read {name} in {self.root}")
        content = answers.read(int(header[-1]) + 1)[:-1] if header[-1].isdigit() else None
        return content if header[-2] == kind else None

    @cached_property
    def _is_shallow(self) -> bool:
        return self._output("rev-parse", "--is-shallow-repository").strip() == "true"

    def _parents(self, commit: str) -> list[str]:
        """As the commit names them, whether or not the clone has them."""
        header = (self.read(commit, b"commit") or b"").partition(b"\n\n")[0].split(b"\n")
        return [line.split()[1].decode() for line in header if line.startswith(b"parent ")]

    def is_cut_off(self, commit: str) -> bool:
        """Whether a shallow clone lacks what came before a commit."""
        return (
            self._is_shallow
            and bool(self._parents(commit))
            and not self.read(f"{commit}^", b"commit")
        )

    @cached_property
    def _head(self) -> str | None:
        self._output("rev-parse", "--git-dir")
        return self._resolved("HEAD")

    def fork_point(self, revision: str) -> str | None:
        """Where the checkout's history left a revision's. None before the first commit."""
        if revision == "HEAD":
            return self._head
        advice = f"this clone is shallow: {_DEEPEN}" if self._is_shallow else ""
        if not (commit := self._resolved(f"{revision}^{{commit}}")):
            advice = advice or "fetch it, or mend its name"
            raise XentailError(f"--since: {self.root} has no commit {revision!r}; {advice}")
        fork = self._run("merge-base", commit, "HEAD").stdout.decode().strip()
        if advice and not fork and commit not in self._parents("HEAD"):
            raise XentailError(f"--since can't tell where this branch left {revision}; {advice}")
        return fork or commit

    def pinned(self, submodule: "_Repository", commit: str | None) -> str | None:
        """The commit of a submodule that a commit names, if it names one."""
        if not (commit and submodule.root.is_relative_to(self.root)):
            return None
        if (key := (submodule.root, commit)) not in self._pins:
            entry = self._run("ls-tree", commit, "--", self._name(submodule.root)).stdout.split()
            self._pins[key] = pin = entry[2].decode() if entry[1:2] == [b"commit"] else None
            if pin and submodule.read(pin, b"commit") is None:
                raise XentailError(f"the submodule {submodule.root} lacks {pin}; in it, {_DEEPEN}")
        return self._pins[key]

    @cached_property
    def _timeline(self) -> list[list[str]]:
        listed = self._run("rev-list", "--first-parent", "--timestamp", "HEAD").stdout
        return [line.split() for line in listed.decode().splitlines()]

    def commit_at(self, time: int) -> str | None:
        """The newest commit by that time, for a source that has a repository of its own."""
        commit = next((commit for made, commit in self._timeline if int(made) <= time), None)
        if not commit and self._is_shallow:
            raise XentailError(f"{self.root} is a shallow clone that starts too late: {_DEEPEN}")
        return commit

    def content(self, commit: str | None, path: Path, folder: Path) -> bytes | None:
        """What a file was at a commit, under whichever name it had."""
        if commit is None:
            return None
        if (content := self.read(f"{commit}:{self._name(path)}")) is not None:
            return content
        names = [change.former_name for change in self.changes(path, folder)]
        contents = (self.read(f"{commit}:{name}") for name in dict.fromkeys(names))
        return next((content for content in contents if content is not None), None)

    def files(self, commit: str | None, folder: Path) -> list[str]:
        tree = f"{commit}:./{self._name(folder)}"
        listed = self._run("ls-tree", "-r", "-z", "--name-only", tree).stdout
        return listed.decode(errors="surrogateescape").split("\0")[:-1]

    def deleted(self, commit: str | None, folder: Path) -> list[str]:
        options = "-M", "--diff-filter=D", "--name-only", "--relative", "-z"
        listed = (
            self._output("-C", str(folder.resolve()), "diff", *options, commit, "--")
            if commit
            else ""
        )
        return listed.split("\0")[:-1]

    def files_ever(self, folder: Path) -> list[str]:
        scope = self._name(folder)
        names = map(Path, self._log(scope))
        return [name.relative_to(scope).as_posix() for name in names if name.is_relative_to(scope)]

    def changes(self, path: Path, folder: Path) -> Iterator[_Change]:
        """Those of a file, newest first. One log serves all the files below `folder`."""
        name, latest = self._name(path), inf
        scope = self._name(folder) if folder.resolve().is_relative_to(self.root) else name
        name, seen = self._staged_renames.get(name, name), set()
        while True:
            scope = scope if Path(name).is_relative_to(scope) else Path(name).parent.as_posix()
            own = [change for change in self._log(scope).get(name, ()) if change.time <= latest]
            yield from own
            seen.add(name)
            if not (renames := [change for change in own if change.former_name not in seen]):
                return
            name, latest = renames[0].former_name, renames[0].time

    def _log(self, scope: str) -> dict[str, list[_Change]]:
        """The changes of each file. A merge has changed a file that differs from every parent."""
        if scope in self._logs or not self._head:
            return self._logs.get(scope, {})
        options = "--root --topo-order --full-diff -M -c --combined-all-paths --raw --no-abbrev -z"
        listed = self._output("log", *options.split(), "--format=%H %ct", "HEAD", "--", scope)
        log = self._logs[scope] = defaultdict(list)
        fields, commit, time = iter(listed.split("\0")), "", "0"
        for field in filter(None, map(str.strip, fields)):
            if not field.startswith(":"):
                commit, time = field.split()
                continue
            *parts, status = field.split()
            *before, blob = parts[len(parts) // 2 :]
            count = len(before) + 1 if len(before) > 1 or status[0] == "R" else 1
            names = [next(fields) for _ in range(count)]
            is_edit = blob not in before and bool(blob.strip("0"))
            former = next((name for name in names if name != names[-1]), names[-1])
            log[names[-1]].append(_Change(commit, int(time), blob, is_edit, former))
        return log

    @cached_property
    def _staged_renames(self) -> dict[str, str]:
        """The name at `HEAD` of each file that has another in the checkout."""
        options = "-M", "--diff-filter=R", "--name-status", "-z"
        fields = self._output("diff", *options, "HEAD", "--").split("\0") if self._head else [""]
        return dict(zip(fields[2::3], fields[1::3], strict=True))
