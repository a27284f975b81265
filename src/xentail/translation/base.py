"""What a translator is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from xentail.errors import XentailError
from xentail.features.context import Context

Choice = TypeVar("Choice")


@dataclass(kw_only=True)
class Translator(ABC):
    """Subclass as a keyword-only dataclass; its fields are the settings in the YAML file."""

    context: Context

    @abstractmethod
    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        """Translate texts.

        Args:
            texts: Texts of one sentence or several.
            source: The code of their language.
            target: The code of the language to translate into.

        Returns:
            One translation for each text, in order.
        """

    def inputs(self) -> list[str]:
        """The folders that this reads, relative to `context.root`."""
        return []

    def pretrained_models(self) -> list[str]:
        """The pretrained models that this reads: names on the Hugging Face hub, or folders."""
        return []

    def version(self) -> str:
        """Changes when a program outside Python that this runs does, or that program's data."""
        return ""

    def check(self) -> None:
        """Refuse, saying what to install, if this can't run here."""
        return


def for_direction(choices: dict[str, Choice], source: str, target: str, advice: str) -> Choice:
    """The choice under a key such as `en-es`. A direction with none is refused, with `advice`."""
    direction = f"{source}-{target}"
    if direction not in choices:
        raise XentailError(
            f"the translator has no direction {direction}, only {', '.join(sorted(choices))}; "
            f"{advice}"
        )
    return choices[direction]
