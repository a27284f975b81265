"""A folder with `conf/`, `params.yaml` and `data/`: its paths, datasets and cached features."""
