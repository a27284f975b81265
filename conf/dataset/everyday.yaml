title: Everyday
path: data/everyday/pairs.tsv
task: three-way
languages: [es, en]
notes:
  - The everyday pairs and their labels are model-written, and serve only to fit the marker's decision.
