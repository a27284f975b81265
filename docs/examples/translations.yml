# Copy to .github/workflows/, and name the repository that you take xentail from.
name: translations
on: pull_request
permissions:
  contents: read
jobs:
  sync:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/checkout@v4
        with:
          repository: OWNER/xentail
          path: .xentail
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: .xentail/requirements.txt
      - name: Install xentail
        run: pip install --constraint .xentail/requirements.txt "./.xentail[neural]"
      - name: Keep the models and their scores
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/huggingface
            ~/.cache/xentail
          key: xentail-${{ github.run_id }}
          restore-keys: xentail-
      - name: Check the translations
        run: xentail sync --check --format github --since "origin/$GITHUB_BASE_REF"
