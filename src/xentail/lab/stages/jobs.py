"""One job of `xentail-train`. It writes its result to disk; only the launching process logs."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig, OmegaConf

from xentail.errors import XentailError
from xentail.lab.experiments.design import Cell, Entry, Heading, Protocol
from xentail.lab.experiments.results import Job, Launch, Line, Table
from xentail.lab.stages.cells import baseline_rows, experiment_rows
from xentail.lab.stages.launches import save_job
from xentail.lab.stages.train import Bench, bench_of
from xentail.lab.tracking.commit import git_commit
from xentail.lab.workspace.datasets import UNION, resolve_dataset


def run_job(root: Path, folder: Path, launch: Launch, config: DictConfig) -> None:
    hydra, started = HydraConfig.get(), time.time()
    names = {key: name for key, name in hydra.runtime.choices.items() if name and "/" not in key}
    overrides = [line.lstrip("+") for line in hydra.overrides.task]
    table = error = None
    try:
        bench = bench_of(root, config.profile)
        if "experiment" in names:
            seeded = any(line.startswith("seed=") for line in overrides)
            table = _experiment(bench, names["experiment"], config.seed if seeded else None)
        else:
            table = _cell(bench, names, _plain(config), overrides)
    except XentailError as failure:
        error = str(failure)
    except Exception as failure:
        # Whatever a user's own feature set or estimator raises, the other jobs must finish.
        error = f"{type(failure).__name__}: {failure}"
    job = Job(
        profile=config.profile,
        table_name=names.get("experiment") or str(config.table),
        names={"experiment": names["experiment"]} if "experiment" in names else names,
        overrides=overrides,
        table=table,
        error=error,
        started=started,
        ended=time.time(),
        commit=git_commit(root),
    )
    save_job(root / folder, launch, hydra.job.num if "num" in hydra.job else 0, job)  # type: ignore[operator]


def _plain(config: DictConfig) -> dict[str, Any]:
    """Without the groups that are read by name, in whose texts `${` means nothing."""
    keys = [str(key) for key in config if key not in ("dataset", "features")]
    needed = OmegaConf.masked_copy(config, keys)
    return cast(dict[str, Any], OmegaConf.to_container(needed, resolve=True))


def _experiment(bench: Bench, name: str, seed: int | None) -> Table:
    rows = experiment_rows(bench.workspace, name)
    if seed is not None:
        rows = list(dict.fromkeys((entry, replace(cell, seed=seed)) for entry, cell in rows))
    return bench.table(name, map(bench.line, rows), len(rows))


def _cell(
    bench: Bench, names: dict[str, str], config: dict[str, Any], overrides: list[str]
) -> Table:
    workspace, usual, dataset = bench.workspace, config["usual"], names["dataset"]
    first, second = resolve_dataset(workspace, dataset).languages
    languages = "one_language" if first == second else "two_languages"
    usual_tests = {usual["test"].get(part) for part in dataset.split(UNION)}
    test = config["test"] or (usual_tests.pop() if len(usual_tests) == 1 else None)
    name = names.get("protocol") or usual["protocol"]["with_test" if test else "without_test"]
    on_file = {} if "protocol" in names else workspace.config("protocol", name)
    protocol = Protocol.parse(on_file | config.get("protocol", {}), f"protocol {name}")
    if protocol.kind == "test" and not test:
        raise XentailError(f"{dataset} has no usual test set; name one with test=")
    cell = Cell(
        dataset,
        test if protocol.kind == "test" else None,
        names.get("features") or usual["features"][languages],
        names["classifier"],
        name,
        config["seed"],
    )
    changes = [line for line in overrides if "." in line.partition("=")[0]]
    label = ", ".join([cell.features, *(it.replace("classifier.", "", 1) for it in changes)])
    line = Line(
        entry=Entry(system=cell.features, label=label),
        result=bench.run(cell, config["classifier"], protocol),
    )
    baselines = [bench.line(row, protocol) for row in baseline_rows(workspace, [cell])]
    table = str(config["table"])
    heading = Heading(title=table, caption="Runs of xentail-train: the latest of each signature.")
    return Table(name=table, profile=workspace.profile, heading=heading, lines=[line, *baselines])
