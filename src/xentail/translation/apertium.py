"""Apertium, the rule-based translator."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest
from xentail.text.normalising import normalise
from xentail.translation.base import Translator, for_direction

# Apertium moves words across a single line end, but not across a blank line.
SEPARATOR = "\n\n"
# Debian names a package after one direction of its pair.
# Its Italian one needs cg3 without saying so.
_PACKAGES = {"spa-eng": "eng-spa", "es-fr": "fr-es", "ita-spa": "spa-ita cg3", "pt-es": "es-pt"}


@dataclass(kw_only=True)
class Apertium(Translator):
    """Runs the `apertium` program, which must be installed with the language pair."""

    modes: dict[str, str | list[str]]
    """Apertium's name for each direction: `en-es: eng-spa`. A list goes through other languages."""

    def version(self) -> str:
        program = shutil.which("apertium")
        return _version(Path(program).resolve(), *self._own_modes()) if program else ""

    def check(self) -> None:
        _require(self._own_modes())

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        _require(steps := self._steps(source, target))
        for mode in steps:
            texts = _translate(texts, mode)
        return list(texts)

    def _own_modes(self) -> list[str]:
        """Those between the context's two languages."""
        directions = (
            own for own in permutations(self.context.codes) if "-".join(own) in self.modes
        )
        return [mode for direction in directions for mode in self._steps(*direction)]

    def _steps(self, source: str, target: str) -> list[str]:
        advice = (
            "add its mode under `modes` in conf/translator/apertium.yaml if Apertium has one, or "
            "set `translator: dictionary` in the profile's params.yaml"
        )
        steps = for_direction(self.modes, source, target, advice)
        return [steps] if isinstance(steps, str) else steps


def _require(modes: Sequence[str]) -> None:
    installed = _apertium("-l").split() if shutil.which("apertium") else []
    if missing := [mode for mode in modes if mode not in installed]:
        packages = dict.fromkeys(f"apertium-{_PACKAGES.get(mode, mode)}" for mode in missing)
        raise XentailError(
            f"Apertium with {' and '.join(missing)} is not installed. On Debian or Ubuntu: "
            f"`sudo apt install apertium {' '.join(packages)}`; or set another `translator` in "
            "the profile's params.yaml"
        )


@cache
def _version(program: Path, *modes: str) -> str:
    """A mode's file is a pipeline of commands, which quotes the paths of the data that it reads."""
    files = (program.parents[1] / "share/apertium/modes" / f"{mode}.mode" for mode in modes)
    pipelines = "".join(file.read_text("utf-8") for file in files if file.is_file())
    data = filter(Path.is_file, map(Path, re.findall("'([^']+)'", pipelines)))
    return f"{_apertium('-V').strip()} {value_digest(list(map(file_digest, data)))[:16]}"


def _translate(texts: Sequence[str], mode: str) -> list[str]:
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
