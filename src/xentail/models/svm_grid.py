"""Merged into `xentail.models.search`."""
