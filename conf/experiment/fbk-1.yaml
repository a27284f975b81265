title: FBK, Table 1
caption: >-
  The four runs of Mehdad, Negri and de Souza (2012): phrase-table, dependency and semantic
  phrase-table matching, with an RBF SVM.
notes:
  - >-
    The paper built its tables with GIZA++ and Moses from the WMT10 corpora. Ours come from our
    aligner and this profile's corpus, and spaCy takes the place of TreeTagger, DepPattern and FreeLing.
  - FBK's figures were not the task's best. UAlacant published 59.8, with machine translation.
dataset: clte-train
test: clte-test
features: fbk
rows:
  - classifier: fbk-run-1
    label: "run 1: multiclass, 5-fold search"
    published: 0.502
    as_published:
      {Run: 1, Features: PT+SPT+DR, Classification: Multiclass, Parameter selection: Entire training set}
  - classifier: fbk-run-2
    label: "run 2: multiclass, 2-fold search"
    published: 0.490
    as_published:
      {Run: 2, Features: PT+SPT+DR, Classification: Multiclass, Parameter selection: 2-fold cross validation}
  - classifier: fbk-run-3
    label: "run 3: binary, 5-fold search"
    published: 0.504
    as_published:
      {Run: 3, Features: PT+SPT+DR, Classification: Binary, Parameter selection: Entire training set}
  - classifier: fbk-run-4
    label: "run 4: binary, 2-fold search"
    published: 0.500
    as_published:
      {Run: 4, Features: PT+SPT+DR, Classification: Binary, Parameter selection: 2-fold cross validation}
