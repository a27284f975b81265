"""Fetch one collection of the catalogue."""

from xentail.lab.workspace.layout import Workspace
from xentail.resources import download
from xentail.resources.catalogue import collections


def fetch(workspace: Workspace, collection: str) -> None:
    download.fetch(collections()[collection].files, workspace.raw)
