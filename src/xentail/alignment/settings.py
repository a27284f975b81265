"""What a user can choose about alignment."""

from typing import Literal

from pydantic import Field

from xentail.io.settings import Settings

__all__ = ["LONGEST_ALIGNED", "AlignerSettings", "Heuristic"]

Heuristic = Literal["intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and"]

LONGEST_ALIGNED = 1000


class AlignerSettings(Settings, frozen=True):
    """The defaults are the most accurate. `docs/alignment.md` explains each field."""

    model1_rounds: int = Field(default=3, ge=1)
    hmm_rounds: int = Field(default=2, ge=1)
    agreement: bool = True
    prefix_length: int = Field(default=5, ge=0)
    max_length: int = Field(default=200, ge=1, le=LONGEST_ALIGNED)
    max_ratio: float = Field(default=9.0, ge=1)
    decoding: Literal["posterior", "viterbi"] = "posterior"
    threshold: float = Field(default=0.5, gt=0, le=1)
    attach: bool = True
    heuristic: Heuristic = "grow-diag-final-and"
