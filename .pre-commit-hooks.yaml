- id: xentail-sync
  name: translations follow their source
  description: Fails if the commit changes a page and not its translations. Reads xentail.toml.
  entry: xentail sync --check --since HEAD
  args: [--no-model]
  language: system
  pass_filenames: false
  always_run: true
