"""Importing the class that a YAML file names as its `_target_`."""

import importlib
import sys
from typing import Any

from xentail.errors import XentailError
from xentail.lab.workspace.layout import Workspace


def import_target(workspace: Workspace, target: str) -> Any:
    """A class by its dotted name. Modules at the workspace's root can be named too."""
    if str(workspace.root) not in sys.path:
        sys.path.append(str(workspace.root))
    module, _, name = target.rpartition(".")
    try:
        return getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError, ValueError) as error:
        raise XentailError(f"can't import the _target_ {target}: {error}") from None
