"""Textual entailment within a language and across two."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from xentail.api import Judge, load
    from xentail.errors import LanguageWarning, XentailError
    from xentail.pairs.judgements import (
        Explanation,
        Judgement,
        MarkedSpan,
        Probabilities,
        Sentence,
        Span,
        Unjudged,
    )
    from xentail.pairs.reading import Columns, read_pairs
    from xentail.pairs.types import Label, Pair
    from xentail.pairs.writing import write_pairs
    from xentail.sync.results import Comparison, Conflict, Difference, Link

__version__ = "0.2.0"
__all__ = [
    "Columns",
    "Comparison",
    "Conflict",
    "Difference",
    "Explanation",
    "Judge",
    "Judgement",
    "Label",
    "LanguageWarning",
    "Link",
    "MarkedSpan",
    "Pair",
    "Probabilities",
    "Sentence",
    "Span",
    "Unjudged",
    "XentailError",
    "load",
    "read_pairs",
    "write_pairs",
]

_MODULES = {
    "errors": ["LanguageWarning", "XentailError"],
    "api": ["Judge", "load"],
    "pairs.judgements": [
        "Explanation",
        "Judgement",
        "MarkedSpan",
        "Probabilities",
        "Sentence",
        "Span",
        "Unjudged",
    ],
    "pairs.reading": ["Columns", "read_pairs"],
    "pairs.types": ["Label", "Pair"],
    "pairs.writing": ["write_pairs"],
    "sync.results": ["Comparison", "Conflict", "Difference", "Link"],
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts at once."""
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
