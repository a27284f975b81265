title: Castillo, Table 4
caption: Four classifiers by cross-validation. The paper's figures are for SPARTE-Bal.
dataset: sparte-bal
protocol: folds
features: castillo
rows:
  - {classifier: tree, published: 0.6819, as_published: {Classifier: DT}}
  - {classifier: mlp, published: 0.6264, as_published: {Classifier: MLP}}
  - {classifier: adaboost, published: 0.6131, as_published: {Classifier: AdaBoost}}
  - {classifier: svm, published: 0.6035, as_published: {Classifier: SVM}}
published_baseline: 0.5
