"""The DVC pipeline: which stages a profile has, its `dvc.yaml`, and setting it up."""
