"""What a user can choose about phrase extraction."""

from pydantic import Field

from xentail.io.settings import Settings

__all__ = ["LONGEST_PHRASE", "ExtractSettings"]

LONGEST_PHRASE = 20


class ExtractSettings(Settings, frozen=True):
    """`max_length` is in words a side. The thresholds prune the Moses table only, after scoring:
    `min_count` on the pair's count, `min_probability` on the geometric mean of p(t|s) and p(s|t).
    """

    max_length: int = Field(default=5, ge=1, le=LONGEST_PHRASE)
    min_count: int = Field(default=3, ge=1)
    min_probability: float = Field(default=0.0, ge=0, le=1)
