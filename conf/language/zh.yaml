# Enough for `xentail sync`. The pipeline also needs spacy_model, stemmer, relations and entities.
code: zh
numerals:
  hours: [点, 點, 时, 時]
denials:
  - '[不没沒未无無勿]|并非|並非|(?<![特分区區类類级級识識性个個告差])[别別](?![的人名])'
false_denials:
  - '不[仅僅但过過同断斷管论論少久错錯]'
  - '[无無][论論]'
  - '未[来來]'
  - '对不起'
