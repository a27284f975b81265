# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: pl
negations: [nie, nigdy, nikt, nic, ani, bez, żaden, żadna, żadne, żadnych]
false_denials:
  - '\bnie tylko\b'
