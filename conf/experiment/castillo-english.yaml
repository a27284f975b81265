title: Castillo's features on the English originals
caption: >-
  The same pairs, features and classifier, with and without machine translation into Spanish.
features: castillo
classifier: svm
rows:
  - {dataset: rte3-sp+rte4-sp, test: rte5-sp}
  - {dataset: rte3-en+rte4-en, test: rte5-en}
  - {dataset: rte3-sp, test: rte3-test-sp}
  - {dataset: rte3-en, test: rte3-test-en}
