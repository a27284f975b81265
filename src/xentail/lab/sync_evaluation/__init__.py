"""Measuring the comparison on labelled and on damaged documents, and fitting its word model."""
