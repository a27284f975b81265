# Untrained: a direction holds where its log-odds of entailment is above the threshold.
_target_: xentail.models.estimators.Threshold
threshold: 0.0
composition: binary
columns: ["forward.*entailment"]
