# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: nl
negations: [niet, niets, nooit, niemand, geen, noch, zonder, nee]
false_denials:
  - '\bniet alleen\b'
