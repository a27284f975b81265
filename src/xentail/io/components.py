"""Loading the class that a file names as its `_target_`, and building it from checked settings."""

import dataclasses
import pkgutil
from collections.abc import Mapping
from typing import Any, get_type_hints

import pydantic

from xentail.errors import XentailError, unknown

TARGET = "_target_"


def import_target(target: str) -> Any:
    """Import a class or function by its dotted name, such as `sklearn.svm.SVC`."""
    try:
        return pkgutil.resolve_name(target)
    except (ImportError, AttributeError, ValueError, SyntaxError) as error:
        raise XentailError(f"can't import the {TARGET} {target}: {error}") from None


def setting_names(component: Any) -> list[str]:
    """The fields of a dataclass that a configuration file may set."""
    return [field.name for field in dataclasses.fields(component) if field.name != "context"]


def construct(component: Any, settings: Mapping[str, Any], context: object, source: object) -> Any:
    """Build a feature set or translator, once its settings' names and types are checked.

    Args:
        component: A dataclass with a `context` field.
        settings: Values for its other fields.
        context: The value of `context`.
        source: Where the settings come from, for error messages.
    """
    types = get_type_hints(component)
    checked = {}
    for key, value in settings.items():
        if key not in setting_names(component):
            raise XentailError(f"{source}: {unknown('key', key, setting_names(component))}")
        try:
            checked[key] = pydantic.TypeAdapter(types[key]).validate_python(value)
        except pydantic.ValidationError as error:
            raise XentailError(f"{source}: {key}: {error.errors()[0]['msg']}") from None
    try:
        return component(context=context, **checked)
    except TypeError as error:
        raise XentailError(f"{source}: {error}") from None
