import json
from pathlib import Path

import pytest


@pytest.fixture
def site(commit):
    """A repository with one translated page, and one that has no translation."""
    pages = {code: Path(__file__).with_name(f"backups.{code}.md") for code in ("en", "es")}
    files = {f"{code}/a.md": page.read_text("utf-8") for code, page in pages.items()}
    commit(files | {"en/never.md": "Never translated."})


@pytest.fixture
def outdated(sync):
    """The new wording of each passage that `sync` finds outdated."""

    def outdated(*arguments, **options):
        report = json.loads(sync(*arguments, "--json", "-", **options))
        files = report.get("files", [report])
        return [found["new"] for file in files for found in file.get("outdated", [])]

    return outdated
