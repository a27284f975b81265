# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan --profile de
    wdir: ../..
    always_changed: true
    params:
    - pipelines/de/params.yaml:
    outs:
    - data/de/plan: {cache: false, persist: true}
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile de
    wdir: ../..
    outs:
    - data/de/raw/rte/rte3_dev.xml: {persist: true}
    - data/de/raw/rte/rte3_test.xml: {persist: true}
    - data/de/raw/rte/rte4_test.xml: {persist: true}
    - data/de/raw/rte/rte5_dev.xml: {persist: true}
    - data/de/raw/rte/rte5_test.xml: {persist: true}
    deps: [data/de/plan/fetch-rte.json]
  fetch-rte-de:
    desc: Download the rte-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-de --profile de
    wdir: ../..
    outs:
    - data/de/raw/rte/rte3_dev.de.xml: {persist: true}
    - data/de/raw/rte/rte3_test.de.xml: {persist: true}
    deps: [data/de/plan/fetch-rte-de.json]
  fetch-mixed-de:
    desc: Download the mixed-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-de --profile de
    wdir: ../..
    outs:
    - data/de/raw/parallel/mixed-de.de: {persist: true}
    - data/de/raw/parallel/mixed-de.en: {persist: true}
    deps: [data/de/plan/fetch-mixed-de.json]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile de
    wdir: ../..
    outs: [data/de/corpus/prepared]
    deps: [data/de/plan/prepare.json, data/de/raw/parallel/mixed-de.de, data/de/raw/parallel/mixed-de.en,
        data/de/raw/rte/rte3_test.de.xml, data/de/raw/rte/rte3_test.xml]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile de
    wdir: ../..
    outs: [data/de/corpus/annotated, data/de/tables/frequencies]
    deps: [data/de/plan/annotate.json, data/de/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile de
    wdir: ../..
    outs: [data/de/alignments/main]
    deps: [data/de/plan/align-main.json, data/de/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile de
    wdir: ../..
    outs: [data/de/tables/main]
    deps: [data/de/plan/extract-main.json, data/de/alignments/main, data/de/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile de
    wdir: ../..
    outs:
    - data/de/datasets: {persist: true}
    deps: [data/de/plan/datasets.json, data/de/raw/rte/rte3_dev.de.xml, data/de/raw/rte/rte3_dev.xml,
        data/de/raw/rte/rte3_test.de.xml, data/de/raw/rte/rte3_test.xml, data/de/tables/main]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile de
    wdir: ../..
    outs:
    - reports/de/corpus-overlap.json: {cache: false}
    deps: [data/de/plan/overlap.json, data/de/corpus/prepared, data/de/raw/rte/rte3_dev.de.xml,
        data/de/raw/rte/rte3_dev.xml, data/de/raw/rte/rte3_test.de.xml, data/de/raw/rte/rte3_test.xml]
  features-castillo:
    desc: Compute the features castillo, castillo-min.
    cmd: xentail stage features castillo --profile de
    wdir: ../..
    outs:
    - data/de/features/castillo: {persist: true}
    - data/de/features/castillo-min: {persist: true}
    deps: [data/de/plan/features-castillo.json, data/de/datasets]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile de
    wdir: ../..
    outs:
    - data/de/features/coverage: {persist: true}
    deps: [data/de/plan/features-coverage.json, data/de/datasets, data/de/tables/frequencies, data/de/tables/main]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile de
    wdir: ../..
    outs:
    - data/de/features/dr: {persist: true}
    - data/de/features/pt: {persist: true}
    - data/de/features/spt: {persist: true}
    deps: [data/de/plan/features-fbk.json, data/de/datasets, data/de/tables/main]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile de
    wdir: ../..
    outs:
    - data/de/features/hypothesis: {persist: true}
    - data/de/features/length: {persist: true}
    deps: [data/de/plan/features-baselines.json, data/de/datasets]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile de
    wdir: ../..
    outs:
    - data/de/features/marker: {persist: true}
    deps: [data/de/plan/features-marker.json, data/de/datasets]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile de
    wdir: ../..
    outs:
    - data/de/results/rte3
    - reports/de/metrics/rte3.json: {cache: false}
    deps: [data/de/plan/train-rte3.json, data/de/datasets, data/de/features/castillo, data/de/features/castillo-min,
        data/de/features/coverage, data/de/features/dr, data/de/features/hypothesis, data/de/features/length,
        data/de/features/marker, data/de/features/pt, data/de/features/spt]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile de
    wdir: ../..
    outs:
    - reports/de/index.html: {cache: false}
    - reports/de/results.csv: {cache: false}
    - reports/de/comparisons.csv: {cache: false}
    - reports/de/learning-curve.svg: {cache: false}
    - reports/de/published.svg: {cache: false}
    - reports/de/revisions.md: {cache: false}
    - reports/de/rte3.md: {cache: false}
    - reports/de/rte3.tex: {cache: false}
    - reports/de/phrase-tables.md: {cache: false}
    - reports/de/phrase-tables.tex: {cache: false}
    - reports/de/predictions: {cache: false}
    - reports/de/phrase-tables.json: {cache: false}
    plots:
    - reports/de/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
        cache: false
    - reports/de/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
        cache: false
    - reports/de/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
        cache: false
    deps: [data/de/plan/report.json, data/de/corpus/prepared, data/de/results/rte3, data/de/tables/main]
metrics: [../../reports/de/metrics]
