"""One git repository: its objects, and the commits that made each file what it is."""

import os
import posixpath
import subprocess
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from itertools import dropwhile
from math import inf
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Indel
from rapidfuzz.process import extract

from xentail.errors import XentailError
from xentail.sync.folders import composed

RENAMED, COPIED = 0.5, 0.8
"""The share of its words, in order, that a new file has from a deleted one, or from another."""
TELLING_LINES, MOST_ORIGINALS = 10, 20
"""A copy is tried against the files that have at least half of its longest lines."""
DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"

_GIT = ("git", "--literal-pathspecs", "-c", "log.showSignature=false", "-c", "log.follow=false")
_RAW = ("-M", "--raw", "--no-abbrev", "-z")


def repository_root(path: Path) -> Path | None:
    """The top of the git checkout that a file or folder is in."""
    real = path.resolve()
    return next((folder for folder in (real, *real.parents) if (folder / ".git").exists()), None)


class Change(NamedTuple):
    """What one commit did to one file. What is not committed yet is a change of `HEAD`."""

    name: str
    former_name: str
    commit: str = "HEAD"
    time: float = inf
    blob: str = ""
    is_edit: bool = False
    """Whether it has new content, and not only another name or mode."""
    is_copy: bool = False


class Repository:
    """A few processes serve any number of files."""

    def __init__(self, root: Path):
        self.root = root
        self._logs: dict[str, dict[str, list[Change]]] = {}
        self._deleted_by: dict[str, set[str]] = defaultdict(set)
        self._pins: dict[tuple[Path, str], str | None] = {}
        self._files_with: dict[str | bytes, set[str]] = defaultdict(set)
        """For the id of a blob, or for a long line."""
        self._indexed: set[tuple[str, str]] = set()

    def run(self, *arguments: str, check: bool = True) -> str:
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
    def _tracked(self) -> list[str]:
        return self.run("ls-files", "-z").split("\0")[:-1]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings: dict[str, str] = {}
        for name in self._tracked:
            while name and (folded := _folded(name)) not in spellings:
                spellings[folded], name = name, posixpath.dirname(name)
        return spellings

    def name(self, path: Path) -> str:
        """As git spells it. A file system may take another letter case, or decomposed accents."""
        name = path.resolve().relative_to(self.root).as_posix()
        known = self._spellings.get(_folded(name), name)
        is_alias = known != name and (self.root / known).exists() and path.exists()
        return known if is_alias and path.samefile(self.root / known) else name

    @cached_property
    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    def _parents(self, commit: str) -> list[str]:
        """As the commit names them, whether or not the clone has them."""
        header = (self.read(commit, b"commit") or b"").partition(b"\n\n")[0].split(b"\n")
        return [line.split()[1].decode() for line in header if line.startswith(b"parent ")]

    def is_cut_off(self, commit: str) -> bool:
        """Whether a shallow clone lacks what came before a commit."""
        has_parents = self.is_shallow and bool(self._parents(commit))
        return has_parents and not self.read(f"{commit}^", b"commit")

    def fork_point(self, revision: str) -> str | None:
        """Where the checkout's history left a revision's. None before the first commit."""
        advice = f"this clone is shallow: {DEEPEN}" if self.is_shallow else ""
        named = f"{revision}^{{commit}}"
        commit = self.run("rev-parse", "--verify", "--end-of-options", named, check=False)
        if revision == "HEAD":
            return commit or None
        if not commit:
            advice = advice or "fetch it, or mend its name"
            raise XentailError(f"--since: {self.root} has no commit {revision!r}; {advice}")
        fork = self.run("merge-base", commit, "HEAD", check=False)
        if advice and not fork and commit not in self._parents("HEAD"):
            raise XentailError(f"--since can't tell where this branch left {revision}; {advice}")
        return fork or commit

    def pinned(self, submodule: "Repository", commit: str | None) -> str | None:
        """The commit of a submodule that a commit names, if it names one."""
        if not (commit and submodule.root.is_relative_to(self.root)):
            return None
        if (key := (submodule.root, commit)) not in self._pins:
            entry = self.run("ls-tree", commit, "--", self.name(submodule.root), check=False)
            self._pins[key] = pin = entry.split()[2] if entry.startswith("160000") else None
            if pin and submodule.read(pin, b"commit") is None:
                raise XentailError(f"the submodule {submodule.root} lacks {pin}; in it, {DEEPEN}")
        return self._pins[key]

    def commit_beside(self, change: Change, other: "Repository") -> str | None:
        """The newest commit by the date of another repository's change to a file.

        Dates may be equal or wrong, so it is no later than the first that named that version.
        """
        scope = self.name(other.root) if other.root.is_relative_to(self.root) else None
        for pin in reversed(self.log(scope).get(scope, [])) if scope else ():
            name = f"{pin.blob}:{change.name}"
            if pin.time <= change.time and other.read(name) == other.read(change.blob):
                return pin.commit
        until = f"--min-age={change.time:.0f}"
        commit = self.run("rev-list", "-1", "--first-parent", until, "HEAD", check=False)
        if not commit and self.is_shallow:
            raise XentailError(f"{self.root} is a shallow clone that starts too late: {DEEPEN}")
        return commit or None

    def on_parallel_branches(self, commit: str | None, name: str) -> Iterator[bytes]:
        """The versions of a file that were committed neither before a commit nor on top of it."""
        if commit:
            later = set(self.run("rev-list", "--ancestry-path", f"{commit}..HEAD").split())
            edits = self.run("rev-list", f"{commit}..HEAD", "--", name).split()
            yield from (self.read(f"{own}:{name}") or b"" for own in edits if own not in later)

    def file_at(
        self, commit: str | None, path: Path, folder: Path, copies: bool = False
    ) -> tuple[str, bytes | None]:
        """The name that a file had at a commit, and its content. None if it did not exist."""
        name = self.name(path)
        content = self.read(f"{commit}:{name}") if commit else None
        if content is not None or not commit:
            return name, content
        for former in dict.fromkeys(own.former_name for own in self.changes(path, folder, copies)):
            if content := self.read(f"{commit}:{former}"):
                return former, content
        return name, None

    def changes(self, path: Path, folder: Path, copies: bool = False) -> Iterator[Change]:
        """Those of a file, newest first, through renames. One log serves all below `folder`.

        With `copies`, the changes of a copy's original follow its own.
        """
        name, seen = self.name(path), set()
        scope = self.name(folder) if folder.resolve().is_relative_to(self.root) else name
        own = self.log(scope).get(name) or [Change(name, name)]
        while own:
            seen.add(name)
            if own[-1].former_name == name:
                own = [*own[:-1], self._with_origin(own[-1], path, copies)]
            yield from own
            if not (step := next((one for one in own if one.former_name not in seen), None)):
                return
            below, name = name.removeprefix(scope), step.former_name
            if not Path(name).is_relative_to(scope):
                is_beside = below.startswith("/") and name.endswith(below)
                scope = name.removesuffix(below) if is_beside else Path(name).parent.as_posix()
            own = [change for change in self.log(scope).get(name, ()) if change.time <= step.time]
            if step.is_copy:  # The original lives on, and commits may have equal dates.
                copied = self._before(step, name)
                own = list(dropwhile(lambda change: self.read(change.blob) != copied, own))  # noqa: B023

    def _before(self, change: Change, name: str) -> bytes:
        return self.read(f"{change.commit}{'^' * (change.commit != 'HEAD')}:{name}") or b""

    def _with_origin(self, first: Change, path: Path, copies: bool) -> Change:
        """Git sees no rename if the new name is not added yet, or most lines were rewrapped."""
        deleted = [own[0] for own in extract(first.name, sorted(self._deleted_by[first.commit]))]
        copies = copies and (first.commit == "HEAD" or bool(self._parents(first.commit)))
        if not (deleted or copies):
            return first
        content = self.read(first.blob) or path.read_bytes()
        words, likeness = content.split(), {first.name: RENAMED}
        for name in (*deleted, *(self._lookalikes(first, content) if copies else ())):
            least = RENAMED if name in deleted else COPIED
            old = self._before(first, name).split()
            likeness[name] = Indel.normalized_similarity(old, words, score_cutoff=least)
        origin = max(likeness, key=likeness.__getitem__) if words else first.name
        return first._replace(former_name=origin, is_copy=origin not in (first.name, *deleted))

    @cached_property
    def _relatives(self) -> dict[tuple[str, str], list[str]]:
        relatives = defaultdict(list)
        for name in self._tracked:
            for family in _families(name):
                relatives[family].append(name)
        return relatives

    def _lookalikes(self, first: Change, content: bytes) -> list[str]:
        """Git's own search for copies would read the whole tree for each commit."""
        for family in set(_families(first.name)) - self._indexed:
            self._indexed.add(family)
            for name in self._relatives[family]:
                for line in _longest_lines(self.read(f"HEAD:{name}") or b""):
                    self._files_with[line].add(name)
        lines = _longest_lines(content)
        shared = Counter(name for line in lines for name in self._files_with[line])
        shared.update(dict.fromkeys(self._files_with[first.blob], TELLING_LINES))
        alike = (name for name in shared if 2 * shared[name] >= len(lines) and name != first.name)
        return nlargest(MOST_ORIGINALS, sorted(alike), shared.__getitem__)

    def log(self, scope: str) -> dict[str, list[Change]]:
        """The changes of each file. A merge has changed a file that differs from every parent."""
        if scope in self._logs or not self.read("HEAD", b"commit"):
            return self._logs.get(scope, {})
        options = "--root", "--topo-order", "--full-diff", "-c", "--combined-all-paths"
        listed = self.run("diff", *_RAW, "HEAD", "--")
        listed += self.run("log", *options, *_RAW, "--format=%H %ct", "--", scope)
        log = self._logs[scope] = defaultdict(list)
        fields, commit, time = iter(listed.split("\0")), "HEAD", "inf"
        for field in filter(None, map(str.strip, fields)):
            if not field.startswith(":"):
                commit, time = field.split()
                continue
            *parts, status = field.split()
            *before, blob = parts[len(parts) // 2 :]
            count = len(before) + 1 if len(before) > 1 or status[0] == "R" else 1
            *earlier, name = (next(fields) for _ in range(count))
            is_edit = blob not in before and bool(blob.strip("0")) and commit != "HEAD"
            former = next((own for own in earlier if own != name), name)
            log[name].append(Change(name, former, commit, float(time), blob, is_edit))
            if is_edit:
                self._files_with[blob].add(name)
            elif status == "D":
                self._deleted_by[commit].add(name)
        return log


def _folded(name: str) -> str:
    return composed(name).casefold()


def _families(name: str) -> tuple[tuple[str, str], ...]:
    """A copy is made in the same folder, or under the same name."""
    folder, last = posixpath.split(name)
    return (folder, last.rpartition(".")[2]), ("/", last)


def _longest_lines(content: bytes) -> list[bytes]:
    return nlargest(TELLING_LINES, filter(None, content.splitlines()), len)
