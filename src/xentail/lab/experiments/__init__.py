"""Protocols, scores, significance tests, and the tables and pictures made of them."""
