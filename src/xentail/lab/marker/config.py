"""A file of `conf/marker/`, and where the stages that it describes write."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from xentail.alignment.settings import AlignerSettings
from xentail.io.settings import Settings
from xentail.lab.workspace.layout import Workspace
from xentail.marker.examples import ratings
from xentail.marker.examples.ratings import Grade
from xentail.marker.settings import BaseSettings, HeadSettings

Share = Annotated[float, Field(gt=0, le=1)]


class PairsConfig(Settings, frozen=True):
    """The parallel text, and how many training pairs are made of it."""

    corpora: dict[str, tuple[str, ...]] = Field(min_length=1)
    """For each language but English, names in `conf/corpus/` that have it and English."""
    held_out: tuple[str, ...] = ()
    """Datasets whose sentences are kept out."""
    held_out_corpora: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    align: dict[str, AlignerSettings] = Field(default_factory=dict)
    """For some languages, other settings of the aligner, whose source is English."""
    parser: str = "en_core_web_md"
    sentences: int = Field(default=24_000, gt=0)
    count: int = Field(gt=0)
    shares: dict[str, Annotated[float, Field(ge=0)]] = Field(default_factory=dict)
    """Other weights for some kinds of pair."""
    seed: int = 0


class RatingsConfig(Settings, frozen=True):
    """Translations with the errors that raters marked, in bio-MQM's form."""

    title: str = "bio-MQM"
    files: tuple[str, ...] = Field(min_length=1)
    train: dict[Grade, int]
    """How many translations of each source sentence the head learns from."""
    development: dict[Grade, int]
    """How many translations in all the head is scored on, and the decision fitted on."""


class DecisionConfig(Settings, frozen=True):
    """The labelled datasets that the decision is fitted on."""

    strict: tuple[str, ...] = Field(min_length=1)
    """Their labels say whether a text says anything more."""
    inference: tuple[str, ...] = Field(min_length=1)
    """Their labels say whether a reader would infer it."""
    strict_share: Share
    """The weight of the strict datasets in the default rule."""
    rated_weight: Share = 0.2
    """That of the rated translations beside a strict dataset. Raters miss errors, and disagree."""
    curve: tuple[Share, ...] = ()
    """Other values of `strict_share` to score."""
    claims: dict[str, Share] = Field(default_factory=dict)
    """Files in WiCE's or MEMERAG's form with their weights, for the rule that judges a claim."""
    short_claims: dict[str, Share] = Field(default_factory=dict)
    """Datasets that this rule learns from too, or it accepts a short claim whatever it says."""


class ErrorsConfig(Settings, frozen=True):
    """The real texts that the marker is measured on. Nothing is fitted on them."""

    baseline: str | None = None
    """The folder of another marker to compare it with."""
    ratings: dict[Grade, int] = Field(default_factory=dict)
    """How many translations are taken from the test documents of `ratings`."""
    ted: dict[Grade, int] = Field(default_factory=dict)
    ted_files: tuple[str, ...] = ("ted-mqm/ende.tsv", "ted-mqm/zhen.tsv")
    claims: dict[str, str] = Field(default_factory=dict)
    """By title, files in WiCE's or MEMERAG's form."""


class AblationConfig(Settings, frozen=True):
    """Heads that each differ from a reference in one way."""

    reference: dict[str, Any] = Field(default_factory=dict)
    """How the reference differs from `head`, such as by fewer pairs, to save time."""
    variants: dict[str, dict[str, Any]] = Field(default_factory=dict)


class MarkerConfig(Settings, frozen=True):
    """A file of `conf/marker/`. Each key is read by a stage of its own."""

    pairs: PairsConfig
    ratings: RatingsConfig | None = None
    base: BaseSettings = BaseSettings()
    head: HeadSettings = HeadSettings()
    decision: DecisionConfig
    errors: ErrorsConfig = ErrorsConfig()
    ablation: AblationConfig = AblationConfig()

    def ablated_heads(self, source: object) -> dict[str, HeadSettings]:
        """The reference and each variant, by name."""
        reference = self.head.model_dump() | self.ablation.reference
        variants: dict[str, dict[str, Any]] = {"reference": {}, **self.ablation.variants}
        return {
            name: HeadSettings.parse(reference | changes, f"{source}: ablation: {name}")
            for name, changes in variants.items()
        }


@dataclass(frozen=True)
class MarkerPlan:
    """One marker of a profile."""

    workspace: Workspace
    name: str

    @property
    def source(self) -> Path:
        return self.workspace.config_path("marker", self.name)

    @property
    def config(self) -> MarkerConfig:
        return MarkerConfig.parse(self.workspace.config("marker", self.name), self.source)

    @property
    def pairs(self) -> Path:
        return self.workspace.data / "markers" / self.name / "pairs.jsonl"

    @property
    def states(self) -> Path:
        return self.pairs.with_name("states")

    @property
    def head(self) -> Path:
        return self.pairs.with_name("head")

    @property
    def model(self) -> Path:
        """The finished marker, for `xentail judge --model`."""
        return self.workspace.models / "markers" / self.name

    @property
    def rated_files(self) -> list[Path]:
        config = self.config.ratings
        return list(map(self.workspace.file, config.files if config else ()))

    def rated_pairs(self) -> dict[ratings.Split, list[ratings.RatedPair]]:
        """Each split of the rated translations: the samples to learn from, and all for tests."""
        splits = ratings.split_by_document(ratings.read_bio_mqm(self.rated_files))
        if config := self.config.ratings:
            splits["train"] = ratings.sample_by_source(splits["train"], config.train)
            splits["development"] = ratings.sample(splits["development"], config.development)
        return splits

    def report(self, file: str) -> Path:
        """One of the small files that describe the marker."""
        return self.workspace.reports / "markers" / self.name / file
