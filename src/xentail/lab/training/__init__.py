"""Experiments: their cells, training and scoring them, and the results."""
