# Copy to .github/workflows/, and put the address of xentail's repository for URL.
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
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the light package
        run: pip install "git+URL#subdirectory=lite"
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
