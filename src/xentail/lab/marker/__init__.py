"""Training a marker in the pipeline: its pairs, states, head, decision and ablation."""
