# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: ja
numerals:
  hours: [時]
qualifiers:
  negative: '(マイナス|氷点下|零下) ?#'
  falling: '減|下落|低下|下が|赤字|損失|地下'
  above: '#_(超|を超え|より多)'
  at_least: '少なくとも ?#|#_以上'
  below: '#_(未満|より少な)'
  at_most: '#_以[下内]'
  about: '(約|およそ) ?#'
  between: '#_(から|と)#_の間'
  every: 'すべて|全て|どの|各'
denials:
  - 'ません|ない|なかっ|なく|[えかがさたなばまられせきけげてでめ]ず'
false_denials:
  - '(?:だけ|のみ|ばかり)で(?:は)?なく'
  - 'な(?:ければ|くては)(?:なりません|ならな[いか]|いけません|いけない)'
  - 'かもしれ(?:ません|ない)'
  - '少な[いくか]'
  - 'まず'
