"""The marker: a small head on a frozen NLI model that marks what each of two texts doesn't share.

`model.Marker` opens one from its `folder`, `reader` runs it, and `decision` turns its scores into
probabilities. `examples` makes training pairs from parallel text, `store` keeps the frozen model's
`states` of them, and `training` fits the `head` on those.
"""
