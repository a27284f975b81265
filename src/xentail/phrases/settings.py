"""What a user can choose about phrase extraction."""

from pydantic import Field

from xentail.io.settings import Settings

__all__ = ["LONGEST_PHRASE", "ExtractSettings"]

LONGEST_PHRASE = 20


class ExtractSettings(Settings, frozen=True):
    """Settings of phrase extraction. The two thresholds prune only the Moses text, after scoring.

    Attributes:
        max_length: The most words on either side of a pair.
        min_count: The least count of a pair.
        min_probability: The least geometric mean of p(t|s) and p(s|t).
    """

    max_length: int = Field(default=5, ge=1, le=LONGEST_PHRASE)
    min_count: int = Field(default=3, ge=1)
    min_probability: float = Field(default=0.0, ge=0, le=1)
