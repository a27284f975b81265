# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ru
negations: [не, нет, ни, никогда, никто, ничего, ничто, нельзя, без]
conjunctions: [и, но]
qualifiers:
  negative: 'минус #|#_ (ниже нуля|мороза)'
  falling: 'упал\w*|паден\w+|сни[жз]\w+|сократ\w+|убыт\w+|потер\w+|дефицит\w*|долг|меньше|ниже'
  above: '((более|больше)( чем)?|свыше|выше) #'
  at_least: '(не (менее|меньше)|как минимум) #'
  below: '((менее|меньше)( чем)?|ниже) #'
  at_most: 'не (более|больше) #'
  about: '(около|примерно|приблизительно) #'
  between: 'между #_ и #|от #_ до #'
  every: 'кажд\w+|все|об[ае]'
false_denials:
  - '\bне (?:только|менее|более)\b'
  - '\bили нет\b'
