"""The names, parameters and flags that the first release's manual and notebooks used."""

import json
import pkgutil
import runpy
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "release-1.json").read_text())
surface = runpy.run_path(str(HERE / "surface.py"))


def assert_accepts(now, then):
    """A call that fitted the parameters `then` fits the parameters `now`."""
    positional = [name.strip("=") for name in then if not name.startswith("*")]
    assert [name.strip("=") for name in now][: len(positional)] == positional
    required = {name.strip("*=") for name in now if not name.endswith("=")}
    assert required <= {name.strip("*") for name in then if not name.endswith("=")}
    assert {name.strip("*=") for name in now} >= {name.strip("*=") for name in then}


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_released_name_takes_the_same_calls(name):
    then, now = RELEASED["names"][name], surface["describe"](pkgutil.resolve_name(name))
    assert_accepts(now["parameters"], then["parameters"])
    assert now["members"].keys() >= then["members"].keys()
    for member, parameters in then["members"].items():
        assert_accepts(now["members"][member], parameters)


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_released_command_takes_the_same_flags(command):
    assert set(surface["commands"]()[command]) >= set(RELEASED["commands"][command])
