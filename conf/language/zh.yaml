# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: zh
numerals:
  hours: [点, 點, 时, 時]
qualifiers:
  negative: '(零下|负|負) ?#'
  falling: '下[降跌滑]|[减減]少|降低|[亏虧][损損]|[损損]失|赤字|地下'
  above: '(超[过過]|[多高大][于於]) ?#'
  at_least: '(至少|不少[于於]) ?#|#_以上'
  below: '(不到|不足|[少低小][于於]) ?#'
  at_most: '(至多|不超[过過]) ?#|#_以[下内內]'
  about: '大?[约約] ?#|#_左右'
  between: '#_ ?[到至和与與] ?#_ ?之[间間]'
  every: '每|所有|都'
denials:
  - '[不没沒未无無勿]|并非|並非|(?<![特分区區类類级級识識性个個告差])[别別](?![的人名])'
false_denials:
  - '不[仅僅但过過同断斷管论論少久错錯]'
  - '[无無][论論]'
  - '未[来來]'
  - '对不起'
