"""The `marker-states` and `marker-head` stages. Planning imports this, so torch is imported late.

They take plain values and no workspace, so that an edit elsewhere in `lab/` doesn't run them again.
"""

from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any

from xentail.io.files import write_json, write_text
from xentail.marker.examples.example import read_examples
from xentail.marker.settings import BaseSettings, HeadSettings

DECIMALS = 4


def store_states(
    root: Path, pairs: Path, base: BaseSettings, start: str | None, folder: Path
) -> None:
    """Read the pairs with the frozen model. `root` is where a model's folder is named from."""
    from xentail.marker.states import Scaler
    from xentail.marker.store import write_states
    from xentail.marker.training import starting_weights

    examples, folder, scaler = read_examples(pairs), folder.absolute(), None
    with chdir(root):
        if start:
            weights = starting_weights(start, base)
            scaler = Scaler(*(weights[part].numpy() for part in Scaler._fields))
        write_states(examples, base, folder, scaler)


def fit_head(
    root: Path, states: Path, settings: HeadSettings, folder: Path, report: Path, losses: Path
) -> None:
    """Train a head, and write its scores on the development pairs and its loss by step."""
    from xentail.marker.store import StoredStates
    from xentail.marker.training import save_head, score_head, train_head, training_numbers

    store = StoredStates(states)
    with chdir(root):
        head, curve = train_head(store, settings)
    save_head(head, store, folder)
    development = store.development()
    by_kind = {
        kind: [number for number in development if store.examples[number].kind == kind]
        for kind in sorted({example.kind for example in store.examples})
    }
    scores = {
        "training_pairs": len(training_numbers(store, settings)),
        "development_pairs": len(development),
        "weights": sum(weights.numel() for weights in head.parameters()),
        **score_head(head, store, development),
        **{kind: score_head(head, store, numbers) for kind, numbers in by_kind.items()},
    }
    write_json(report, rounded(scores))
    rows = (f"{step},{loss:.6g}\n" for step, loss in curve.items())
    write_text(losses, "step,loss\n" + "".join(rows))


def rounded(figures: Mapping[str, Any]) -> dict[str, Any]:
    """Nested figures with fewer digits than machines differ in."""
    return {
        name: rounded(value) if isinstance(value, Mapping) else round(value, DECIMALS)
        for name, value in figures.items()
    }
