"""Linking the words of the annotated corpus, or of a variant's share of it."""

from dataclasses import dataclass
from pathlib import Path

from xentail.alignment.settings import AlignerSettings
from xentail.corpus.long_jobs import work_folder, workers
from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory, atomic_file

ALIGNED_LEVEL = {"plain": "token", "semantic": "semantic"}
"""Tokens, lemmas and stems share the links of the plain corpus."""

_GOLDEN_RATIO = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class AnnotatedCorpus:
    """A share of the annotated corpus. It is spread evenly, and holds every smaller share."""

    folder: Path
    languages: tuple[str, str]
    fraction: float

    def sides(self, level: str, work: Path) -> list[Path]:
        """Both sides at one level. A share of them is written to `work`."""
        files = [self.folder / f"{level}.{code}" for code in self.languages]
        if self.fraction == 1:
            return files
        for file in files:
            with atomic_file(work / file.name) as scratch, scratch.open("wb") as subset:
                for number, line in enumerate(read_lines(file)):
                    if number * _GOLDEN_RATIO % 1 < self.fraction:
                        subset.write(f"{line}\n".encode())
        return [work / file.name for file in files]


def align(corpus: AnnotatedCorpus, settings: AlignerSettings, output: Path) -> None:
    """An `align` stage: link the words of the plain corpus, and of the one with entity labels."""
    from xentail.alignment.training import align_files

    with (
        workers() as pool,
        # The aligner itself names its shards by their text and settings.
        work_folder(None, output, [], None, code=[align]) as work,
        atomic_directory(output) as folder,
    ):
        for name, level in ALIGNED_LEVEL.items():
            source, target = corpus.sides(level, work)
            links, model = folder / name / "links.txt", folder / name / "model"
            links.parent.mkdir()
            align_files(
                source, target, links, settings, pool=pool, work_dir=work / name, save=model
            )
