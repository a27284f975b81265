"""The git commit that a workspace is at."""

import shutil
import subprocess
from pathlib import Path


def git_commit(folder: Path) -> str | None:
    """None outside a repository, before its first commit, or on a machine without git."""
    if not shutil.which("git"):
        return None
    command = ["git", "rev-parse", "--verify", "--quiet", "HEAD"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.stdout.strip() or None
