# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ru
negations: [не, нет, ни, никогда, никто, ничего, ничто, нельзя, без]
false_denials:
  - '\bне (?:только|менее|более)\b'
  - '\bили нет\b'
