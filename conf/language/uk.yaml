# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: uk
negations: [не, ні, ніколи, ніхто, нічого, немає, без]
false_denials:
  - '\bне (?:тільки|лише|менше|більше)\b'
