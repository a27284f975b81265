"""Run names. MLflow's list shows only the start of a name, so what differs goes first."""

from collections import Counter
from collections.abc import Mapping, Sequence

from xentail.lab.training.results import Job, Result

VISIBLE = 22
"""The characters that MLflow's column of names shows at its usual width."""
SEPARATOR = " · "

Parts = Mapping[str, str]
"""The pieces of a name, by what each says."""

_USUAL = ("seed", "features", "classifier", "dataset", "test", "protocol")
_LEADING = ("seed", "features", "classifier", "test", "dataset", "protocol")


def table_run_names(results: Sequence[Result]) -> list[str]:
    """A name for each row of a table. A baseline's starts with its own name."""
    names: dict[int, str] = {}
    for is_baseline in (False, True):
        rows = [at for at, row in enumerate(results) if row.cell.baseline == is_baseline]
        parts = [_result_parts(results[at]) for at in rows]
        names.update(zip(rows, _names(parts, ["features"] if is_baseline else []), strict=True))
    return _told_apart([names[at] for at in range(len(results))])


def job_run_names(jobs: Sequence[Job]) -> list[str]:
    """A name for each job of a command, in the command's own words."""
    return _told_apart(_names(list(map(_job_parts, jobs)), []))


def sweep_name(command: str) -> str:
    """A sweep's arguments, with those that it sweeps over first."""
    arguments = [word for word in command.split()[1:] if "=" in word]
    return " ".join(sorted(arguments, key=lambda word: "," not in word)) or command


def _result_parts(result: Result) -> Parts:
    cell = result.cell
    return {
        "seed": f"seed {cell.seed}",
        "features": cell.system if cell.baseline else cell.features,
        "classifier": "" if cell.baseline else cell.classifier,
        "dataset": cell.dataset,
        "test": f"on {cell.test}" if cell.test else "",
        "protocol": "" if cell.test else cell.protocol,
    }


def _job_parts(job: Job) -> Parts:
    given = dict(line.partition("=")[::2] for line in job.overrides)
    changes = {
        key: f"{key.partition('.')[2]}={value}" for key, value in given.items() if "." in key
    }
    if job.table:
        return {**changes, **_result_parts(job.table.lines[0])}
    test = f"on {given['test']}" if "test" in given else ""
    return {**changes, **job.names, "seed": f"seed {given.get('seed', 0)}", "test": test}


def _names(runs: Sequence[Parts], first: Sequence[str]) -> list[str]:
    def distinct(keys: Sequence[str], among: Sequence[Parts]) -> int:
        return len({tuple(run.get(key) for key in keys) for run in among})

    changes = list(dict.fromkeys(key for run in runs for key in run if key not in _USUAL))
    leading = list(first)
    for key in (*changes, *_LEADING):
        # A failed job lacks the parts that it would have filled in by itself.
        stated = [run for run in runs if run.get(key)]
        if distinct([*leading, key], stated) > distinct(leading, stated):
            leading.append(key)
    order = list(dict.fromkeys([*leading, *changes, *_USUAL]))
    if "seed" not in leading and all(run["seed"] == "seed 0" for run in runs):
        order.remove("seed")
    return [SEPARATOR.join(filter(None, map(run.get, order))) for run in runs]


def _told_apart(names: list[str]) -> list[str]:
    """Put its row's number before each name that, even so, begins like another."""
    starts = Counter(name[:VISIBLE] for name in names)
    return [
        name if starts[name[:VISIBLE]] == 1 else f"{number}. {name}"
        for number, name in enumerate(names, 1)
    ]
