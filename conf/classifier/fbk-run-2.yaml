# FBK's run 2: run 1, searched with two folds.
defaults: [fbk-run-1]
search:
  folds: 2
