# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: uk
negations: [не, ні, ніколи, ніхто, нічого, немає, без]
conjunctions: [і, й, та, але]
qualifiers:
  negative: 'мінус #|#_ (нижче нуля|морозу)'
  falling: '[ву]пав|[ву]пал\w+|падін\w+|зни[жз]\w+|скорот\w+|збит\w+|втрат\w+|борг|менше|нижче'
  above: '(понад|більше( ніж)?) #'
  at_least: '(щонайменше|принаймні|не менше) #'
  below: '(менше( ніж)?|нижче) #'
  at_most: '(щонайбільше|не більше) #'
  about: '(близько|приблизно) #'
  between: 'між #_ (і|та) #|від #_ до #'
  every: 'кож[ен]\w+|[ув]сі'
false_denials:
  - '\bне (?:тільки|лише|менше|більше)\b'
