label: hypothesis only
features: hypothesis
classifier: logistic
one_language: true
