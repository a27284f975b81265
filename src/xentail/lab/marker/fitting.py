"""The `marker-decision` and `marker-ablation` stages, which read labelled datasets."""

from collections.abc import Iterable
from contextlib import chdir

from xentail.io.files import file_digest, write_json, write_text
from xentail.io.manifest import MANIFEST
from xentail.io.progress import note
from xentail.lab.marker.cases import claim_cases, translation_cases
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.marker.heads import rounded
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair


def fit_decision(workspace: Workspace, name: str) -> None:
    """The `marker-decision` stage."""
    from xentail.lab.data.analyses import load_pairs
    from xentail.lab.marker import decisions
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.model import Marker

    plan = MarkerPlan(workspace, name)
    config, marker = plan.config.decision, Marker(plan.head.absolute(), cache=True)
    datasets = {one: load_pairs(workspace, one) for one in (*config.strict, *config.inference)}
    strict = dict.fromkeys(config.strict, 1.0)
    if ratings := plan.config.ratings:
        strict[ratings.title] = config.rated_weight
        rated = translation_cases(plan.rated_pairs()["development"])
        datasets[ratings.title] = [case.pair for case in rated]
    claims = [(load_pairs(workspace, one), weight) for one, weight in config.short_claims.items()]
    for file, weight in config.claims.items():
        claims.append(([case.pair for case in claim_cases(workspace.file(file))], weight))
    with chdir(workspace.root):
        parts = [(*decisions.claim_signals(marker, pairs), weight) for pairs, weight in claims]
        evidence = {
            one: decisions.Evidence.of(pairs, marker.read(_texts(pairs), both_orders=True))
            for one, pairs in datasets.items()
        }
    fitter = decisions.Fitter(evidence, strict)
    decision = fitter.decision(config.strict_share)
    if parts:
        decision = decision.model_copy(update={"claim": decisions.claim_rule(parts)})
    marker.save_with(decision, plan.model)
    # Git holds the reports but not the marker, so this says which marker they describe.
    write_text(plan.report("manifest.sha256"), file_digest(plan.model / MANIFEST) + "\n")
    shares = sorted({*config.curve, config.strict_share})
    curve = {str(share): fitter.out_of_fold(share) for share in shares}
    curve["strict"] = fitter.out_of_fold(config.strict_share, strict=True)
    questions = {"inference": curve[str(config.strict_share)], "strict": curve["strict"]}
    write_json(plan.report("decision.json"), rounded(questions))
    rows = ([share, *(one["score"] for one in scores.values())] for share, scores in curve.items())
    write_text(plan.report("trade-off.csv"), csv_text(["strict_share", *evidence], rows))
    _log(workspace, name)


def ablate(workspace: Workspace, name: str) -> None:
    """The `marker-ablation` stage. The frozen model reads each pair once for all the heads."""
    from xentail.lab.data.analyses import load_pairs
    from xentail.lab.marker import decisions
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.reader import FrozenModel, Reader
    from xentail.marker.store import StoredStates
    from xentail.marker.training import score_head, train_head, training_numbers
    from xentail.neural.checkpoint import Checkpoint
    from xentail.neural.networks import Network

    plan = MarkerPlan(workspace, name)
    config, store = plan.config, StoredStates(plan.states)
    pairs = [pair for one in config.decision.strict for pair in load_pairs(workspace, one)]
    heads, rows = config.ablated_heads(plan.source), []
    with chdir(workspace.root):
        network = Network(Checkpoint(store.base.model), int8=True)
        frozen = FrozenModel(network, store.base.layers, store.scaler, remember=True)
        for variant, settings in heads.items():
            note(f"Ablation: {variant}")
            head, _ = train_head(store, settings)
            readings = Reader(frozen, head.requires_grad_(False)).read(
                _texts(pairs), both_orders=True
            )
            rows.append(
                {
                    "head": variant,
                    "pairs": len(training_numbers(store, settings)),
                    **score_head(head, store, store.development()),
                    **decisions.head_alone(decisions.Evidence.of(pairs, readings)),
                }
            )
    write_text(plan.report("ablation.csv"), csv_text(list(rows[0]), map(dict.values, rows)))


def _log(workspace: Workspace, name: str) -> None:
    from xentail.lab.tracking.markers import log_marker
    from xentail.lab.tracking.store import open_store

    with open_store(workspace) as tracking:
        log_marker(tracking, workspace, name)


def _texts(pairs: Iterable[Pair]) -> list[tuple[str, str]]:
    return [(pair.t1, pair.t2) for pair in pairs]
