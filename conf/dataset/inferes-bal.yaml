title: InferES-Bal
path: inferes/train.csv
languages: [es, es]
balance: 676
notes:
  - InferES-Bal is 676 true and 676 false pairs of InferES's training file. It is not SPARTE, on
    which the published figures were measured.
  - InferES reuses its premises, so a premise can be in both training and test pairs (1,408 of its
    1,612 test rows have a training premise).
