# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ko
numerals:
  hours: [시]
denials:
  - '않|없|못[하했한 ]|아니|아닙|마세요|마십시오'
false_denials:
  - '뿐만 아니라'
