"""From a batch's lattice to its links."""

import numpy as np

from xentail.alignment import hmm
from xentail.alignment.lattice import Lattice
from xentail.alignment.links import Links
from xentail.alignment.settings import AlignerSettings
from xentail.alignment.symmetrize import symmetrize
from xentail.alignment.vocabulary import CONTENT_WORD, FUNCTION_WORD
from xentail.corpus.arrays import offsets_of
from xentail.corpus.kernel import kernel


def decode(lattice: Lattice, settings: AlignerSettings) -> Links:
    """The links of a batch. The lattice's cells are overwritten."""
    if settings.decoding == "posterior":
        chosen = link_posteriors(lattice) >= settings.threshold
        if settings.attach:
            side = settings.attach_side
            on_source = lattice.source_is_wordier if side == "auto" else side == "source"
            _attach_function_words(lattice, on_source, chosen)
        return _links(lattice, chosen)
    for chain in lattice.chains:
        hmm.viterbi(chain)
    forward, reverse = (_links(lattice, cells > 0) for cells in lattice.cells)
    return symmetrize(forward, reverse, settings.heuristic)


def link_posteriors(lattice: Lattice) -> np.ndarray:
    """For each cell, the mean of the two directions' posteriors."""
    for chain in lattice.chains:
        hmm.forward_backward(chain)
    mean = lattice.cells[0]
    mean += lattice.cells[1]
    mean *= 0.5
    return mean


def _attach_function_words(lattice: Lattice, on_source: bool, chosen: np.ndarray) -> None:
    """Give one side's unlinked function words the links of the content word that they lead up to.

    The wordier language spells out what the other leaves implicit: "de los precios" is "prices".
    An unlinked function word of the terser language is more often just untranslated.
    """
    sides = lattice.source, lattice.target
    own, other = sides if on_source else sides[::-1]
    leans, bears = own.kinds == FUNCTION_WORD, own.kinds == CONTENT_WORD
    _attach(own.offsets, other.offsets, on_source, leans, bears, chosen)


@kernel
def _attach(
    offsets: np.ndarray,
    other_offsets: np.ndarray,
    is_source: bool,
    leans: np.ndarray,
    bears: np.ndarray,
    chosen: np.ndarray,
) -> None:
    corner = 0
    for pair in range(len(offsets) - 1):
        words = offsets[pair + 1] - offsets[pair]
        others = other_offsets[pair + 1] - other_offsets[pair]
        stride, other_stride = (others, 1) if is_source else (1, words)
        before_bearer = False
        for word in range(words - 1, -1, -1):
            first, linked = corner + word * stride, False
            for other in range(others):
                linked |= chosen[np.uint64(first + other * other_stride)]
            if linked:
                before_bearer = bears[offsets[pair] + word]
            elif before_bearer and leans[offsets[pair] + word]:
                for cell in range(first, first + others * other_stride, other_stride):
                    chosen[cell] = chosen[cell + stride]
            else:
                before_bearer = False
        corner += words * others


def _links(lattice: Lattice, chosen: np.ndarray) -> Links:
    widths = np.diff(lattice.target.offsets)
    corners = offsets_of(np.diff(lattice.source.offsets) * widths)
    cells = np.flatnonzero(chosen)
    offsets = np.searchsorted(cells, corners)
    counts = np.diff(offsets)
    points = np.divmod(cells - np.repeat(corners[:-1], counts), np.repeat(widths, counts))
    return Links(np.stack(points, axis=1).astype(np.int32), offsets)
