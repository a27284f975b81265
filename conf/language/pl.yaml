# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: pl
negations: [nie, nigdy, nikt, nic, ani, bez, żaden, żadna, żadne, żadnych]
conjunctions: [i, oraz, ale]
qualifiers:
  negative: 'minus #|#_ (poniżej zera|mrozu)'
  falling: 'spad\w+|stra[tc]\w+|zmniejsz\w+|deficyt\w*|dług|mniej|poniżej'
  above: '(ponad|więcej niż|powyżej) #'
  at_least: '(co najmniej|przynajmniej|nie mniej niż) #'
  below: '(mniej niż|poniżej) #'
  at_most: '((co )?najwyżej|nie więcej niż) #'
  about: 'około #'
  between: '(po)?między #_ a #'
  every: 'każd\w+|wszys\w+'
false_denials:
  - '\bnie tylko\b'
