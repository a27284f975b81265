title: The newer systems beside the papers'
caption: >-
  Each paper's best setting, and the systems that go further. Only rows with the same training set
  compare the systems alone.
notes:
  - >-
    The system castillo-min divides the lexical feature by the shorter text's length, where the
    paper prints the longer's. That he computed it so is an inference, and this reading was chosen
    after test figures had been seen.
  - >-
    Features and parameters were chosen by cross-validation on the training pairs. RTE-5's
    development file served for that; Castillo did not use it.
  - >-
    Pretrained NLI learns nothing from its training set. Both NLI models were trained on XNLI's
    development file, but not on its test file.
  - >-
    The word marker is scored as it ships, whatever the row's training set. The weights of its
    decision were fitted on training pairs of CLTE, RTE and InferES. Its frozen model was also
    trained on ANLI, which reuses some RTE-5 texts.
classifier: balanced-logistic
rows:
  - {dataset: clte-train, test: clte-test, features: fbk, classifier: fbk-run-3, published: 0.504}
  - {dataset: clte-train, test: clte-test, features: coverage}
  - {dataset: clte-train, test: clte-test, features: nli, classifier: threshold}
  - {dataset: clte-train, test: clte-test, features: combined}
  - {dataset: clte-train, test: clte-test, features: [marker, marker-strict], classifier: threshold}

  - {dataset: rte3-sp+rte4-sp, test: rte5-sp, features: &castillo [castillo, castillo-min],
     classifier: svm, published: 0.6083}
  - {dataset: rte3-sp+rte4-sp, test: rte5-sp, features: coverage}
  - {dataset: rte3-sp+rte4-sp+rte5-dev-sp, test: rte5-sp, features: coverage}
  - {dataset: rte5-dev-sp, test: rte5-sp, features: nli, classifier: threshold}
  - {dataset: rte5-dev-sp, test: rte5-sp, features: combined}
  - {dataset: rte5-dev-sp, test: rte5-sp, features: marker, classifier: threshold}

  - {dataset: inferes-600, test: [inferes-test, xnli-es], features: *castillo, classifier: svm}
  - {dataset: clte-train, test: xnli-es-en, features: fbk, classifier: fbk-run-3}
  - {dataset: inferes-600, test: &others [inferes-test, xnli-es, xnli-es-en], features: coverage}
  - {dataset: inferes-600, test: *others, features: [nli, marker], classifier: threshold}
  - {dataset: inferes-600, test: *others, features: combined}

  - {dataset: &rte5-dev rte5-dev-sp-three-way, test: &rte5 rte5-sp-three-way, features: coverage}
  - {dataset: *rte5-dev, test: *rte5, features: [nli, marker], classifier: threshold}
  - {dataset: &inferes inferes-600-three-way, test: &inferes-test inferes-test-three-way,
     features: coverage}
  - {dataset: *inferes, test: *inferes-test, features: [nli, marker], classifier: threshold}
