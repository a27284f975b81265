title: Sample translated test
path: data/sample/raw/rte-test.xml
translate_from: en
languages: [es, es]
notes:
  - The sample is model-written and model-labelled. Its scores show only that the pipeline works.
