"""A pretrained model's files, in a folder or on the Hugging Face hub."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest

WITHOUT_NLI = "or use --model with the folder of a saved `coverage` model, which needs neither"


class Checkpoint:
    def __init__(self, name_or_folder: str | Path) -> None:
        self.name = str(name_or_folder)
        self.is_folder = Path(self.name).is_dir()
        if not all(map(find_spec, ("torch", "transformers"))):
            raise XentailError(
                f"the model {self.name} needs torch and transformers: install them with "
                f"pip install 'xentail[neural]', {WITHOUT_NLI}"
            )
        path = self.file("config.json")
        if path is None:
            raise XentailError(f"{self.name} is no model: it has no config.json or manifest.json")
        with self.reading():
            self.config: dict[str, Any] = dict(json.loads(path.read_bytes()))
        self.folder = path.parent

    def file(self, name: str) -> Path | None:
        """One of the model's files, if it has it. What was downloaded once needs no network."""
        if self.is_folder:
            return Path(self.name, name) if Path(self.name, name).is_file() else None
        from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

        try:
            cached = try_to_load_from_cache(self.name, name)
            if cached is not None:
                return Path(cached) if isinstance(cached, str) else None
            return Path(hf_hub_download(self.name, name))
        except errors.RemoteEntryNotFoundError:
            return None
        except errors.HFValidationError:
            raise XentailError(f"{self.name}: no such model folder") from None
        except Exception as error:
            raise XentailError(
                f"{self.name} is not a folder, is not in the Hugging Face cache and can't be "
                f"downloaded ({type(error).__name__}). Check the name, run once with a network "
                "connection, or use --model with a folder that holds an NLI model or a saved "
                "`coverage` model"
            ) from None

    @cached_property
    def identity(self) -> str:
        """Changes when the model does: the hub's commit, or a hash of the folder's files."""
        if not self.is_folder:
            return f"{self.name}@{self.folder.name}"
        files = sorted(path for path in self.folder.iterdir() if path.is_file())
        return value_digest({path.name: file_digest(path) for path in files})

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Damaged files surface as any kind of exception; tokenizers raises a bare one."""
        try:
            yield
        except XentailError:
            raise
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise XentailError(f"the model {self.name} can't be loaded: {cause}") from error
