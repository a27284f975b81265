# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile de
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte]}]
    outs: [{data/de/raw/rte/rte3_dev.xml: {persist: true}}, {data/de/raw/rte/rte3_test.xml: {persist: true}},
      {data/de/raw/rte/rte4_test.xml: {persist: true}}, {data/de/raw/rte/rte5_dev.xml: {persist: true}},
      {data/de/raw/rte/rte5_test.xml: {persist: true}}]
  fetch-rte-de:
    desc: Download the rte-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-de --profile de
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte-de]}]
    outs: [{data/de/raw/rte/rte3_dev.de.xml: {persist: true}}, {data/de/raw/rte/rte3_test.de.xml: {persist: true}}]
  fetch-mixed-de:
    desc: Download the mixed-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-de --profile de
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-de]}]
    outs: [{data/de/raw/parallel/mixed-de.de: {persist: true}}, {data/de/raw/parallel/mixed-de.en: {persist: true}}]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile de
    wdir: ../..
    deps: [conf/dataset/rte3-test-de.yaml, conf/dataset/rte3-test-en.yaml, conf/language/de.yaml, conf/language/en.yaml,
      data/de/raw/parallel/mixed-de.de, data/de/raw/parallel/mixed-de.en, data/de/raw/rte/rte3_test.de.xml,
      data/de/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [{conf/corpus/mixed-de.yaml: }, {pipelines/de/params.yaml: [corpus, paths]}]
    outs: [data/de/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/de/corpus/annotated, data/de/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile de
    wdir: ../..
    deps: [data/de/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/de/params.yaml: [corpus.languages, align, variants.main]}]
    outs: [data/de/alignments/main]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile de
    wdir: ../..
    deps: [data/de/alignments/main, data/de/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/de/params.yaml: [corpus.languages, extract, variants.main]}]
    outs: [data/de/tables/main]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/raw/rte/rte3_dev.de.xml, data/de/raw/rte/rte3_dev.xml,
      data/de/raw/rte/rte3_test.de.xml, data/de/raw/rte/rte3_test.xml, data/de/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/dataset/rte3-de-en.yaml: }, {conf/dataset/rte3-de.yaml: }, {conf/dataset/rte3-test-de-en.yaml: },
      {conf/dataset/rte3-test-de.yaml: }, {conf/translator/dictionary.yaml: },
      {pipelines/de/params.yaml: [corpus.languages, translator, paths, stand_ins]}]
    outs: [{data/de/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile de
    wdir: ../..
    deps: [data/de/corpus/prepared, data/de/datasets, data/de/raw/rte/rte3_dev.de.xml, data/de/raw/rte/rte3_dev.xml,
      data/de/raw/rte/rte3_test.de.xml, data/de/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [{reports/de/corpus-overlap.json: {cache: false}}]
  features-castillo:
    desc: Compute the features castillo.
    cmd: xentail stage features castillo --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo.yaml: }]
    outs: [{data/de/features/castillo: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/datasets, data/de/tables/frequencies,
      data/de/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/de/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/datasets, data/de/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/de/features/dr: {persist: true}}, {data/de/features/pt: {persist: true}},
      {data/de/features/spt: {persist: true}}]
  features-baselines:
    desc: Compute the features length.
    cmd: xentail stage features baselines --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/length.yaml: }]
    outs: [{data/de/features/length: {persist: true}}]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile de
    wdir: ../..
    deps: [conf/language/de.yaml, conf/language/en.yaml, data/de/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/marker, src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{conf/features/marker.yaml: }]
    outs: [{data/de/features/marker: {persist: true}}]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile de
    wdir: ../..
    deps: [conf/baseline, conf/experiment/rte3.yaml, data/de/datasets, data/de/features/castillo,
      data/de/features/coverage, data/de/features/dr, data/de/features/length, data/de/features/marker,
      data/de/features/pt, data/de/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/classifier/threshold.yaml: }, {conf/features/fbk.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/de/params.yaml: [neural]}]
    outs: [data/de/results/rte3]
    metrics: [{reports/de/metrics/rte3.json: {cache: false}}]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile de
    wdir: ../..
    deps: [data/de/corpus/prepared/counts.json, data/de/results/rte3, data/de/tables/main,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{pipelines/de/params.yaml: [experiments, models, variants]}]
    outs: [{reports/de/index.html: {cache: false}}, {reports/de/results.csv: {cache: false}},
      {reports/de/comparisons.csv: {cache: false}}, {reports/de/learning-curve.svg: {cache: false}},
      {reports/de/published.svg: {cache: false}}, {reports/de/revisions.md: {cache: false}},
      {reports/de/rte3.md: {cache: false}}, {reports/de/rte3.tex: {cache: false}},
      {reports/de/phrase-tables.md: {cache: false}}, {reports/de/phrase-tables.tex: {cache: false}},
      {reports/de/predictions: {cache: false}}, {reports/de/phrase-tables.json: {cache: false}}]
    plots: [{reports/de/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table, cache: false}},
      {reports/de/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system, cache: false}},
      {reports/de/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus, cache: false}}]
