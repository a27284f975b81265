import shutil

import pytest


@pytest.fixture
def workspace_copy(workspace_copy):
    """The sample alone: every command of DVC's would read the other profiles' pipelines."""
    shutil.rmtree(workspace_copy / "pipelines")
    return workspace_copy
