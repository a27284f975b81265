"""Moved to `xentail.pairs.benchmarks`."""

from xentail.pairs.benchmarks import CLTE_DIRECTIONS as CLTE_DIRECTIONS
from xentail.pairs.benchmarks import read_clte_subset as read_clte_subset
from xentail.pairs.benchmarks import read_xnli as read_xnli
