"""`xentail-train`: single runs and sweeps, composed and launched by Hydra."""
