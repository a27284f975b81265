title: InferES-600
path: inferes/train.csv
languages: [es, es]
sample: 600
notes:
  - InferES-600 is a seeded sample of 600 of InferES's 6,444 training pairs.
  - InferES reuses its premises, so a premise can be in both training and test pairs (1,408 of its
    1,612 test rows have a training premise).
