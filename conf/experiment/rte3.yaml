# ${language} is the first of the profile's `corpus.languages`.
title: RTE-3, within a language and across it and English
caption: >-
  Trained on RTE-3's development pairs and scored on its test pairs. Across the two languages, the
  text is the translation and the hypothesis is the English original.
notes:
  - Across the languages, the pairs whose translation was given another label are left out.
  - Castillo's features need one language. His WordNet feature reads a translation into English.
dataset: rte3-${language}
test: rte3-test-${language}
rows:
  - {features: [castillo, castillo-min], classifier: svm}
  - {features: fbk, classifier: fbk-run-3}
  - {features: coverage, classifier: balanced-logistic}
  - {features: marker, classifier: threshold}

  - dataset: &across rte3-${language}-en
    test: &across-test rte3-test-${language}-en
    features: fbk
    classifier: fbk-run-3
  - {dataset: *across, test: *across-test, features: coverage, classifier: balanced-logistic}
  - {dataset: *across, test: *across-test, features: marker, classifier: threshold}
