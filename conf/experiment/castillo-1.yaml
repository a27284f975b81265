title: Castillo, Table 1
caption: >-
  Castillo's (2010) four features, with five training sets and four classifiers. He prints only
  the best classifier of each training set, so each published figure is a maximum of four.
  Ours uses his classifier, and our best is our maximum.
notes:
  - >-
    The system castillo-min divides the lexical feature by the shorter text's length, where the
    paper prints the longer's. That he computed it so is an inference, and this reading was chosen
    after test figures had been seen.
test: rte5-sp
features: [castillo, castillo-min]
classifier: [svm, mlp, tree, adaboost]
rows:
  - dataset: rte3-sp+rte4-sp
    published: {svm: 0.6083}
    as_published: {Dataset: RTE3-Sp + RTE4-Sp, Classifier: SVM}
  - dataset: rte3-sp
    published: {svm: 0.6050}
    as_published: {Dataset: RTE3-Sp, Classifier: SVM}
  - dataset: rte4-sp
    published: {mlp: 0.6050}
    as_published: {Dataset: RTE4-Sp, Classifier: MLP}
  - dataset: sparte-bal+rte3-sp+rte4-sp
    published: {mlp: 0.6017}
    as_published: {Dataset: SPARTE-Bal + RTE3-Sp + RTE4-Sp, Classifier: MLP}
  - dataset: sparte-bal
    published: {tree: 0.5000}
    as_published: {Dataset: SPARTE-Bal, Classifier: DT}
published_baseline: 0.5
