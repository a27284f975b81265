"""What a user can choose about alignment."""

from typing import Literal

from pydantic import Field

from xentail.io.settings import Settings

__all__ = ["LONGEST_ALIGNED", "AlignerSettings", "Heuristic"]

Heuristic = Literal["intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and"]

LONGEST_ALIGNED = 1000


class AlignerSettings(Settings, frozen=True):
    """How to train and to decode. The defaults are the most accurate.

    Attributes:
        model1_rounds: Rounds of IBM Model 1.
        hmm_rounds: Rounds of the HMM over all pairs.
        agreement: Whether the two directions are trained together.
        prefix_length: How many characters of a word the model sees; 0 for all.
        max_length: A pair with more tokens on a side is aligned, but not trained on.
        max_ratio: So is a pair with a greater ratio of lengths.
        elisions: Whether a word that ends in an apostrophe, as `l'`, can be a function word.
        decoding: Both directions' posteriors, or their symmetrised best paths.
        threshold: For `posterior`, the least mean posterior of a link.
        attach: For `posterior`, whether unlinked function words take the next word's links.
        attach_side: The side whose function words do so. With `auto`, training decides.
        heuristic: For `viterbi`, the symmetrisation.
    """

    model1_rounds: int = Field(default=3, ge=1)
    hmm_rounds: int = Field(default=2, ge=1)
    agreement: bool = True
    prefix_length: int = Field(default=5, ge=0)
    max_length: int = Field(default=200, ge=1, le=LONGEST_ALIGNED)
    max_ratio: float = Field(default=9.0, ge=1)
    elisions: bool = True
    decoding: Literal["posterior", "viterbi"] = "posterior"
    threshold: float = Field(default=0.5, gt=0, le=1)
    attach: bool = True
    attach_side: Literal["auto", "source", "target"] = "auto"
    heuristic: Heuristic = "grow-diag-final-and"
