title: Castillo's features and choices, one at a time
caption: Castillo's best setting, with one feature at a time or one choice changed.
dataset: rte3-sp+rte4-sp
test: rte5-sp
classifier: svm
rows:
  - {features: castillo, label: "all four, as printed"}
  - {features: castillo-by-h, label: "all four, divided by |H|"}
  - {features: castillo-omw, label: "all four, Spanish WordNet"}
  - {features: castillo-levenshtein, label: Levenshtein alone}
  - {features: castillo-lexical, label: lexical distance alone}
  - {features: castillo-wordnet, label: WordNet alone}
  - {features: castillo-substring, label: common substring alone}
