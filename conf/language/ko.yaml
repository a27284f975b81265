# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ko
numerals:
  hours: [시]
conjunctions: [그리고, 하지만]
qualifiers:
  negative: '(영하|마이너스) ?#'
  falling: '감소|하락|줄|적자|손실|지하'
  above: '#_ ?초과'
  at_least: '#_ ?이상'
  below: '#_ ?미만'
  at_most: '#_ ?이[하내]'
  about: '약 ?#'
  between: '#_ #_ 사이'
  every: '모든|각'
denials:
  - '않|없|못[하했한 ]|아니|아닙|마세요|마십시오'
false_denials:
  - '뿐만 아니라'
