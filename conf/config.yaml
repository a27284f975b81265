# What `xentail-train` runs when the command line doesn't say. `dvc repro` doesn't read this file.
defaults:
  # Optional, because a union such as rte3-sp+rte5-dev-sp needs no file.
  - optional dataset: clte-train
  - features: null
  - classifier: svm
  - protocol: null
  - experiment: null
  - override hydra/help: xentail
  - override hydra/job_logging: none
  - _self_

profile: sample
test: null
seed: 0
# The table, and the MLflow experiment, that the runs belong to.
table: sweeps

# What `features`, `classifier`, `test` and `protocol` are when they aren't given.
usual:
  features:
    one_language: castillo
    two_languages: fbk
  classifier:
    llm: threshold
  test:
    clte-train: clte-test
    inferes-train: inferes-test
    rte3-sp: rte5-sp
    rte4-sp: rte5-sp
    rte5-dev-sp: rte5-sp
    sparte-bal: rte5-sp
  protocol:
    with_test: test
    without_test: grouped-folds

hydra:
  output_subdir: null
  job:
    name: xentail-train
  sweep:
    subdir: .
