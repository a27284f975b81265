# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan
    always_changed: true
    params:
    - params.yaml:
    outs:
    - data/sample/plan: {cache: false, persist: true}
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare
    outs: [data/sample/corpus/prepared]
    deps: [data/sample/plan/prepare.json, data/sample/raw/clte-test.xml, data/sample/raw/parallel/sample.en,
        data/sample/raw/parallel/sample.es, data/sample/raw/rte-test.xml, data/sample/raw/spanish-test.csv]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate
    outs: [data/sample/corpus/annotated, data/sample/tables/frequencies]
    deps: [data/sample/plan/annotate.json, data/sample/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main
    outs: [data/sample/alignments/main]
    deps: [data/sample/plan/align-main.json, data/sample/corpus/annotated]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4
    outs: [data/sample/alignments/size-4]
    deps: [data/sample/plan/align-size-4.json, data/sample/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main
    outs: [data/sample/tables/main]
    deps: [data/sample/plan/extract-main.json, data/sample/alignments/main, data/sample/corpus/annotated]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4
    outs: [data/sample/tables/size-4]
    deps: [data/sample/plan/extract-size-4.json, data/sample/alignments/size-4, data/sample/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets
    outs:
    - data/sample/datasets: {persist: true}
    deps: [data/sample/plan/datasets.json, data/sample/raw/clte-test.xml, data/sample/raw/clte-train.xml,
        data/sample/raw/rte-a.xml, data/sample/raw/rte-b.xml, data/sample/raw/rte-dev.xml, data/sample/raw/rte-test.xml,
        data/sample/raw/spanish-test.csv, data/sample/raw/spanish-train.csv, data/sample/tables/main]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap
    outs: [reports/sample/corpus-overlap.json]
    deps: [data/sample/plan/overlap.json, data/sample/corpus/prepared, data/sample/raw/clte-test.xml,
        data/sample/raw/clte-train.xml, data/sample/raw/rte-a.xml, data/sample/raw/rte-b.xml,
        data/sample/raw/rte-dev.xml, data/sample/raw/rte-test.xml, data/sample/raw/spanish-test.csv,
        data/sample/raw/spanish-train.csv]
  features-castillo:
    desc: Compute the features castillo, castillo-min.
    cmd: xentail stage features castillo
    outs:
    - data/sample/features/castillo: {persist: true}
    - data/sample/features/castillo-min: {persist: true}
    deps: [data/sample/plan/features-castillo.json, data/sample/datasets]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage
    outs:
    - data/sample/features/coverage: {persist: true}
    deps: [data/sample/plan/features-coverage.json, data/sample/datasets, data/sample/tables/frequencies,
        data/sample/tables/main]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk
    outs:
    - data/sample/features/dr: {persist: true}
    - data/sample/features/pt: {persist: true}
    - data/sample/features/spt: {persist: true}
    deps: [data/sample/plan/features-fbk.json, data/sample/datasets, data/sample/tables/main]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4
    outs:
    - data/sample/features/fbk-size-4: {persist: true}
    deps: [data/sample/plan/features-fbk-size-4.json, data/sample/datasets, data/sample/tables/size-4]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines
    outs:
    - data/sample/features/hypothesis: {persist: true}
    - data/sample/features/length: {persist: true}
    deps: [data/sample/plan/features-baselines.json, data/sample/datasets]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1
    outs:
    - data/sample/results/fbk-1
    - reports/sample/metrics/fbk-1.json: {cache: false}
    deps: [data/sample/plan/train-fbk-1.json, data/sample/datasets, data/sample/features/dr, data/sample/features/length,
      data/sample/features/pt, data/sample/features/spt]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2
    outs:
    - data/sample/results/fbk-2
    - reports/sample/metrics/fbk-2.json: {cache: false}
    deps: [data/sample/plan/train-fbk-2.json, data/sample/datasets, data/sample/features/dr, data/sample/features/length,
      data/sample/features/pt, data/sample/features/spt]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1
    outs:
    - data/sample/results/castillo-1
    - reports/sample/metrics/castillo-1.json: {cache: false}
    deps: [data/sample/plan/train-castillo-1.json, data/sample/datasets, data/sample/features/castillo,
        data/sample/features/castillo-min, data/sample/features/hypothesis, data/sample/features/length]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2
    outs:
    - data/sample/results/castillo-2
    - reports/sample/metrics/castillo-2.json: {cache: false}
    deps: [data/sample/plan/train-castillo-2.json, data/sample/datasets, data/sample/features/castillo,
        data/sample/features/castillo-min, data/sample/features/hypothesis, data/sample/features/length]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4
    outs:
    - data/sample/results/castillo-4
    - reports/sample/metrics/castillo-4.json: {cache: false}
    deps: [data/sample/plan/train-castillo-4.json, data/sample/datasets, data/sample/features/castillo,
        data/sample/features/hypothesis, data/sample/features/length]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5
    outs:
    - data/sample/results/castillo-5
    - reports/sample/metrics/castillo-5.json: {cache: false}
    deps: [data/sample/plan/train-castillo-5.json, data/sample/datasets, data/sample/features/castillo,
        data/sample/features/hypothesis, data/sample/features/length]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size
    outs:
    - data/sample/results/corpus-size
    - reports/sample/metrics/corpus-size.json: {cache: false}
    deps: [data/sample/plan/train-corpus-size.json, data/sample/datasets, data/sample/features/dr,
        data/sample/features/fbk-size-4, data/sample/features/length, data/sample/features/pt, data/sample/features/spt]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems
    outs:
    - data/sample/results/systems
    - reports/sample/metrics/systems.json: {cache: false}
    deps: [data/sample/plan/train-systems.json, data/sample/datasets, data/sample/features/castillo,
        data/sample/features/castillo-min, data/sample/features/coverage, data/sample/features/dr,
        data/sample/features/hypothesis, data/sample/features/length, data/sample/features/pt, data/sample/features/spt]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte
    outs: [models/sample/fbk-clte]
    deps: [data/sample/plan/save-fbk-clte.json, data/sample/datasets, data/sample/features/dr, data/sample/features/pt,
        data/sample/features/spt, data/sample/tables/main]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte
    outs: [models/sample/coverage-clte]
    deps: [data/sample/plan/save-coverage-clte.json, data/sample/datasets, data/sample/features/coverage,
        data/sample/tables/frequencies, data/sample/tables/main]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte
    outs: [models/sample/coverage-rte]
    deps: [data/sample/plan/save-coverage-rte.json, data/sample/datasets, data/sample/features/coverage,
        data/sample/tables/frequencies, data/sample/tables/main]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report
    outs: [reports/sample/index.html, reports/sample/results.csv, reports/sample/comparisons.csv,
        reports/sample/learning-curve.svg, reports/sample/published.svg, reports/sample/revisions.md,
        reports/sample/fbk-1.md, reports/sample/fbk-1.tex, reports/sample/fbk-2.md, reports/sample/fbk-2.tex,
        reports/sample/castillo-1.md, reports/sample/castillo-1.tex, reports/sample/castillo-2.md,
        reports/sample/castillo-2.tex, reports/sample/castillo-4.md, reports/sample/castillo-4.tex,
        reports/sample/castillo-5.md, reports/sample/castillo-5.tex, reports/sample/corpus-size.md,
        reports/sample/corpus-size.tex, reports/sample/systems.md, reports/sample/systems.tex,
        reports/sample/phrase-tables.md, reports/sample/phrase-tables.tex, reports/sample/predictions,
        reports/sample/phrase-tables.json]
    plots:
    - reports/sample/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
    - reports/sample/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
    - reports/sample/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
    deps: [data/sample/plan/report.json, data/sample/corpus/prepared, data/sample/results/castillo-1,
        data/sample/results/castillo-2, data/sample/results/castillo-4, data/sample/results/castillo-5,
        data/sample/results/corpus-size, data/sample/results/fbk-1, data/sample/results/fbk-2,
        data/sample/results/systems, data/sample/tables/main, data/sample/tables/size-4, models/sample/coverage-clte,
        models/sample/coverage-rte, models/sample/fbk-clte]
metrics: [reports/sample/metrics]
params: [conf/classifier, conf/features]
