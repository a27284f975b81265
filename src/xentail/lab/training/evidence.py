"""From a result to the pairs that it scored, and to what lay behind each prediction."""

from collections.abc import Iterator, Sequence
from contextlib import chdir
from itertools import chain

from xentail.errors import XentailError
from xentail.lab.data.analyses import PAIRS, data_digest, empty_context, pairs_entry, stored_pairs
from xentail.lab.data.sources import UNION
from xentail.lab.training.results import Result
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair, Task

MARKS = ("only in T2", "conflicting in T2", "conflicting in T1", "only in T1")

Evidence = dict[str, float | str]


def scored_pairs(workspace: Workspace, result: Result, *, make: bool = True) -> list[Pair]:
    """The whole dataset that `result.predictions.rows` index, with its other columns.

    Args:
        workspace: The result's profile.
        result: What was measured.
        make: Whether a dataset may be downloaded and translated, or only looked for on disk.

    Raises:
        XentailError: No pairs at hand have the hash of the scored ones.
    """
    parts = result.scored.name.split(UNION)
    made = [[pairs_entry(workspace, part) for part in parts]] if make else []
    # A dataset that only a sweep has used is in the cache alone.
    cached = ([file.parent] for file in workspace.root.glob(f".xentail/cache/[!.]*/{PAIRS}"))
    for folders in chain(made, [list(map(workspace.dataset, parts))], cached):
        at_hand = all((folder / PAIRS).is_file() for folder in folders)
        if at_hand and data_digest(folders) == result.scored.digest:
            return [pair for folder in folders for pair in stored_pairs(folder)]
    raise XentailError(
        f"the pairs of {result.scored.name} are not those that were scored; run the table again"
    )


def evidence(
    workspace: Workspace, result: Result, rows: Sequence[int] | None = None
) -> list[Evidence]:
    """The features, marked words or reply behind the predictions for these rows, or for all.

    Raises:
        XentailError: The features are no longer those of the result.
    """
    from xentail.features.marker import MarkerScores
    from xentail.lab.data.feature_configs import feature_config
    from xentail.lab.data.features import load_features

    cell = result.cell
    rows = range(result.scored.size) if rows is None else rows
    if not cell.features:
        return [{} for _ in rows]
    table = load_features(
        workspace, cell.test or cell.dataset, cell.features, result.feature_changes
    )
    if table.signature != result.scored.features_signature:
        raise XentailError(f"the features {cell.features} have changed; run the table again")
    found: list[Evidence] = table.values.iloc[list(rows)].to_dict("records")
    pairs = [Pair(table.pairs[row].t1, table.pairs[row].t2) for row in rows]
    config = feature_config(workspace, cell.features).changed(result.feature_changes)
    with chdir(workspace.root):
        for features in config.build(empty_context(workspace, table.dataset.parts[0])):
            words = features.explain(pairs)
            if isinstance(features, MarkerScores):
                words = _marked_words(features.marker, pairs, features.context.task)
            for own, more in zip(found, words, strict=False):
                own.update(more)
    return found


def _marked_words(
    marker: str | None, pairs: Sequence[Pair], task: Task
) -> Iterator[dict[str, str]]:
    from xentail.api import load

    # What T1 alone says has no bearing on whether it entails T2.
    kinds = MARKS if task is Task.FOUR_WAY else MARKS[:-1]
    for judgement in load(marker, cache=True).judge_many(pairs, explain=True):
        explanation = getattr(judgement, "explanation", None)
        spans = {kind: getattr(explanation, kind.lower().replace(" ", "_"), ()) for kind in kinds}
        yield {kind: " | ".join(span.text for span in own) for kind, own in spans.items() if own}
