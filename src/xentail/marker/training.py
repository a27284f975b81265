"""Fitting a head to stored states, and scoring it on the development pairs."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from sklearn.metrics import average_precision_score, roc_auc_score
from torch import Tensor
from torch.nn import functional

from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.io.manifest import write_manifest
from xentail.io.progress import track
from xentail.marker.examples.example import Mark
from xentail.marker.folder import FORMAT, VERSION, WEIGHTS, MarkerFolder
from xentail.marker.head import Head
from xentail.marker.settings import BaseSettings, HeadSettings
from xentail.marker.store import StoredStates
from xentail.neural.checkpoint import model_identity

WARM_UP_SHARE = 0.06
STEPS_IN_A_LOSS = 50
"""The loss is recorded as its mean over this many steps."""
FEW_TOKENS = 4
"""A text with more marked tokens than this has them weighted down, or long cuts would dominate."""


def training_numbers(store: StoredStates, settings: HeadSettings) -> list[int]:
    """The stored examples that a head with these settings learns from."""
    numbers = [
        number
        for number, example in enumerate(store.examples)
        if not example.development
        and example.kind not in settings.without
        and (not settings.languages or example.languages <= set(settings.languages))
    ]
    random.Random(settings.seed).shuffle(numbers)
    return sorted(numbers[: settings.pairs])


def train_head(store: StoredStates, settings: HeadSettings) -> tuple[Head, dict[int, float]]:
    """Train a head. The same states and settings give the same weights.

    Args:
        store: The frozen model's reading of the training pairs.
        settings: The head's shape, and how to train it.

    Returns:
        The head, and the training loss by step.

    Raises:
        XentailError: If the settings leave no pair, or name a layer that was not stored.
    """
    numbers = training_numbers(store, settings)
    if not numbers:
        raise XentailError("the head's `languages` and `without` leave no pair to train on")
    if missing := set(settings.layers) - set(store.base.layers):
        raise XentailError(f"the head reads layer {min(missing)}, which is not in `base.layers`")
    generator = random.Random(settings.seed)
    batches = [
        order[at : at + settings.batch]
        for order in (generator.sample(numbers, len(numbers)) for _ in range(settings.epochs))
        for at in range(0, len(order), settings.batch)
    ]
    losses = []
    with _reproducible(settings.seed):
        head = Head(settings, store.base.layers, store.scaler)
        if settings.start:
            weights = starting_weights(settings.start, store.base, settings)
            head.load_state_dict({name: weights[name] for name in head.state_dict()})
        optimiser = torch.optim.AdamW(head.parameters(), weight_decay=settings.weight_decay)
        for step, batch in enumerate(track(batches, "Training the head")):
            rise = (step + 1) / (WARM_UP_SHARE * len(batches))
            rate = settings.learning_rate * min(rise, 1 - step / len(batches))
            optimiser.param_groups[0]["lr"] = rate
            tokens, labels, texts = store.batch(batch)
            loss = _loss(head(tokens), labels, texts, settings.text_loss)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(head.parameters(), 1.0)
            optimiser.step()
            losses.append(loss.item())
    spans = (range(at, at + STEPS_IN_A_LOSS) for at in range(0, len(losses), STEPS_IN_A_LOSS))
    curve = {min(s.stop, len(losses)): float(np.mean(losses[s.start : s.stop])) for s in spans}
    # The weights are stored in 16 bits, and should be scored as they are stored.
    return head.half().float().eval(), curve


def starting_weights(
    start: str, base: BaseSettings, settings: HeadSettings | None = None
) -> dict[str, Tensor]:
    """A marker's head and scaler. It must have this base, and the shape of `settings`."""
    marker, shape = MarkerFolder(start), {"layers", "width", "rounds", "matches"}
    settings = settings or marker.settings
    ours = model_identity(base.model), base.layers, settings.model_dump(include=shape)
    theirs = marker.manifest["identity"], marker.base.layers
    if ours != (*theirs, marker.settings.model_dump(include=shape)):
        raise XentailError(
            f"the marker in {marker.folder} has another `base` or shape, so this head can't start "
            "from it; set `head.start` to null"
        )
    return load_file(marker.folder / WEIGHTS)


@contextmanager
def _reproducible(seed: int) -> Iterator[None]:
    """Sums are rounded differently when threads share them."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            yield
    finally:
        torch.set_num_threads(threads)


def _by_text(values: Tensor, texts: Tensor) -> Tensor:
    return torch.zeros(int(texts.max()) + 1).index_add(0, texts, values)


def _differing(logits: Tensor) -> Tensor:
    return logits[:, 1:].logsumexp(1) - logits[:, 0]


def _text_log_odds(logits: Tensor, texts: Tensor) -> Tensor:
    """That some token of a text differs: the sum of its tokens' odds."""
    return (_by_text(_differing(logits).clamp(max=30).exp(), texts) + 1e-9).log()


def _loss(logits: Tensor, labels: Tensor, texts: Tensor, text_weight: float) -> Tensor:
    """Cross-entropy of each labelled token, and of whether each text has anything marked."""
    known = labels != Mark.UNKNOWN
    logits, labels, texts = logits[known], labels[known], texts[known]
    marked = _by_text((labels > 0).float(), texts)
    weights = torch.where(labels > 0, (FEW_TOKENS / marked[texts]).clamp(max=1).sqrt(), 1)
    by_token = (functional.cross_entropy(logits, labels, reduction="none") * weights).mean()
    by_text = functional.binary_cross_entropy_with_logits(
        _text_log_odds(logits, texts), (marked > 0).float()
    )
    return by_token + text_weight * by_text


@torch.inference_mode()
def score_head(head: Head, store: StoredStates, numbers: Sequence[int]) -> dict[str, float]:
    """How well a head ranks tokens and texts of some stored examples.

    Returns:
        The average precision of `unsupported` and of `conflicting` tokens, and `texts`, the area
        under the ROC curve of whether a text has anything to mark, and `pairs_auc`, the same of
        pairs. A score that the examples can't give, for lack of one class, is left out.
    """
    parts = []
    for at in range(0, len(numbers), 64):
        tokens, labels, texts = store.batch(numbers[at : at + 64])
        known = labels != Mark.UNKNOWN
        parts.append((head(tokens)[known], labels[known], texts[known] + 2 * at))
    if not parts:
        return {}
    logits, labels, texts = map(torch.cat, zip(*parts, strict=True))
    chances, differs = logits.softmax(1), _by_text((labels > 0).float(), texts) > 0
    scores = {
        mark.name.lower(): float(average_precision_score(labels == mark, chances[:, mark]))
        for mark in (Mark.UNSUPPORTED, Mark.CONFLICTING)
        if (labels == mark).any()
    }
    if differs.any() and not differs.all():
        scores["texts"] = float(roc_auc_score(differs, _text_log_odds(logits, texts)))
    in_pairs = _by_text((labels > 0).float(), texts // 2) > 0
    if in_pairs.any() and not in_pairs.all():
        scores["pairs_auc"] = float(roc_auc_score(in_pairs, _text_log_odds(logits, texts // 2)))
    return scores


def save_head(head: Head, store: StoredStates, folder: Path) -> None:
    """Write a folder that `Marker` can read words with. `Marker.save_with` adds a decision."""
    with atomic_directory(folder) as scratch:
        head.save(scratch / WEIGHTS)
        write_manifest(
            scratch,
            FORMAT,
            VERSION,
            base=store.base.model_dump(),
            identity=store.identity,
            head=head.settings.model_dump(),
        )
