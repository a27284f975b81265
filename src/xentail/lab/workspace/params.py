"""The keys of a profile's `params.yaml`."""

from typing import Any, Literal

from pydantic import Field

from xentail.io.settings import Settings

AlignedCorpus = Literal["plain", "semantic"]


class CorpusParams(Settings, frozen=True):
    sources: tuple[str, ...]
    """Names in `conf/corpus/`."""
    languages: tuple[str, str] = ("es", "en")
    held_out: tuple[str, ...] = ()
    """Datasets whose sentences are kept out of the corpus."""
    held_out_corpora: tuple[str, ...] = ()
    """Names in `conf/corpus/` that are kept out too."""
    max_tokens: int = Field(80, gt=0)
    max_ratio: float = Field(2.0, ge=1)


class Variant(Settings, frozen=True):
    """One way of making the tables, given by how it differs from `align`."""

    align: dict[str, Any] = Field(default_factory=dict)
    fraction: float = Field(1.0, gt=0, le=1)
    """The share of the corpus that is used."""
    links: dict[AlignedCorpus, str] = Field(default_factory=dict)
    """A user's own links for the `plain` or `semantic` corpus, in place of ours."""


class Params(Settings, frozen=True):
    corpus: CorpusParams
    align: dict[str, Any] = Field(default_factory=dict)
    extract: dict[str, Any] = Field(default_factory=dict)
    variants: dict[str, Variant]
    translator: str
    paths: dict[str, str | None] = Field(default_factory=dict)
    """Where the user keeps datasets that can't be downloaded."""
    stand_ins: dict[str, str] = Field(default_factory=dict)
    """The dataset that takes another's place, under its own name, while that one has no path."""
    neural: bool = False
    """Whether the systems that need the `neural` extra are run."""
    experiments: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    """Names in `conf/model/`: the models that are saved."""
    sync_tables: tuple[str, ...] = ()
    """The evaluations of `xentail sync` that are run."""
    disk_gb: float = 0
    """The disk space that a whole run takes, DVC's cache included."""
