"""A pretrained model's files, in a folder or at one commit on the Hugging Face hub."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest

PINS = {
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7": (
        "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
    ),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""The commit that each of our default models' names stands for. `name@main` is the newest."""

_COMMIT = re.compile("[0-9a-f]{40}")


def _repository_and_revision(name: str) -> tuple[str, str | None]:
    repository, _, revision = name.partition("@")
    return repository, revision or PINS.get(repository)


def pinned(name_or_folder: str | Path) -> str:
    """The name to record, so that the same model is opened later.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.

    Returns:
        `name@commit` for a model on the hub, and a folder as it was given. Only a name whose
        commit is not known yet needs the hub's cache or the network.
    """
    name = str(name_or_folder)
    if Path(name).is_dir():
        return name
    repository, revision = _repository_and_revision(name)
    if not _COMMIT.fullmatch(revision or ""):
        revision = Checkpoint(name).revision
    return f"{repository}@{revision}"


def model_identity(name_or_folder: str | Path) -> str:
    """A string that changes whenever the model does.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.

    Returns:
        `name@commit`, or a hash of all that a folder and its subfolders hold but hidden files.
    """
    folder = Path(name_or_folder)
    if not folder.is_dir():
        return pinned(name_or_folder)
    digests = {}
    for path in folder.rglob("*"):
        relative = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in relative.parts):
            status = path.stat()
            stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            digests[relative.as_posix()] = _remembered_digest(path.absolute(), stamp)
    return value_digest(digests)


@lru_cache(256)
def _remembered_digest(path: Path, stamp: tuple[int, ...]) -> str:
    """Weights take a second to hash, so that is done again only when the file is touched."""
    return file_digest(path)


class Checkpoint:
    """One version of a model. What was downloaded once is opened with no request.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.

    Raises:
        XentailError: If there is no such model.
    """

    def __init__(self, name_or_folder: str | Path) -> None:
        self.name = str(name_or_folder)
        self.is_folder = Path(self.name).is_dir()
        self.repository, self.revision = _repository_and_revision(self.name)
        path = self.file("config.json")
        if path is None:
            raise XentailError(f"{self.name} is no model: it has no config.json or manifest.json")
        with self.reading():
            self.config: dict[str, Any] = dict(json.loads(path.read_bytes()))
        self.folder = path.parent
        # The other files must come from the commit that this one came from.
        self.revision = None if self.is_folder else self.folder.name

    @cached_property
    def identity(self) -> str:
        """See `model_identity`."""
        return model_identity(self.name) if self.is_folder else f"{self.repository}@{self.revision}"

    @property
    def address(self) -> str:
        """What opens this same version from any working directory."""
        return str(self.folder.absolute()) if self.is_folder else self.identity

    def file(self, name: str) -> Path | None:
        """The path of one of the model's files, downloaded if need be; None if it has none."""
        if self.is_folder:
            return Path(self.name, name) if Path(self.name, name).is_file() else None
        from huggingface_hub.constants import HF_HUB_CACHE

        # Importing the hub's client takes longer than judging a pair, and its layout is documented.
        folder = Path(HF_HUB_CACHE, "--".join(["models", *self.repository.split("/")]), "snapshots")
        if self.revision and (folder / self.revision / name).is_file():
            return folder / self.revision / name
        from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

        try:
            cached = try_to_load_from_cache(self.repository, name, revision=self.revision)
            if cached is not None:
                return Path(cached) if isinstance(cached, str) else None
            return Path(hf_hub_download(self.repository, name, revision=self.revision))
        except errors.RemoteEntryNotFoundError:
            return None
        except errors.HFValidationError:
            raise XentailError(f"{self.name}: no such model folder") from None
        except Exception as error:
            raise XentailError(
                f"{self.name} is not a folder, is not in the Hugging Face cache and can't be "
                f"downloaded ({_cause(error)}). Check the name, run once with a network "
                "connection, or use --model with a folder that holds an NLI model or a saved "
                "`coverage` model"
            ) from None

    def required(self, name: str) -> Path:
        """As `file`, for one that the model can't do without."""
        if path := self.file(name):
            return path
        raise XentailError(f"the model {self.name} has no {name}")

    def load(self, auto_class: Any, **options: Any) -> Any:
        """Open this version with one of transformers' `Auto` classes, running none of its code."""
        usual = ("model.safetensors", "tokenizer.json", "tokenizer_config.json")
        if self.is_folder or all(map(self.file, usual)):
            return auto_class.from_pretrained(self.folder, trust_remote_code=False, **options)
        return auto_class.from_pretrained(
            self.repository, revision=self.revision, trust_remote_code=False, **options
        )

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn any failure to read the model into a `XentailError` that names it."""
        try:
            yield
        except XentailError:
            raise
        # Damaged files surface as any kind of exception; tokenizers raises a bare one.
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise XentailError(f"the model {self.name} can't be loaded: {cause}") from error


def _cause(error: BaseException) -> str:
    for link in (error, error.__cause__):
        if status := getattr(getattr(link, "response", None), "status_code", None):
            return f"{type(link).__name__}, HTTP status {status}"
    return type(error).__name__
