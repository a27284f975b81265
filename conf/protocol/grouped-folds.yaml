# Stratified cross-validation in which pairs that share a sentence stay in one fold.
defaults: [folds]
grouped: true
