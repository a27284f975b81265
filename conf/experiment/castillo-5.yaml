title: Castillo, Table 5
caption: Four classifiers by a percentage split. The paper's figures are for SPARTE-Bal.
dataset: sparte-bal
protocol: split
features: castillo
rows:
  - {classifier: tree, published: 0.6650, as_published: {Classifier: DT}}
  - {classifier: adaboost, published: 0.6231, as_published: {Classifier: AdaBoost}}
  - {classifier: svm, published: 0.5960, as_published: {Classifier: SVM}}
  - {classifier: mlp, published: 0.5270, as_published: {Classifier: MLP}}
published_baseline: 0.5
