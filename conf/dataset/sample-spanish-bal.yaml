title: Sample Spanish balanced
path: data/sample/raw/spanish-train.csv
languages: [es, es]
balance: 676
notes:
  - The sample is model-written and model-labelled. Its scores show only that the pipeline works.
