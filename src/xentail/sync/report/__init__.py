"""Comparisons for people and programs: terminal lines, annotations, a page and a baseline."""
