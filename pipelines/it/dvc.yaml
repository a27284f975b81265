# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile it
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte]}]
    outs: [{data/it/raw/rte/rte3_dev.xml: {persist: true}}, {data/it/raw/rte/rte3_test.xml: {persist: true}},
      {data/it/raw/rte/rte4_test.xml: {persist: true}}, {data/it/raw/rte/rte5_dev.xml: {persist: true}},
      {data/it/raw/rte/rte5_test.xml: {persist: true}}]
  fetch-rte-it:
    desc: Download the rte-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-it --profile it
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte-it]}]
    outs: [{data/it/raw/rte/rte3_dev.it.xml: {persist: true}}, {data/it/raw/rte/rte3_test.it.xml: {persist: true}}]
  fetch-mixed-it:
    desc: Download the mixed-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-it --profile it
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-it]}]
    outs: [{data/it/raw/parallel/mixed-it.en: {persist: true}}, {data/it/raw/parallel/mixed-it.it: {persist: true}}]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile it
    wdir: ../..
    deps: [conf/dataset/rte3-test-en.yaml, conf/dataset/rte3-test-it.yaml, conf/language/en.yaml, conf/language/it.yaml,
      data/it/raw/parallel/mixed-it.en, data/it/raw/parallel/mixed-it.it, data/it/raw/rte/rte3_test.it.xml,
      data/it/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [{conf/corpus/mixed-it.yaml: }, {pipelines/it/params.yaml: [corpus, paths]}]
    outs: [data/it/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/it/corpus/annotated, data/it/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile it
    wdir: ../..
    deps: [data/it/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/it/params.yaml: [corpus.languages, align, variants.main]}]
    outs: [data/it/alignments/main]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile it
    wdir: ../..
    deps: [data/it/alignments/main, data/it/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/it/params.yaml: [corpus.languages, extract, variants.main]}]
    outs: [data/it/tables/main]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/raw/rte/rte3_dev.it.xml, data/it/raw/rte/rte3_dev.xml,
      data/it/raw/rte/rte3_test.it.xml, data/it/raw/rte/rte3_test.xml, data/it/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/dataset/rte3-it-en.yaml: }, {conf/dataset/rte3-it.yaml: }, {conf/dataset/rte3-test-it-en.yaml: },
      {conf/dataset/rte3-test-it.yaml: }, {conf/translator/dictionary.yaml: },
      {pipelines/it/params.yaml: [corpus.languages, translator, paths, stand_ins]}]
    outs: [{data/it/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile it
    wdir: ../..
    deps: [data/it/corpus/prepared, data/it/datasets, data/it/raw/rte/rte3_dev.it.xml, data/it/raw/rte/rte3_dev.xml,
      data/it/raw/rte/rte3_test.it.xml, data/it/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [{reports/it/corpus-overlap.json: {cache: false}}]
  features-castillo:
    desc: Compute the features castillo.
    cmd: xentail stage features castillo --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo.yaml: }]
    outs: [{data/it/features/castillo: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/datasets, data/it/tables/frequencies,
      data/it/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/it/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/datasets, data/it/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/it/features/dr: {persist: true}}, {data/it/features/pt: {persist: true}},
      {data/it/features/spt: {persist: true}}]
  features-baselines:
    desc: Compute the features length.
    cmd: xentail stage features baselines --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/length.yaml: }]
    outs: [{data/it/features/length: {persist: true}}]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile it
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/it.yaml, data/it/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/marker, src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{conf/features/marker.yaml: }]
    outs: [{data/it/features/marker: {persist: true}}]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile it
    wdir: ../..
    deps: [conf/baseline, conf/experiment/rte3.yaml, data/it/datasets, data/it/features/castillo,
      data/it/features/coverage, data/it/features/dr, data/it/features/length, data/it/features/marker,
      data/it/features/pt, data/it/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/classifier/threshold.yaml: }, {conf/features/fbk.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/it/params.yaml: [neural]}]
    outs: [data/it/results/rte3]
    metrics: [{reports/it/metrics/rte3.json: {cache: false}}]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile it
    wdir: ../..
    deps: [data/it/corpus/prepared/counts.json, data/it/results/rte3, data/it/tables/main,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{pipelines/it/params.yaml: [experiments, models, variants]}]
    outs: [{reports/it/index.html: {cache: false}}, {reports/it/results.csv: {cache: false}},
      {reports/it/comparisons.csv: {cache: false}}, {reports/it/learning-curve.svg: {cache: false}},
      {reports/it/published.svg: {cache: false}}, {reports/it/revisions.md: {cache: false}},
      {reports/it/rte3.md: {cache: false}}, {reports/it/rte3.tex: {cache: false}},
      {reports/it/phrase-tables.md: {cache: false}}, {reports/it/phrase-tables.tex: {cache: false}},
      {reports/it/predictions: {cache: false}}, {reports/it/phrase-tables.json: {cache: false}}]
    plots: [{reports/it/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table, cache: false}},
      {reports/it/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system, cache: false}},
      {reports/it/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus, cache: false}}]
