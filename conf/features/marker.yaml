# The judge that xentail ships. `marker: models/paper/markers/main` takes one that you trained.
_target_: xentail.features.marker.MarkerScores
neural: true
marker: null
strict: false
