title: Word coverage beside the papers' systems, on their training sets
caption: >-
  The rows of the systems table that compare like with like and need no neural model, with word
  coverage on the three-way datasets.
features: coverage
classifier: balanced-logistic
rows:
  - {dataset: clte-train, test: clte-test, features: fbk, classifier: fbk-run-3}
  - {dataset: clte-train, test: clte-test}
  - {dataset: rte3-sp+rte4-sp, test: rte5-sp, features: castillo, classifier: svm}
  - {dataset: rte3-sp+rte4-sp, test: rte5-sp}
  - {dataset: rte5-dev-sp-three-way, test: rte5-sp-three-way}
  - {dataset: inferes-600-three-way, test: inferes-test-three-way}
