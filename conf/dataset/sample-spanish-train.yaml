title: Sample Spanish train
path: data/sample/raw/spanish-train.csv
languages: [es, es]
notes:
  - The sample is model-written and model-labelled. Its scores show only that the pipeline works.
