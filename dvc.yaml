# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare
    deps: [conf/dataset/sample-clte-test.yaml, conf/dataset/sample-rte-test.yaml, conf/dataset/sample-spanish-test.yaml,
      conf/language/en.yaml, conf/language/es.yaml, data/sample/raw/clte-test.xml, data/sample/raw/parallel/sample.en,
      data/sample/raw/parallel/sample.es, data/sample/raw/rte-test.xml, data/sample/raw/spanish-test.csv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [corpus, paths, {conf/corpus/sample.yaml: }]
    outs: [data/sample/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/sample/corpus/annotated, data/sample/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main
    deps: [data/sample/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [corpus.languages, align, variants.main]
    outs: [data/sample/alignments/main]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4
    deps: [data/sample/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [corpus.languages, align, variants.size-4]
    outs: [data/sample/alignments/size-4]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main
    deps: [data/sample/alignments/main, data/sample/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [corpus.languages, extract, variants.main]
    outs: [data/sample/tables/main]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4
    deps: [data/sample/alignments/size-4, data/sample/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [corpus.languages, extract, variants.size-4]
    outs: [data/sample/tables/size-4]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/raw/clte-test.xml, data/sample/raw/clte-train.xml,
      data/sample/raw/rte-a.xml, data/sample/raw/rte-b.xml, data/sample/raw/rte-dev.xml, data/sample/raw/rte-test.xml,
      data/sample/raw/spanish-test.csv, data/sample/raw/spanish-train.csv, data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [corpus.languages, translator, paths, stand_ins, {conf/dataset/sample-clte-test.yaml: },
      {conf/dataset/sample-clte-train.yaml: }, {conf/dataset/sample-clte-two-way.yaml: },
      {conf/dataset/sample-rte-a.yaml: }, {conf/dataset/sample-rte-b.yaml: }, {conf/dataset/sample-rte-dev.yaml: },
      {conf/dataset/sample-rte-test.yaml: }, {conf/dataset/sample-spanish-bal.yaml: },
      {conf/dataset/sample-spanish-test-three-way.yaml: }, {conf/dataset/sample-spanish-test.yaml: },
      {conf/dataset/sample-spanish-train-three-way.yaml: }, {conf/dataset/sample-spanish-train.yaml: },
      {conf/translator/dictionary.yaml: }]
    outs: [{data/sample/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap
    deps: [data/sample/corpus/prepared, data/sample/datasets, data/sample/raw/clte-test.xml,
      data/sample/raw/clte-train.xml, data/sample/raw/rte-a.xml, data/sample/raw/rte-b.xml, data/sample/raw/rte-dev.xml,
      data/sample/raw/rte-test.xml, data/sample/raw/spanish-test.csv, data/sample/raw/spanish-train.csv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [reports/sample/corpus-overlap.json]
  features-castillo:
    desc: Compute the features castillo.
    cmd: xentail stage features castillo
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo.yaml: }]
    outs: [{data/sample/features/castillo: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/datasets, data/sample/tables/frequencies,
      data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/sample/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/datasets, data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/sample/features/dr: {persist: true}}, {data/sample/features/pt: {persist: true}},
      {data/sample/features/spt: {persist: true}}]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/datasets, data/sample/tables/size-4,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-4.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/sample/features/fbk-size-4: {persist: true}}]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/sample/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/hypothesis.yaml: }, {conf/features/length.yaml: }]
    outs: [{data/sample/features/hypothesis: {persist: true}}, {data/sample/features/length: {persist: true}}]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1
    deps: [conf/baseline, conf/experiment/fbk-1.yaml, data/sample/datasets, data/sample/features/dr,
      data/sample/features/length, data/sample/features/pt, data/sample/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-2.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/fbk-run-4.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }]
    outs: [data/sample/results/fbk-1]
    metrics: [reports/sample/metrics/fbk-1.json]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2
    deps: [conf/baseline, conf/experiment/fbk-2.yaml, data/sample/datasets, data/sample/features/dr,
      data/sample/features/length, data/sample/features/pt, data/sample/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: },
      {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: },
      {conf/protocol/test.yaml: }]
    outs: [data/sample/results/fbk-2]
    metrics: [reports/sample/metrics/fbk-2.json]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1
    deps: [conf/baseline, conf/experiment/castillo-1.yaml, data/sample/datasets, data/sample/features/castillo,
      data/sample/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: },
      {conf/classifier/tree.yaml: }, {conf/protocol/test.yaml: }]
    outs: [data/sample/results/castillo-1]
    metrics: [reports/sample/metrics/castillo-1.json]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2
    deps: [conf/baseline, conf/experiment/castillo-2.yaml, data/sample/datasets, data/sample/features/castillo,
      data/sample/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: },
      {conf/classifier/tree.yaml: }, {conf/protocol/folds.yaml: }]
    outs: [data/sample/results/castillo-2]
    metrics: [reports/sample/metrics/castillo-2.json]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4
    deps: [conf/baseline, conf/experiment/castillo-4.yaml, data/sample/datasets, data/sample/features/castillo,
      data/sample/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: },
      {conf/classifier/tree.yaml: }, {conf/protocol/folds.yaml: }]
    outs: [data/sample/results/castillo-4]
    metrics: [reports/sample/metrics/castillo-4.json]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5
    deps: [conf/baseline, conf/experiment/castillo-5.yaml, data/sample/datasets, data/sample/features/castillo,
      data/sample/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: },
      {conf/classifier/tree.yaml: }, {conf/protocol/split.yaml: }]
    outs: [data/sample/results/castillo-5]
    metrics: [reports/sample/metrics/castillo-5.json]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size
    deps: [conf/baseline, conf/experiment/corpus-size.yaml, data/sample/datasets, data/sample/features/dr,
      data/sample/features/fbk-size-4, data/sample/features/length, data/sample/features/pt, data/sample/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, variants, {conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: },
      {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: },
      {conf/protocol/test.yaml: }]
    outs: [data/sample/results/corpus-size]
    metrics: [reports/sample/metrics/corpus-size.json]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems
    deps: [conf/baseline, conf/experiment/systems.yaml, data/sample/datasets, data/sample/features/castillo,
      data/sample/features/coverage, data/sample/features/dr, data/sample/features/hypothesis,
      data/sample/features/length, data/sample/features/pt, data/sample/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [neural, {conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }]
    outs: [data/sample/results/systems]
    metrics: [reports/sample/metrics/systems.json]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte
    deps: [data/sample/datasets, data/sample/features/dr, data/sample/features/pt, data/sample/features/spt,
      data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/features/dr.yaml: },
      {conf/features/fbk.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }, {conf/model/fbk-clte.yaml: }]
    outs: [models/sample/fbk-clte]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte
    deps: [data/sample/datasets, data/sample/features/coverage, data/sample/tables/frequencies, data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-clte.yaml: }]
    outs: [models/sample/coverage-clte]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte
    deps: [data/sample/datasets, data/sample/features/coverage, data/sample/tables/frequencies, data/sample/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-rte.yaml: }]
    outs: [models/sample/coverage-rte]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report
    deps: [data/sample/corpus/prepared/counts.json, data/sample/results/castillo-1, data/sample/results/castillo-2,
      data/sample/results/castillo-4, data/sample/results/castillo-5, data/sample/results/corpus-size,
      data/sample/results/fbk-1, data/sample/results/fbk-2, data/sample/results/systems, data/sample/tables/main,
      data/sample/tables/size-4, models/sample/coverage-clte, models/sample/coverage-rte, models/sample/fbk-clte,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [experiments, models, variants]
    outs: [reports/sample/index.html, reports/sample/results.csv, reports/sample/comparisons.csv,
      reports/sample/learning-curve.svg, reports/sample/published.svg, reports/sample/revisions.md,
      reports/sample/fbk-1.md, reports/sample/fbk-1.tex, reports/sample/fbk-2.md, reports/sample/fbk-2.tex,
      reports/sample/castillo-1.md, reports/sample/castillo-1.tex, reports/sample/castillo-2.md,
      reports/sample/castillo-2.tex, reports/sample/castillo-4.md, reports/sample/castillo-4.tex,
      reports/sample/castillo-5.md, reports/sample/castillo-5.tex, reports/sample/corpus-size.md,
      reports/sample/corpus-size.tex, reports/sample/systems.md, reports/sample/systems.tex,
      reports/sample/phrase-tables.md, reports/sample/phrase-tables.tex, reports/sample/predictions,
      reports/sample/phrase-tables.json]
    plots: [{reports/sample/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table}},
      {reports/sample/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system}},
      {reports/sample/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus}}]
