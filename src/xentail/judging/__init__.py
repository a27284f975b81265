"""Judging pairs with the marker, a plain NLI model or a saved model, and writing the results."""
