title: Sample translated B
path: data/sample/raw/rte-b.xml
translate_from: en
languages: [es, es]
notes:
  - The sample is model-written and model-labelled. Its scores show only that the pipeline works.
