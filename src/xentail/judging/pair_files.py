"""Judging a whole pair file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from xentail.io.progress import note
from xentail.judging.output import printable, verdict_row
from xentail.pairs.judgements import Judgement, Unjudged
from xentail.pairs.types import Label, Pair, Task


@dataclass
class Summary:
    """What happened to a file's rows."""

    task: Task
    failed: int = 0
    """Rows that could not be judged, or not be written whole."""
    outcomes: Counter[tuple[Label, Label]] = field(default_factory=Counter)
    """How often each gold label met each predicted one."""

    def rows(
        self, results: Iterable[tuple[Pair, Judgement | Unjudged]]
    ) -> Iterator[dict[str, Any]]:
        """Each pair's row of the output. Errors and warnings are noted as they pass."""
        warnings = Counter[str]()
        for pair, result in results:
            verdict = verdict_row(result, self.task)
            if isinstance(result, Unjudged):
                self.failed += 1
                note(f"error: pair {printable(pair.id)}: {result.error}")
            elif pair.label:
                self.outcomes[pair.label, verdict["label"]] += 1
            if warning := verdict.get("warning"):
                if warning not in warnings:
                    note(f"warning: pair {printable(pair.id)}: {warning}")
                warnings[warning] += 1
            gold = {"gold": pair.label} if pair.label else {}
            yield {"id": pair.id, **verdict, "t1": pair.t1, "t2": pair.t2, **gold}
        for warning, count in warnings.items():
            if count > 1:
                note(f"warning: {count:,} pairs in all: {warning}")
