"""What each of a marker's stages does. Planning imports this, so torch is imported late."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import chdir
from dataclasses import replace

from xentail.io.files import file_digest, write_json, write_text
from xentail.io.manifest import MANIFEST
from xentail.io.progress import note
from xentail.lab.corpus.prepare import read_corpus
from xentail.lab.data.sources import dataset_config, read_dataset, resolve_dataset, sampled
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace
from xentail.marker.examples.example import read_examples, write_examples
from xentail.pairs.types import Pair


def make_pairs(workspace: Workspace, name: str) -> None:
    """The `marker-pairs` stage."""
    from xentail.marker.examples.corpus import align_and_parse
    from xentail.marker.examples.recipes import SHARES, make_examples

    plan = MarkerPlan(workspace, name)
    config = plan.config.pairs
    parts = [part for one in config.held_out for part in resolve_dataset(workspace, one).parts]
    held_out = [(pair.t1, pair.t2) for part in parts for pair in read_dataset(workspace, part)]
    for bitext in _bitexts(workspace, config.held_out_corpora).values():
        held_out += bitext
    bitexts = _bitexts(workspace, config.corpora)
    with chdir(workspace.root):
        corpus = align_and_parse(
            bitexts,
            parser=config.parser,
            align=config.align,
            sentences=config.sentences,
            held_out=[text for pair in held_out for text in pair],
            seed=config.seed,
        )
    shares = {**SHARES, **config.shares}
    write_examples(plan.pairs, make_examples(corpus, config.count, shares=shares, seed=config.seed))


def _bitexts(
    workspace: Workspace, corpora: Mapping[str, Sequence[str]]
) -> dict[str, list[tuple[str, str]]]:
    return {
        code: [pair for name in names for pair in read_corpus(workspace, name, ("en", code))]
        for code, names in corpora.items()
    }


def store_states(workspace: Workspace, name: str) -> None:
    """The `marker-states` stage."""
    from xentail.marker.store import write_states

    plan = MarkerPlan(workspace, name)
    examples, base, folder = read_examples(plan.pairs), plan.config.base, plan.states.absolute()
    with chdir(workspace.root):
        write_states(examples, base, folder)


def fit_head(workspace: Workspace, name: str) -> None:
    """The `marker-head` stage."""
    from xentail.lab.marker import decisions
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.store import StoredStates
    from xentail.marker.training import save_head, score_head, train_head, training_numbers

    plan = MarkerPlan(workspace, name)
    store, settings = StoredStates(plan.states), plan.config.head
    head, losses = train_head(store, settings)
    save_head(head, store, plan.head)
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
    write_json(plan.report("head.json"), decisions.rounded(scores))
    write_text(plan.report("loss.csv"), csv_text(["step", "loss"], losses.items()))
    _log(workspace, name)


def fit_decision(workspace: Workspace, name: str) -> None:
    """The `marker-decision` stage."""
    from xentail.lab.marker import decisions
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.model import Marker

    plan = MarkerPlan(workspace, name)
    config, marker = plan.config.decision, Marker(plan.head.absolute(), cache=True)
    datasets = {one: labelled_pairs(workspace, one) for one in (*config.strict, *config.inference)}
    with chdir(workspace.root):
        evidence = {
            one: decisions.Evidence.of(pairs, marker.read(_texts(pairs), both_orders=True))
            for one, pairs in datasets.items()
        }
    fitter = decisions.Fitter(evidence, config.strict)
    marker.save_with(fitter.decision(config.strict_share), plan.model)
    # Git holds the reports but not the marker, so this says which marker they describe.
    write_text(plan.report("manifest.sha256"), file_digest(plan.model / MANIFEST) + "\n")
    shares = sorted({*config.curve, config.strict_share})
    curve = {str(share): fitter.out_of_fold(share) for share in shares}
    curve["strict"] = fitter.out_of_fold(config.strict_share, strict=True)
    questions = {"inference": curve[str(config.strict_share)], "strict": curve["strict"]}
    write_json(plan.report("decision.json"), decisions.rounded(questions))
    rows = ([share, *(one["score"] for one in scores.values())] for share, scores in curve.items())
    write_text(plan.report("trade-off.csv"), csv_text(["strict_share", *evidence], rows))
    _log(workspace, name)


def ablate(workspace: Workspace, name: str) -> None:
    """The `marker-ablation` stage. The frozen model reads each pair once for all the heads."""
    from xentail.lab.marker import decisions
    from xentail.lab.report.csv_files import csv_text
    from xentail.marker.reader import FrozenModel, Reader
    from xentail.marker.store import StoredStates
    from xentail.marker.training import score_head, train_head, training_numbers
    from xentail.neural.checkpoint import Checkpoint
    from xentail.neural.networks import Network

    plan = MarkerPlan(workspace, name)
    config, store = plan.config, StoredStates(plan.states)
    pairs = [pair for one in config.decision.strict for pair in labelled_pairs(workspace, one)]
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


def labelled_pairs(workspace: Workspace, name: str) -> list[Pair]:
    """A dataset's pairs, sampled and translated as its file asks. The marker needs no analyses."""
    from xentail.lab.data.analyses import translate

    pairs = []
    for part in resolve_dataset(workspace, name).parts:
        config = dataset_config(workspace, part)
        chosen = sampled(read_dataset(workspace, part), config)
        sides = [[pair.t1 for pair in chosen], [pair.t2 for pair in chosen]]
        for texts, code in zip(sides, config.languages, strict=True):
            if config.translate_from and config.translate_from != code:
                texts[:] = translate(workspace, texts, config.translate_from, code)
        pairs += [replace(pair, t1=t1, t2=t2) for pair, t1, t2 in zip(chosen, *sides, strict=True)]
    return pairs
