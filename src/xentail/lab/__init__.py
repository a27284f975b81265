"""The laboratory that trains and measures the library. Only it imports DVC, Hydra and MLflow."""
