"""Moved to `xentail.models.saved_model`."""

from xentail.models.saved_model import SavedModel as SavedModel
from xentail.models.saved_model import Verdict as Verdict
