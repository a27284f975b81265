"""Merged into `xentail.resources.download`."""

from xentail.resources.download import open_members as open_members
