"""The earlier versions of files, from git."""

import subprocess
from functools import cached_property
from pathlib import Path

from xentail.errors import XentailError

AUTO = "auto"
_DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"


def repository_root(path: Path) -> Path | None:
    """The top of the git checkout that a file or folder is in."""
    real = path.resolve()
    return next((folder for folder in (real, *real.parents) if (folder / ".git").exists()), None)


class History:
    """Finds what two files were at a revision.

    Args:
        since: Any name of a commit, or `auto` for the last commit that touched each translation.
    """

    def __init__(self, since: str):
        self.since = since
        self._repositories: dict[Path, _Repository] = {}

    def earlier(self, source: Path, translation: Path) -> tuple[bytes, bytes] | None:
        """The two files' contents then, through any renames. None if either did not exist.

        Raises:
            XentailError: If they are in no repository, or it lacks the history that is needed.
        """
        ours, theirs = self._repository(source), self._repository(translation)
        if self.since != AUTO:
            commits = ours.commit(self.since), theirs.commit(self.since)
        elif last := theirs.last_edit(translation):
            commits = last if ours is theirs else ours.commit_at(theirs.date(last)), last
        else:
            return None
        old, rendered = ours.content(commits[0], source), theirs.content(commits[1], translation)
        return None if old is None or rendered is None else (old, rendered)

    def was_there(self, path: Path) -> bool:
        """Whether a file existed at the revision. With `auto` there is none to ask about."""
        if self.since == AUTO:
            return False
        repository = self._repository(path)
        return repository.content(repository.commit(self.since), path) is not None

    def files_then(self, folder: Path) -> list[str]:
        """The names of the files that were below a folder at the revision."""
        repository = self._repository(folder)
        return repository.files(repository.commit(self.since), folder)

    def _repository(self, path: Path) -> "_Repository":
        if not (root := repository_root(path)):
            raise XentailError(f"--since reads git's history, and {path} is in no git repository")
        return self._repositories.setdefault(root, _Repository(root))


class _Repository:
    def __init__(self, root: Path):
        self.root = root
        self._commits: dict[str, str | None] = {}
        self._known_renames: dict[str, dict[str, str]] = {}

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        command = ["git", "--literal-pathspecs", "-c", "log.showSignature=false", *arguments]
        try:
            return subprocess.run(command, cwd=self.root, capture_output=True, check=False)
        except FileNotFoundError:
            raise XentailError("--since needs git, which is not installed") from None

    def _output(self, *arguments: str) -> str:
        done = self._run(*arguments)
        if done.returncode:
            reason = " ".join(done.stderr.decode(errors="replace").split())
            raise XentailError(f"git failed in {self.root}: {reason}")
        return done.stdout.decode(errors="surrogateescape")

    def _name(self, path: Path) -> str:
        return path.resolve().relative_to(self.root).as_posix()

    @cached_property
    def _is_shallow(self) -> bool:
        return self._output("rev-parse", "--is-shallow-repository").strip() == "true"

    @cached_property
    def _has_commits(self) -> bool:
        return not self._run("rev-parse", "--verify", "--quiet", "HEAD").returncode

    def commit(self, revision: str) -> str | None:
        """Where the checkout's history left a revision's. None before the first commit."""
        if revision not in self._commits:
            self._commits[revision] = self._fork_point(revision)
        return self._commits[revision]

    def _fork_point(self, revision: str) -> str | None:
        is_shallow = self._is_shallow
        if revision == "HEAD" and not self._has_commits:
            return None
        named = self._run("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        if named.returncode:
            advice = (
                f"this clone is shallow: {_DEEPEN}" if is_shallow else "fetch it, or mend its name"
            )
            raise XentailError(f"--since: {self.root} has no commit {revision!r}; {advice}")
        commit = named.stdout.decode().strip()
        return self._run("merge-base", commit, "HEAD").stdout.decode().strip() or commit

    def last_edit(self, path: Path) -> str | None:
        """The last commit that changed a file's content, and did not only rename it."""
        if not (self._is_shallow or self._has_commits):
            return None
        name = self._name(path)
        for commit, parents, status, _ in self._log("HEAD", self._renames("HEAD").get(name, name)):
            if self._is_shallow and not parents:
                raise XentailError(
                    f"--since auto can't tell when {path} was last translated, because this clone "
                    f"is shallow: {_DEEPEN}"
                )
            if status != "R100":
                return commit
        return None

    def date(self, commit: str) -> str:
        return self._output("show", "--no-patch", "--format=%cI", commit).strip()

    def commit_at(self, date: str) -> str | None:
        """The newest commit by that date, for a source that has a repository of its own."""
        commit = self._output(
            "rev-list", "-1", "--first-parent", f"--before={date}", "HEAD"
        ).strip()
        if not commit and self._is_shallow:
            raise XentailError(
                f"{self.root} is a shallow clone that starts after {date}: {_DEEPEN}"
            )
        return commit or None

    def content(self, commit: str | None, path: Path) -> bytes | None:
        if commit is None:
            return None
        name = self._name(path)
        if (blob := self._blob(commit, name)) is not None:
            return blob
        former = self._renames("HEAD").get(name, name)
        for _, _, _, first_name in self._log(f"{commit}..HEAD", former):
            former = first_name
        blob = self._blob(commit, former)
        return self._blob(commit, self._renames(commit).get(name, name)) if blob is None else blob

    def files(self, commit: str | None, folder: Path) -> list[str]:
        tree = f"{commit}:./{self._name(folder)}"
        listed = self._run("ls-tree", "-r", "-z", "--name-only", tree).stdout
        return listed.decode(errors="surrogateescape").split("\0")[:-1]

    def _blob(self, commit: str, name: str) -> bytes | None:
        done = self._run("cat-file", "blob", f"{commit}:{name}")
        return None if done.returncode else done.stdout

    def _log(self, revisions: str, name: str) -> list[tuple[str, str, str, str]]:
        """Newest first: each commit, its parents, its status for the file, and the name before."""
        options = "--follow", "-M", "--name-status", "-z", "--format=%x01%H %P"
        commits = []
        for record in self._output("log", *options, revisions, "--", name).split("\x01")[1:]:
            hashes, *fields = record.split("\0")
            commit, _, parents = hashes.partition(" ")
            if len(fields) > 2:
                status = fields[0].strip()
                # `--follow` goes on into the file that a new one was copied from.
                is_copy = status.startswith("C")
                commits.append((commit, parents, status, fields[2 if is_copy else 1]))
                if is_copy:
                    break
        return commits

    def _renames(self, commit: str) -> dict[str, str]:
        """The name at a commit of each file that has another in the checkout."""
        if commit not in self._known_renames:
            options = "-M", "--diff-filter=R", "--name-status", "-z"
            fields = self._output("diff", *options, commit, "--").split("\0")
            self._known_renames[commit] = dict(zip(fields[2::3], fields[1::3], strict=True))
        return self._known_renames[commit]
