"""Run names. MLflow's list shows only the start of a name, so what differs goes first."""

from collections import Counter
from collections.abc import Mapping, Sequence

VISIBLE = 22
"""The characters that MLflow's column of names shows at its usual width."""
USUAL = ("system", "features", "classifier", "dataset", "test", "protocol", "seed")

Parameters = Mapping[str, str]


def run_names(runs: Sequence[Parameters], earlier: Sequence[tuple[str, Parameters]]) -> list[str]:
    """Names that tell these runs apart, also from a table's earlier runs, which keep theirs."""
    everything = [*runs, *(parameters for _, parameters in earlier)]
    settings = [key for run in runs for key in run if not key.startswith("chosen.")]
    leading: list[str] = []
    for key in dict.fromkeys([*USUAL, *settings]):
        # A failed job lacks the parameters that it would have filled in by itself.
        stated = [run for run in everything if key in run]
        before = {tuple(map(run.get, leading)) for run in stated}
        if len({(*map(run.get, leading), run[key]) for run in stated}) > len(before):
            leading.append(key)
    # A setting is short, and says least about the rest of its run.
    leading.sort(key=lambda key: key in USUAL[:-1])
    names = [_name(run, leading) for run in runs]
    starts = Counter(name[:VISIBLE] for name in [*names, *(name for name, _ in earlier)])
    return [
        name if starts[name[:VISIBLE]] == 1 else f"{number}. {name}"
        for number, name in enumerate(names, len(earlier) + 1)
    ]


def _name(run: Parameters, leading: Sequence[str]) -> str:
    plain = {"test": run.get("dataset"), "protocol": "test", "seed": "0"}
    keys = [*leading, *(key for key in USUAL if run.get(key) != plain.get(key))]
    forms = dict.fromkeys(USUAL, "{value}") | {"test": "on {value}", "seed": "seed {value}"}
    parts = (
        forms.get(key, "{key}={value:.30}").format(key=key.rpartition(".")[2], value=run[key])
        for key in keys
        if run.get(key)
    )
    return " · ".join(dict.fromkeys(parts))


def sweep_name(command: str) -> str:
    """A sweep's arguments, with those that it sweeps over first."""
    arguments = [word for word in command.split()[1:] if "=" in word]
    return " ".join(sorted(arguments, key=lambda word: "," not in word)) or command
