"""What a number, a date or a time is worth, whichever way it was written."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

CONVERSION_TOLERANCE, ROUGH_CONVERSION = 0.08, 0.2


class Date(NamedTuple):
    year: int | None
    month: int
    day: int | None

    def fits(self, other: "Date") -> bool:
        """Whether the parts that both dates have are equal."""
        return all(None in parts or parts[0] == parts[1] for parts in zip(self, other, strict=True))


@dataclass(frozen=True, slots=True)
class Quantity:
    """Every way of reading a stretch of text: `1.500` is 1.5 or 1500, and `3/5/20` is two dates."""

    start: int
    end: int
    kind: Literal["number", "date"]
    values: frozenset[float | str] = frozenset()
    """A time or a dotted version is a string. A date has its year and its day here."""
    dates: frozenset[Date] = frozenset()
    converted: frozenset[float] = frozenset()
    """The metric values of an imperial measure."""
    certain: bool = True
    """False for words such as `una` and `second`, which can confirm a number but not deny one."""
    in_words: bool = False
    scaled: bool = False
    """Whether a word such as `million` multiplied it."""

    def agrees(self, other: "Quantity") -> bool:
        """Whether some reading of this quantity is a reading of the other."""
        if self.dates and other.dates:
            return any(ours.fits(theirs) for ours in self.dates for theirs in other.dates)
        return bool(self.values & other.values) or self._converts(other) or other._converts(self)

    def roughly_agrees(self, other: "Quantity") -> bool:
        """Whether one may be a careless conversion of the other, as 25 metres of 30 yards."""
        return self._converts(other, ROUGH_CONVERSION) or other._converts(self, ROUGH_CONVERSION)

    def _converts(self, other: "Quantity", tolerance: float = CONVERSION_TOLERANCE) -> bool:
        """A small measure may also have been rounded to a whole number."""
        return any(
            math.isclose(metric, value, rel_tol=tolerance)
            or (metric > 1 and value in (math.floor(metric), math.ceil(metric)))
            for metric in self.converted
            for value in other.values
            if not isinstance(value, str)
        )


def rounded(value: float) -> float:
    """Without the error of binary arithmetic, so that 4.2 times a billion equals 4,200,000,000."""
    return float(f"{value:.15g}")
