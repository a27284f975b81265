"""A project's settings for `sync`: `xentail.toml`, or `[tool.xentail]` in `pyproject.toml`."""

import glob
import os
import re
import tomllib
from itertools import chain
from pathlib import Path
from typing import Self

import pydantic

from xentail.errors import XentailError
from xentail.io.decoding import read_text
from xentail.io.settings import Settings
from xentail.sync.exemptions import Exemptions
from xentail.sync.findings import chosen_kinds
from xentail.sync.folders import Translation
from xentail.text.language import language_code, language_for

FILE_NAMES = ("xentail.toml", "pyproject.toml")


class _Keys(Settings, frozen=True):
    source: str = ""
    source_language: str = pydantic.Field("", alias="source-language")
    translations: tuple[str, ...] | dict[str, str] = ()
    """Paths and shell patterns, or a path for each language code."""
    ignore: tuple[str, ...] = ()
    ignore_text: tuple[re.Pattern[str], ...] = pydantic.Field((), alias="ignore-text")
    glossary: tuple[tuple[str, ...], ...] = ()
    link_aliases: tuple[tuple[str, ...], ...] = pydantic.Field((), alias="link-aliases")
    fail_on: tuple[str, ...] = pydantic.Field((), alias="fail-on")
    baseline: str = ""

    @pydantic.field_validator("translations", "ignore", "ignore_text", "fail_on", mode="before")
    @classmethod
    def _one_as_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @pydantic.field_validator("glossary", mode="before")
    @classmethod
    def _entries_as_lists(cls, value: object) -> object:
        if not isinstance(value, list):
            raise ValueError("give a list, in which each entry is a term or a list of equal terms")
        entries = (list(entry.values()) if isinstance(entry, dict) else entry for entry in value)
        return [[entry] if isinstance(entry, str) else entry for entry in entries]

    @pydantic.model_validator(mode="after")
    def _check(self) -> Self:
        if not all(self.glossary) or not all(term.strip(" *") for term in chain(*self.glossary)):
            raise ValueError("glossary: a term is empty")
        if not all(len(prefixes) > 1 and all(prefixes) for prefixes in self.link_aliases):
            raise ValueError("link-aliases: give lists of two or more prefixes")
        codes = [*self.translations] if isinstance(self.translations, dict) else []
        try:
            chosen_kinds(self.fail_on)
            for code in filter(None, (self.source_language, *codes)):
                language_for(code)
        except XentailError as error:
            raise ValueError(str(error)) from None
        return self


class SyncSettings(_Keys, frozen=True):
    """What to compare, what to leave out and what fails."""

    file: Path | None = None

    @property
    def folder(self) -> Path:
        """Its paths are relative to this."""
        return self.file.parent if self.file else Path()

    @classmethod
    def find(cls, named: Path | None = None) -> Self:
        """Those of a named file, or of the nearest one in or above the current folder, or none.

        Raises:
            XentailError: If the file is not valid, or is named and has no settings.
        """
        if named:
            if not (settings := cls._read(named)):
                raise XentailError(f"{named} has no [tool.xentail] table")
            return settings
        for folder in (Path.cwd(), *Path.cwd().parents):
            for path in (Path(os.path.relpath(folder / name)) for name in FILE_NAMES):
                if os.path.isfile(path) and (settings := cls._read(path)):  # noqa: PTH113
                    return settings
            if (folder / ".git").exists():
                break
        return cls.parse({}, "")

    @classmethod
    def _read(cls, path: Path) -> Self | None:
        text, is_shared = read_text(path), path.name == FILE_NAMES[1]
        if is_shared and "xentail" not in text:
            return None
        try:
            values = tomllib.loads(text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise XentailError(f"{path}: not valid TOML: {error}") from None
        if is_shared or "tool" in values:
            tools = values.get("tool")
            if not (isinstance(tools, dict) and isinstance(tools.get("xentail"), dict)):
                return None
            values = tools["xentail"]
        keys = {key.replace("_", "-"): value for key, value in values.items()}
        return cls.model_construct(None, **dict(_Keys.parse(keys, path)), file=path)

    def path(self, name: str) -> Path:
        """A path of the settings, as seen from the current folder."""
        try:
            return Path(os.path.relpath(self.folder / name))
        except ValueError:  # On another drive of Windows.
            return self.folder / name

    def exemptions(self) -> Exemptions:
        return Exemptions(self.glossary, self.ignore_text, self.link_aliases)

    def translation_pairs(self) -> list[Translation]:
        """Each translation with its source. With no `source`, they are PO or XLIFF files.

        Raises:
            XentailError: If a pattern matches nothing.
        """
        if isinstance(self.translations, dict):
            named = [(language_for(code).code, name) for code, name in self.translations.items()]
        else:
            named = [("", name) for name in chain(*map(self._expanded, self.translations))]
        source, path = language_code(self.source_language), self.path
        return [
            Translation(path(self.source or name), path(name), (source, code or None), code or name)
            for code, name in dict.fromkeys(named)
        ]

    def _expanded(self, pattern: str) -> list[str]:
        if self.path(pattern).exists() or not glob.has_magic(pattern):
            return [Path(pattern).as_posix()]
        found = glob.glob(pattern, root_dir=self.folder, recursive=True)  # noqa: PTH207
        source = self.path(self.source)
        names = [
            Path(name).as_posix()
            for name in sorted(found)
            if not self.source
            or (self.path(name) != source and self.path(name).is_dir() == source.is_dir())
        ]
        if not names:
            raise XentailError(f"translations: nothing matches {pattern!r}")
        return names
