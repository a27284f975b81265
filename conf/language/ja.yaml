# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ja
numerals:
  hours: [時]
denials:
  - 'ません|ない|なかっ|なく|[えかがさたなばまられせきけげてでめ]ず'
false_denials:
  - '(?:だけ|のみ|ばかり)で(?:は)?なく'
  - 'な(?:ければ|くては)(?:なりません|ならな[いか]|いけません|いけない)'
  - 'かもしれ(?:ません|ない)'
  - '少な[いくか]'
  - 'まず'
