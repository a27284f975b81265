"""What every stage stands on: folders, parameters, `conf/`, code dependencies and the cache."""
