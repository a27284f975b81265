"""The `marker-pairs` stage: the pairs, with labelled words, that a head learns from."""

from collections.abc import Mapping, Sequence
from contextlib import chdir

from xentail.lab.corpus.prepare import read_corpus
from xentail.lab.data.sources import read_dataset, resolve_dataset
from xentail.lab.marker.config import MarkerPlan
from xentail.lab.workspace.layout import Workspace
from xentail.marker.examples.example import write_examples
from xentail.marker.examples.ratings import rated_example


def make_pairs(workspace: Workspace, name: str) -> None:
    """Write the made pairs, and then the rated ones."""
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
    examples = list(make_examples(corpus, config.count, shares=shares, seed=config.seed))
    rated = plan.rated_pairs()
    examples += [rated_example(pair, development=False) for pair in rated["train"]]
    examples += [rated_example(pair, development=True) for pair in rated["development"]]
    write_examples(plan.pairs, examples)


def _bitexts(
    workspace: Workspace, corpora: Mapping[str, Sequence[str]]
) -> dict[str, list[tuple[str, str]]]:
    return {
        code: [pair for name in names for pair in read_corpus(workspace, name, ("en", code))]
        for code, names in corpora.items()
    }
