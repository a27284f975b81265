# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: nl
negations: [niet, niets, nooit, niemand, geen, noch, zonder, nee]
conjunctions: [en, maar, terwijl]
qualifiers:
  negative: 'min(us)? #|#_ onder nul'
  falling: '(ge)?daal\w+|dal\w+|verl[io]\w+|tekort|schuld|minder|onder'
  above: '(meer dan|boven de) #'
  at_least: '(minstens|ten ?minste|minimaal) #|#_ of meer'
  below: '(minder dan|onder de) #'
  at_most: '(hoogstens|hooguit|niet meer dan) #|#_ of minder'
  about: '(ongeveer|circa) #'
  between: 'tussen (de )?#_ en (de )?#'
  every: 'elke?|iedere?|alle|beide'
false_denials:
  - '\bniet alleen\b'
