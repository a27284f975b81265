"""Checking `xentail-train`'s overrides before anything runs, with errors that list the choices."""

import re
from collections.abc import Sequence
from importlib.util import find_spec

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override, OverrideType, ValueType

from xentail.errors import XentailError, unknown
from xentail.io.components import TARGET, import_target
from xentail.io.settings import read_yaml
from xentail.lab.data.feature_configs import feature_config
from xentail.lab.data.sources import UNION
from xentail.lab.report.sheets import APPENDICES
from xentail.lab.training.experiments import FINE_TUNED, Protocol
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Task

GROUPS = ("dataset", "features", "classifier", "protocol", "experiment")
KEYS = (*GROUPS, "profile", "test", "seed", "table", "hydra")
OPTIONAL = ("features", "protocol", "experiment", "test")
SET_BY_AN_EXPERIMENT = ("dataset", "test", "features", "classifier", "protocol", "table")


def checked_overrides(workspace: Workspace, lines: Sequence[str], sweep: bool) -> list[str]:
    """The overrides for Hydra. A component's key may be set whether or not its file has it."""
    if "classifier=finetune" in lines:
        lines = [re.sub(r"^classifier\.seed=", "seed=", line) for line in lines]
    overrides = OverridesParser.create().parse_overrides(list(lines))
    values: dict[str, list[str]] = {}
    for override in overrides:
        key, *inner = re.split(r"[./]", override.key_or_group)
        if key not in KEYS:
            raise unknown("key", key, KEYS)
        if override.is_sweep_override() and not sweep:
            raise XentailError(f"{override.input_line} has several values; add -m to run each")
        if not inner:
            values[key] = _values(workspace, override)
            for value in values[key]:
                _check_value(workspace, key, value)
    keys = {override.key_or_group.partition(".")[0] for override in overrides}
    if values.get("experiment") and (both := keys.intersection(SET_BY_AN_EXPERIMENT)):
        raise XentailError(f"an experiment's file sets `{min(both)}`; leave out one of the two")
    usual = read_yaml(workspace.conf / "config.yaml")["usual"]
    classifiers = {usual.get("classifier", {}).get(name) for name in values.get("features", ())}
    if "classifier" not in values and len(classifiers) == 1 and (name := classifiers.pop()):
        return checked_overrides(workspace, [f"classifier={name}", *lines], sweep)
    checked = [_for_hydra(workspace, override, values) for override in overrides]
    if "hydra/sweeper=optuna" in lines:
        return [*_for_optuna(values, usual["protocol"]["without_test"]), *checked]
    if interval := next((own for own in overrides if own.is_interval_sweep()), None):
        raise XentailError(f"{interval.input_line} needs hydra/sweeper=optuna")
    return checked


def _for_optuna(values: dict[str, list[str]], protocol: str) -> list[str]:
    """Left to itself, it would minimise, with a new seed each time, on any usual test set."""
    if values.get("test") or values.get("experiment") or "test" in values.get("protocol", ()):
        raise XentailError(
            "Optuna optimises a cross-validated score, never a test set's; leave out `test`, "
            "`protocol=test` and `experiment`, and score the chosen values on it afterwards"
        )
    if not find_spec("optuna"):
        raise XentailError("Optuna needs its extra: `pip install hydra-optuna-sweeper`")
    folds = [] if values.get("protocol") else [f"protocol={protocol}"]
    return ["hydra.sweeper.direction=maximize", "++hydra.sweeper.sampler.seed=0", *folds]


def _values(workspace: Workspace, override: Override) -> list[str]:
    if override.value_type is ValueType.GLOB_CHOICE_SWEEP:
        choices = workspace.choices(override.key_or_group)
        if matches := override.value().filter(choices):  # type: ignore[union-attr]
            return matches
        raise unknown(override.key_or_group, override.input_line, choices)
    if override.is_interval_sweep():
        raise XentailError(f"{override.input_line}: only a number of a component has an interval")
    if override.is_discrete_sweep():
        values = list(override.sweep_string_iterator())
    else:
        values = [override.get_value_element_as_str()]
    return [value.strip("'\"") for value in values if value != "null"]


def _check_value(workspace: Workspace, key: str, value: str) -> None:
    if key in ("dataset", "test"):
        for part in value.split(UNION):
            workspace.config("dataset", part)
    elif key in GROUPS:
        workspace.config(key, value)
    elif key == "profile" and value not in workspace.profiles():
        raise unknown(key, value, workspace.profiles())
    elif key == "seed" and not (value.isdecimal() and int(value) < 2**32):
        raise XentailError(f"seed={value}: a seed is a whole number from 0 to {2**32 - 1}")
    elif key == "table":
        if not re.fullmatch(r"\w[\w.-]{0,99}", value):
            raise XentailError(f"table={value}: use letters, digits, dots and hyphens")
        # A table names its files, and some file systems ignore case.
        if value.lower() in map(str.lower, [*workspace.choices("experiment"), *APPENDICES]):
            raise XentailError(f"table={value}: the pipeline has a table of that name")


def _for_hydra(workspace: Workspace, override: Override, values: dict[str, list[str]]) -> str:
    line = str(override.input_line)
    group, key, *_ = [*override.key_or_group.split("."), None]
    if group not in KEYS or group == "hydra":
        return line
    if key is None:
        if not values[group] and group not in OPTIONAL:
            raise XentailError(f"{line}: `{group}` needs a value")
        return line.lstrip("+")
    if group == "classifier":
        choices = _classifier_keys(workspace, values.get(group) or [_default(workspace, group)])
    elif group == "protocol":
        choices = set(Protocol.model_fields)
    elif group == "features":
        if override.type is OverrideType.DEL:
            raise XentailError(f"{line}: a feature set's key can be changed, but not removed")
        # Without `features=`, the set depends on the dataset, and each job checks the key.
        configs = [feature_config(workspace, name) for name in values.get(group, ())]
        choices = {name for config in configs for name in config.setting_names()} or {key}
    else:
        raise XentailError(
            f"{line}: only the keys of features, classifiers and protocols can be set here; give "
            "other settings a file of their own in conf/"
        )
    if key not in choices:
        raise unknown(f"{group} key", key, choices)
    return line if override.type is OverrideType.DEL else "++" + line.lstrip("+")


def _default(workspace: Workspace, group: str) -> str:
    defaults = read_yaml(workspace.conf / "config.yaml")["defaults"]
    return next(item[group] for item in defaults if isinstance(item, dict) and group in item)


def _classifier_keys(workspace: Workspace, names: Sequence[str]) -> set[str]:
    from xentail.models.classifiers import Options, build_classifier

    keys = {"_target_", *Options.model_fields}
    for name in names:
        config = workspace.config("classifier", name)
        if config.get(TARGET) == FINE_TUNED:
            keys.update(import_target(FINE_TUNED).Options.model_fields)
        else:
            keys.update(build_classifier(config, Task.TWO_WAY).estimator.get_params(deep=False))
    return keys
