# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan --profile it
    wdir: ../..
    always_changed: true
    params:
    - pipelines/it/params.yaml:
    outs:
    - data/it/plan: {cache: false, persist: true}
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile it
    wdir: ../..
    outs:
    - data/it/raw/rte/rte3_dev.xml: {persist: true}
    - data/it/raw/rte/rte3_test.xml: {persist: true}
    - data/it/raw/rte/rte4_test.xml: {persist: true}
    - data/it/raw/rte/rte5_dev.xml: {persist: true}
    - data/it/raw/rte/rte5_test.xml: {persist: true}
    deps: [data/it/plan/fetch-rte.json]
  fetch-rte-it:
    desc: Download the rte-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-it --profile it
    wdir: ../..
    outs:
    - data/it/raw/rte/rte3_dev.it.xml: {persist: true}
    - data/it/raw/rte/rte3_test.it.xml: {persist: true}
    deps: [data/it/plan/fetch-rte-it.json]
  fetch-mixed-it:
    desc: Download the mixed-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-it --profile it
    wdir: ../..
    outs:
    - data/it/raw/parallel/mixed-it.en: {persist: true}
    - data/it/raw/parallel/mixed-it.it: {persist: true}
    deps: [data/it/plan/fetch-mixed-it.json]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile it
    wdir: ../..
    outs: [data/it/corpus/prepared]
    deps: [data/it/plan/prepare.json, data/it/raw/parallel/mixed-it.en, data/it/raw/parallel/mixed-it.it,
        data/it/raw/rte/rte3_test.it.xml, data/it/raw/rte/rte3_test.xml]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile it
    wdir: ../..
    outs: [data/it/corpus/annotated, data/it/tables/frequencies]
    deps: [data/it/plan/annotate.json, data/it/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile it
    wdir: ../..
    outs: [data/it/alignments/main]
    deps: [data/it/plan/align-main.json, data/it/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile it
    wdir: ../..
    outs: [data/it/tables/main]
    deps: [data/it/plan/extract-main.json, data/it/alignments/main, data/it/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile it
    wdir: ../..
    outs:
    - data/it/datasets: {persist: true}
    deps: [data/it/plan/datasets.json, data/it/raw/rte/rte3_dev.it.xml, data/it/raw/rte/rte3_dev.xml,
        data/it/raw/rte/rte3_test.it.xml, data/it/raw/rte/rte3_test.xml, data/it/tables/main]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile it
    wdir: ../..
    outs:
    - reports/it/corpus-overlap.json: {cache: false}
    deps: [data/it/plan/overlap.json, data/it/corpus/prepared, data/it/raw/rte/rte3_dev.it.xml,
        data/it/raw/rte/rte3_dev.xml, data/it/raw/rte/rte3_test.it.xml, data/it/raw/rte/rte3_test.xml]
  features-castillo:
    desc: Compute the features castillo, castillo-min.
    cmd: xentail stage features castillo --profile it
    wdir: ../..
    outs:
    - data/it/features/castillo: {persist: true}
    - data/it/features/castillo-min: {persist: true}
    deps: [data/it/plan/features-castillo.json, data/it/datasets]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile it
    wdir: ../..
    outs:
    - data/it/features/coverage: {persist: true}
    deps: [data/it/plan/features-coverage.json, data/it/datasets, data/it/tables/frequencies, data/it/tables/main]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile it
    wdir: ../..
    outs:
    - data/it/features/dr: {persist: true}
    - data/it/features/pt: {persist: true}
    - data/it/features/spt: {persist: true}
    deps: [data/it/plan/features-fbk.json, data/it/datasets, data/it/tables/main]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile it
    wdir: ../..
    outs:
    - data/it/features/hypothesis: {persist: true}
    - data/it/features/length: {persist: true}
    deps: [data/it/plan/features-baselines.json, data/it/datasets]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile it
    wdir: ../..
    outs:
    - data/it/features/marker: {persist: true}
    deps: [data/it/plan/features-marker.json, data/it/datasets]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile it
    wdir: ../..
    outs:
    - data/it/results/rte3
    - reports/it/metrics/rte3.json: {cache: false}
    deps: [data/it/plan/train-rte3.json, data/it/datasets, data/it/features/castillo, data/it/features/castillo-min,
        data/it/features/coverage, data/it/features/dr, data/it/features/hypothesis, data/it/features/length,
        data/it/features/marker, data/it/features/pt, data/it/features/spt]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile it
    wdir: ../..
    outs:
    - reports/it/index.html: {cache: false}
    - reports/it/results.csv: {cache: false}
    - reports/it/comparisons.csv: {cache: false}
    - reports/it/learning-curve.svg: {cache: false}
    - reports/it/published.svg: {cache: false}
    - reports/it/revisions.md: {cache: false}
    - reports/it/rte3.md: {cache: false}
    - reports/it/rte3.tex: {cache: false}
    - reports/it/phrase-tables.md: {cache: false}
    - reports/it/phrase-tables.tex: {cache: false}
    - reports/it/predictions: {cache: false}
    - reports/it/phrase-tables.json: {cache: false}
    plots:
    - reports/it/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
        cache: false
    - reports/it/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
        cache: false
    - reports/it/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
        cache: false
    deps: [data/it/plan/report.json, data/it/corpus/prepared, data/it/results/rte3, data/it/tables/main]
metrics: [../../reports/it/metrics]
