"""Reading a file of a `conf/` group as Hydra does, with its `defaults:` and interpolations."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from xentail.errors import XentailError
from xentail.io.settings import read_yaml

_PROSE_KEYS = ("title", "caption", "notes", "label")
_OUTSIDE_STATE = re.compile(r"(?<!\\)\$\{\s*(oc\.env|now|hydra|python_version)\s*:")


@dataclass(frozen=True)
class GroupFile:
    """A file of a group, merged over the files that its `defaults:` list names."""

    group: str
    unresolved: dict[str, Any]
    path: Path

    def values(self, **context: object) -> dict[str, Any]:
        """A copy of the values, with interpolations resolved.

        Args:
            context: What `${...}` can name besides the group's own keys, such as `seed`.
        """
        texts = list(strings_in(self.unresolved))
        if not any("${" in text or text == "???" for text in texts):
            return deepcopy(self.unresolved)
        from omegaconf import OmegaConf
        from omegaconf.errors import OmegaConfBaseException

        values = _with_literal_prose(self.unresolved)
        if found := next(filter(None, map(_OUTSIDE_STATE.search, strings_in(values))), None):
            raise XentailError(
                f"{self.path}: DVC can't see when ${{{found[1]}:...}} changes, so results "
                "would go stale unnoticed; write the value in the file"
            )
        try:
            config = OmegaConf.create({**context, self.group: values})[self.group]
            resolved = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
        except OmegaConfBaseException as error:
            raise XentailError(
                f"{self.path}: {str(error).splitlines()[0]}; an interpolation can name "
                f"{', '.join([f'{self.group}.KEY', *context])}"
            ) from None
        return cast(dict[str, Any], resolved)


def read_group_file(conf: Path, group: str, path: Path) -> GroupFile:
    """Read `path`, which is in the folder `group` of `conf`."""
    values = read_yaml(path)
    # Hydra takes a tenth of a second a file, and most files need nothing from it.
    if "defaults" not in values:
        return GroupFile(group, values, path)
    from hydra import compose
    from hydra.errors import HydraException
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException
    from yaml import YAMLError

    try:
        with _hydra_at(conf):
            config = compose(overrides=[f"+{group}='{path.stem}'"])
    except RecursionError:
        raise XentailError(f"{path}: its `defaults:` lead back to it") from None
    except (HydraException, OmegaConfBaseException, YAMLError, ValueError) as error:
        reason = str(error).partition("\n\nConfig search path")[0].strip()
        raise XentailError(f"{path}: {reason}") from None
    if strays := set(config) - {group}:
        raise XentailError(f"{path}: its `defaults:` put `{min(strays)}` outside `{group}`")
    composed = cast(dict[str, Any], OmegaConf.to_container(config))
    return GroupFile(group, composed.get(group, {}), path)


@contextmanager
def _hydra_at(conf: Path) -> Iterator[None]:
    """Hydra, set up for this folder. Any Hydra application that is running gets its own back."""
    from hydra import initialize_config_dir
    from hydra.core.global_hydra import GlobalHydra

    running = GlobalHydra.instance().hydra
    GlobalHydra.instance().clear()
    try:
        with initialize_config_dir(str(conf.absolute()), version_base="1.3"):
            yield
    finally:
        GlobalHydra.instance().hydra = running


def _with_literal_prose(value: Any, is_prose: bool = False) -> Any:
    """In a title or note, `${` is text unless it opens a name that interpolation knows."""
    if isinstance(value, Mapping):
        return {key: _with_literal_prose(item, key in _PROSE_KEYS) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_literal_prose(item, is_prose) for item in value]
    if is_prose and isinstance(value, str):
        return re.sub(r"(?<!\\)\$\{(?![a-z]*\.[\w.]+\}|(profile|language|seed)\})", r"\\${", value)
    return value


def strings_in(value: object, key: str | None = None) -> Iterator[str]:
    """The strings at any depth of some settings; given `key`, only those that are its values."""
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from strings_in(item, None if name == key else key)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings_in(item, key)
    elif isinstance(value, str) and key is None:
        yield value
