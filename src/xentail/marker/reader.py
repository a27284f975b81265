"""Reading pairs of any length with the frozen model and a head."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from xentail.marker.reading import SUPPORTED, Reading, overlapping, readings_of
from xentail.marker.states import Scaler, Tokens
from xentail.neural.networks import Network
from xentail.neural.nli import label_order, log_odds
from xentail.neural.score_cache import TextPair
from xentail.neural.windows import Window, combine
from xentail.text.words import word_spans

UNREAD = np.log([0.998, 0.001, 0.001])
"""The tokenizer drops a few characters, and nothing can be said against a word of those."""

Pass = tuple[np.ndarray, np.ndarray]
"""Of one window: the NLI model's log-probabilities, and the head's for each token."""


class FrozenModel:
    """The NLI model, as a head sees it.

    Args:
        network: The model.
        layers: Those whose states the head is given.
        scaler: What standardised the states that the head was trained on.
        remember: Keep every window's states in memory, so that many heads cost one pass.
    """

    def __init__(
        self, network: Network, layers: Sequence[int], scaler: Scaler, *, remember: bool = False
    ) -> None:
        self.network, self.layers, self.scaler = network, layers, scaler
        self.remembered: dict[tuple[int, ...], tuple[np.ndarray, Tokens]] = {}
        self._remember, self._order = remember, label_order(network.checkpoint)

    def passes(self, windows: Sequence[Window]) -> Iterator[tuple[int, np.ndarray, Tokens]]:
        """In any order, each window's index, its NLI log-probabilities, and its tokens."""
        new = []
        for index, window in enumerate(windows):
            if known := self.remembered.get(tuple(window.tokens)):
                yield index, *known
            else:
                new.append(index)
        for at, outputs, states in self.network.states([windows[i] for i in new], self.layers):
            window, nli = windows[new[at]], np.full(3, -np.inf)
            nli[: len(self._order)] = outputs[self._order]
            tokens = self.scaler.tokens(window, states)
            if self._remember:
                self.remembered[tuple(window.tokens)] = nli, tokens
            yield new[at], nli, tokens


class Reader:
    """A head on a frozen model. `model.Marker` opens one from a folder."""

    def __init__(self, frozen: FrozenModel, head: Callable[[Tokens], np.ndarray]) -> None:
        self.frozen, self.head = frozen, head

    def read(self, pairs: Sequence[TextPair], both_orders: bool = False) -> list[Reading]:
        """See `Marker.read`."""
        return readings_of(pairs, both_orders, self.tables)

    def tables(self, pairs: Sequence[TextPair]) -> list[np.ndarray]:
        """For each normalised pair, a row of NLI scores and then a row for each of its words."""
        cuts = [self.frozen.network.windows(*pair) for pair in pairs]
        passes = iter(self._passes([w for parts in cuts for part in parts for w in part]))
        tables = []
        for pair, parts in zip(pairs, cuts, strict=True):
            read = [[(window, next(passes)) for window in part] for part in parts]
            nli = combine([np.array([scores for _, (scores, _) in part]) for part in read])
            marks = [(window, logits) for part in read for window, (_, logits) in part]
            words = [self._word_logits(text, side, marks) for side, text in enumerate(pair)]
            tables.append(np.vstack([nli, *words]).astype("<f4"))
        return tables

    def _passes(self, windows: Sequence[Window]) -> list[Pass]:
        passes = {}
        for index, nli, tokens in self.frozen.passes(windows):
            logits = np.asarray(self.head(tokens))
            passes[index] = nli, logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
        return [passes[index] for index in range(len(windows))]

    def _word_logits(
        self, text: str, side: int, marks: list[tuple[Window, np.ndarray]]
    ) -> np.ndarray:
        """A word has its tokens' mean. A token is supported if some window supports it."""
        offsets = np.array(self.frozen.network.windows.encode(text).offsets, int).reshape(-1, 2)
        best, support = np.zeros((len(offsets), 3)), np.full(len(offsets), -np.inf)
        for window, logits in marks:
            ours = np.array(window.sides) == side
            positions, rows = np.array(window.positions)[ours], logits[ours]
            better = log_odds(rows, SUPPORTED) > support[positions]
            best[positions[better]] = rows[better]
            support[positions] = log_odds(best[positions], SUPPORTED)
        words = overlapping(offsets, np.array(word_spans(text), int).reshape(-1, 2))
        rows = [best[tokens].mean(0) if len(best[tokens]) else UNREAD for tokens in words]
        return np.array(rows).reshape(-1, 3)
