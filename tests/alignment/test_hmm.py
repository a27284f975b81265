"""The kernels against a sum, or a maximum, over every alignment."""

from itertools import pairwise, product

import numpy as np
import pytest

from xentail.alignment import hmm
from xentail.alignment.lattice import model1_posteriors

WIDEST = hmm.WIDEST_JUMP
# (states, steps); the longer ones reach past the widest jump and past one vector of lanes.
SHAPES = [(1, 1), (1, 4), (4, 1), (3, 4), (4, 3), (13, 2), (35, 2)]


def random_chain(states, steps, states_are_source):
    rng = np.random.default_rng([states, steps])
    emissions = rng.uniform(0.01, 1, (states, steps)).astype(np.float32)
    chain = hmm.Chain(
        np.array([0, states]),
        np.array([0, steps]),
        states_are_source,
        classes=rng.integers(1, 3, states, np.int32),
        jumps=rng.uniform(0.05, 1, (3, 2 * WIDEST + 1)).astype(np.float32),
        cells=(emissions if states_are_source else emissions.T).flatten(),
        nulls=rng.uniform(0.01, 0.3, steps).astype(np.float32),
    )
    return chain, emissions


def as_matrix(chain, states, steps):
    if chain.states_are_source:
        return chain.cells.reshape(states, steps)
    return chain.cells.reshape(steps, states).T


def jump(chain, origin, to):
    """The class of the word that is left, and the column of this width."""
    kind = chain.classes[origin - 1] if origin else 0
    return kind, min(max(to - origin, -WIDEST), WIDEST) + WIDEST


def every_path(chain, emissions):
    """Each alignment (0 is null), its jumps, and its weight."""
    states, steps = emissions.shape
    moves = np.zeros((states + 1, states + 2))
    for origin in range(states + 1):
        jumps = [jump(chain, origin, to) for to in range(1, states + 2)]
        moves[origin, 1:] = [chain.jumps[one] / jumps.count(one) for one in jumps]
    moves /= moves.sum(axis=1, keepdims=True)
    for path in product(range(states + 1), repeat=steps):
        visited = [0, *filter(None, path), states + 1]
        made = list(pairwise(visited))
        factors = [
            emissions[w - 1, step] if w else chain.nulls[step] for step, w in enumerate(path)
        ]
        yield path, made, np.prod([*factors, *(moves[move] for move in made)])


@pytest.mark.parametrize("states_are_source", [True, False])
@pytest.mark.parametrize(("states", "steps"), SHAPES)
def test_forward_backward_equals_enumeration(states, steps, states_are_source):
    chain, emissions = random_chain(states, steps, states_are_source)
    posteriors, jumps, total = np.zeros((states + 1, steps)), np.zeros(chain.jumps.shape), 0
    for path, made, weight in every_path(chain, emissions):
        posteriors[path, range(steps)] += weight
        total += weight
        for origin, to in made if any(path) else ():
            jumps[jump(chain, origin, to)] += weight

    counted = hmm.forward_backward(chain, count_every=1)

    assert as_matrix(chain, states, steps) == pytest.approx(posteriors[1:] / total, abs=1e-5)
    assert chain.nulls == pytest.approx(posteriors[0] / total, abs=1e-5)
    assert counted == pytest.approx(jumps / total, abs=1e-5)


@pytest.mark.parametrize("states_are_source", [True, False])
@pytest.mark.parametrize(("states", "steps"), SHAPES)
def test_viterbi_finds_the_likeliest_path(states, steps, states_are_source):
    chain, emissions = random_chain(states, steps, states_are_source)
    best, _, _ = max(every_path(chain, emissions), key=lambda found: found[2])
    hmm.viterbi(chain)
    assert tuple(np.arange(1, states + 1) @ as_matrix(chain, states, steps)) == best


@pytest.mark.parametrize("states_are_source", [True, False])
def test_model_1_shares_each_word_among_its_sources(states_are_source):
    chain, emissions = random_chain(3, 4, states_are_source)
    totals = emissions.mean(axis=0) + chain.nulls
    nulls = chain.nulls / totals
    model1_posteriors(*chain[:3], chain.cells, chain.nulls)
    assert as_matrix(chain, 3, 4) == pytest.approx(emissions / 3 / totals, abs=1e-6)
    assert chain.nulls == pytest.approx(nulls, abs=1e-6)


def test_a_long_improbable_pair_does_not_underflow():
    chain, _ = random_chain(300, 300, True)
    chain.cells[:] *= 1e-12
    chain.nulls[:] *= 1e-12
    hmm.forward_backward(chain)
    assert as_matrix(chain, 300, 300).sum(axis=0) + chain.nulls == pytest.approx(1, abs=1e-3)
    assert chain.nulls.max() < 0.9
