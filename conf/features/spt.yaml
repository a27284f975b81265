defaults: [pt]
_target_: xentail.features.fbk.SemanticPhraseMatching
