"""The marker: a small head on a frozen NLI model that marks what each of two texts doesn't share.

`model.Marker` runs it, and `decision` turns its scores into probabilities of entailment.
`examples` makes training pairs from parallel text, `states` reads them with the frozen model, and
`training` fits the `head` on those states.
"""
