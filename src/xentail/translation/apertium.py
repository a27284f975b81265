"""Apertium, the rule-based translator."""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass

from xentail.errors import XentailError
from xentail.text.normalising import normalise
from xentail.translation.base import Translator, for_direction

# Apertium moves words across a single line end, but not across a blank line.
SEPARATOR = "\n\n"


@dataclass(kw_only=True)
class Apertium(Translator):
    """Runs the `apertium` program, which must be installed with the language pair."""

    modes: dict[str, str]
    """Apertium's name for each direction: `en-es: eng-spa`."""

    def check(self) -> None:
        installed = _apertium("-l").split() if shutil.which("apertium") else []
        if missing := sorted(set(self.modes.values()) - set(installed)):
            raise XentailError(
                f"Apertium with {' and '.join(missing)} is not installed. On Debian or Ubuntu: "
                "`sudo apt install apertium apertium-eng-spa`; or set another `translator` in the "
                "profile's params.yaml"
            )

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        self.check()
        mode = for_direction(self.modes, source, target)
        output = _apertium("-u", mode, text="".join(normalise(text) + SEPARATOR for text in texts))
        translations = output.split(SEPARATOR)[:-1]
        if len(translations) != len(texts):
            raise XentailError(f"Apertium gave {len(translations)} texts for {len(texts)}")
        return [normalise(translation) for translation in translations]


def _apertium(*arguments: str, text: str = "") -> str:
    done = subprocess.run(
        ["apertium", *arguments], input=text, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise XentailError(f"Apertium failed: {(done.stderr or done.stdout).strip()}")
    return done.stdout
