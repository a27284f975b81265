"""Labelled datasets, from their files to their cached analyses and features."""
