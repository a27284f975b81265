"""What MLflow imports to open a logged model. Every release names this package in its models."""
