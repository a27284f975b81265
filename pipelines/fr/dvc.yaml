# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan --profile fr
    wdir: ../..
    always_changed: true
    params:
    - pipelines/fr/params.yaml:
    outs:
    - data/fr/plan: {cache: false, persist: true}
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile fr
    wdir: ../..
    outs:
    - data/fr/raw/rte/rte3_dev.xml: {persist: true}
    - data/fr/raw/rte/rte3_test.xml: {persist: true}
    - data/fr/raw/rte/rte4_test.xml: {persist: true}
    - data/fr/raw/rte/rte5_dev.xml: {persist: true}
    - data/fr/raw/rte/rte5_test.xml: {persist: true}
    deps: [data/fr/plan/fetch-rte.json]
  fetch-rte-fr:
    desc: Download the rte-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-fr --profile fr
    wdir: ../..
    outs:
    - data/fr/raw/rte/rte3_dev.fr.xml: {persist: true}
    - data/fr/raw/rte/rte3_test.fr.xml: {persist: true}
    deps: [data/fr/plan/fetch-rte-fr.json]
  fetch-mixed-fr:
    desc: Download the mixed-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-fr --profile fr
    wdir: ../..
    outs:
    - data/fr/raw/parallel/mixed-fr.en: {persist: true}
    - data/fr/raw/parallel/mixed-fr.fr: {persist: true}
    deps: [data/fr/plan/fetch-mixed-fr.json]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile fr
    wdir: ../..
    outs: [data/fr/corpus/prepared]
    deps: [data/fr/plan/prepare.json, data/fr/raw/parallel/mixed-fr.en, data/fr/raw/parallel/mixed-fr.fr,
        data/fr/raw/rte/rte3_test.fr.xml, data/fr/raw/rte/rte3_test.xml]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile fr
    wdir: ../..
    outs: [data/fr/corpus/annotated, data/fr/tables/frequencies]
    deps: [data/fr/plan/annotate.json, data/fr/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile fr
    wdir: ../..
    outs: [data/fr/alignments/main]
    deps: [data/fr/plan/align-main.json, data/fr/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile fr
    wdir: ../..
    outs: [data/fr/tables/main]
    deps: [data/fr/plan/extract-main.json, data/fr/alignments/main, data/fr/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile fr
    wdir: ../..
    outs:
    - data/fr/datasets: {persist: true}
    deps: [data/fr/plan/datasets.json, data/fr/raw/rte/rte3_dev.fr.xml, data/fr/raw/rte/rte3_dev.xml,
        data/fr/raw/rte/rte3_test.fr.xml, data/fr/raw/rte/rte3_test.xml, data/fr/tables/main]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile fr
    wdir: ../..
    outs:
    - reports/fr/corpus-overlap.json: {cache: false}
    deps: [data/fr/plan/overlap.json, data/fr/corpus/prepared, data/fr/raw/rte/rte3_dev.fr.xml,
        data/fr/raw/rte/rte3_dev.xml, data/fr/raw/rte/rte3_test.fr.xml, data/fr/raw/rte/rte3_test.xml]
  features-castillo:
    desc: Compute the features castillo, castillo-min.
    cmd: xentail stage features castillo --profile fr
    wdir: ../..
    outs:
    - data/fr/features/castillo: {persist: true}
    - data/fr/features/castillo-min: {persist: true}
    deps: [data/fr/plan/features-castillo.json, data/fr/datasets]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile fr
    wdir: ../..
    outs:
    - data/fr/features/coverage: {persist: true}
    deps: [data/fr/plan/features-coverage.json, data/fr/datasets, data/fr/tables/frequencies, data/fr/tables/main]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile fr
    wdir: ../..
    outs:
    - data/fr/features/dr: {persist: true}
    - data/fr/features/pt: {persist: true}
    - data/fr/features/spt: {persist: true}
    deps: [data/fr/plan/features-fbk.json, data/fr/datasets, data/fr/tables/main]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile fr
    wdir: ../..
    outs:
    - data/fr/features/hypothesis: {persist: true}
    - data/fr/features/length: {persist: true}
    deps: [data/fr/plan/features-baselines.json, data/fr/datasets]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile fr
    wdir: ../..
    outs:
    - data/fr/features/marker: {persist: true}
    deps: [data/fr/plan/features-marker.json, data/fr/datasets]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile fr
    wdir: ../..
    outs:
    - data/fr/results/rte3
    - reports/fr/metrics/rte3.json: {cache: false}
    deps: [data/fr/plan/train-rte3.json, data/fr/datasets, data/fr/features/castillo, data/fr/features/castillo-min,
        data/fr/features/coverage, data/fr/features/dr, data/fr/features/hypothesis, data/fr/features/length,
        data/fr/features/marker, data/fr/features/pt, data/fr/features/spt]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile fr
    wdir: ../..
    outs:
    - reports/fr/index.html: {cache: false}
    - reports/fr/results.csv: {cache: false}
    - reports/fr/comparisons.csv: {cache: false}
    - reports/fr/learning-curve.svg: {cache: false}
    - reports/fr/published.svg: {cache: false}
    - reports/fr/revisions.md: {cache: false}
    - reports/fr/rte3.md: {cache: false}
    - reports/fr/rte3.tex: {cache: false}
    - reports/fr/phrase-tables.md: {cache: false}
    - reports/fr/phrase-tables.tex: {cache: false}
    - reports/fr/predictions: {cache: false}
    - reports/fr/phrase-tables.json: {cache: false}
    plots:
    - reports/fr/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
        cache: false
    - reports/fr/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
        cache: false
    - reports/fr/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
        cache: false
    deps: [data/fr/plan/report.json, data/fr/corpus/prepared, data/fr/results/rte3, data/fr/tables/main]
metrics: [../../reports/fr/metrics]
