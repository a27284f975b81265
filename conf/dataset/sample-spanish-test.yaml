title: Sample Spanish test
path: data/sample/raw/spanish-test.csv
languages: [es, es]
notes:
  - The sample is model-written and model-labelled. Its scores show only that the pipeline works.
