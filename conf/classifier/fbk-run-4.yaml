# FBK's run 4: run 3, searched with two folds.
defaults: [fbk-run-3]
search:
  folds: 2
