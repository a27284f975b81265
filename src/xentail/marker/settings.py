"""What can be chosen about a marker. `docs/marker.md` explains each field."""

from pydantic import Field

from xentail.io.settings import Settings

BASE_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"


class BaseSettings(Settings, frozen=True):
    """The frozen NLI model, and the layers whose states are kept, counted from 1."""

    model: str = BASE_MODEL
    layers: tuple[int, ...] = Field(default=(4, 6, 8, 10, 11), min_length=1)


class HeadSettings(Settings, frozen=True):
    """The head's shape, its training, and which of the stored pairs it learns from."""

    layers: tuple[int, ...] = ()
    """Some of the base's layers; all of them if empty."""
    width: int = Field(default=128, gt=0)
    rounds: int = Field(default=2, ge=0)
    matches: bool = True
    dropout: float = Field(default=0.2, ge=0, lt=1)

    start: str | None = None
    """The folder of a marker of the same shape, whose head is trained further."""
    epochs: int = Field(default=3, gt=0)
    batch: int = Field(default=32, gt=0)
    learning_rate: float = Field(default=1e-3, gt=0)
    weight_decay: float = Field(default=0.1, ge=0)
    text_loss: float = Field(default=0.3, ge=0)
    seed: int = 0

    pairs: int | None = Field(default=None, gt=0)
    languages: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    """Kinds of pair to leave out."""
