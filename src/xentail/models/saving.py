"""Moved to `xentail.models.training`."""

from xentail.models.training import save_model as save_model
