"""Training pairs with a label for every word, made by editing parallel text."""
