title: InferES train
path: inferes/train.csv
languages: [es, es]
notes:
  - InferES reuses its premises, so a premise can be in both training and test pairs (1,408 of its
    1,612 test rows have a training premise).
