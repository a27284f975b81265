"""Typed settings read from YAML, in which an unknown key is an error."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import pydantic
import yaml

from xentail.errors import XentailError, unknown


class Settings(pydantic.BaseModel, frozen=True):
    """The base of every group of settings: immutable, typed, and with no unknown key."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, values: Any) -> Any:
        choices = [field.alias or name for name, field in cls.model_fields.items()]
        for key in values if isinstance(values, Mapping) else ():
            if key not in choices:
                raise ValueError(unknown("key", key, choices))
        return values

    @classmethod
    def parse(cls, values: object, source: object) -> Self:
        """Check `values`; an error names `source` and the key."""
        try:
            return cls.model_validate(values)
        except pydantic.ValidationError as error:
            first = error.errors()[0]
            where = [str(source), *filter(None, [".".join(map(str, first["loc"]))])]
            message = first["msg"].removeprefix("Value error, ")
            raise XentailError(": ".join([*where, message])) from None


class _Loader(yaml.CSafeLoader):
    """Reads `1e-3` as a number, as Hydra and DVC do."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?\d[\d.]*[eE][-+]?\d+$"), list("-+0123456789")
)


def read_yaml(path: Path) -> dict[str, Any]:
    """The mapping in a YAML file. Anything else raises `XentailError`."""
    try:
        values = yaml.load(path.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise XentailError(f"{path}: not valid YAML: {error}") from None
    if not isinstance(values, dict):
        raise XentailError(f"{path}: expected lines of `key: value`")
    return values
