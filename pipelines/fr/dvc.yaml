# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile fr
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte]}]
    outs: [{data/fr/raw/rte/rte3_dev.xml: {persist: true}}, {data/fr/raw/rte/rte3_test.xml: {persist: true}},
      {data/fr/raw/rte/rte4_test.xml: {persist: true}}, {data/fr/raw/rte/rte5_dev.xml: {persist: true}},
      {data/fr/raw/rte/rte5_test.xml: {persist: true}}]
  fetch-rte-fr:
    desc: Download the rte-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte-fr --profile fr
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte-fr]}]
    outs: [{data/fr/raw/rte/rte3_dev.fr.xml: {persist: true}}, {data/fr/raw/rte/rte3_test.fr.xml: {persist: true}}]
  fetch-mixed-fr:
    desc: Download the mixed-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-fr --profile fr
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-fr]}]
    outs: [{data/fr/raw/parallel/mixed-fr.en: {persist: true}}, {data/fr/raw/parallel/mixed-fr.fr: {persist: true}}]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile fr
    wdir: ../..
    deps: [conf/dataset/rte3-test-en.yaml, conf/dataset/rte3-test-fr.yaml, conf/language/en.yaml, conf/language/fr.yaml,
      data/fr/raw/parallel/mixed-fr.en, data/fr/raw/parallel/mixed-fr.fr, data/fr/raw/rte/rte3_test.fr.xml,
      data/fr/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [{conf/corpus/mixed-fr.yaml: }, {pipelines/fr/params.yaml: [corpus, paths]}]
    outs: [data/fr/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/fr/corpus/annotated, data/fr/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile fr
    wdir: ../..
    deps: [data/fr/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/fr/params.yaml: [corpus.languages, align, variants.main]}]
    outs: [data/fr/alignments/main]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile fr
    wdir: ../..
    deps: [data/fr/alignments/main, data/fr/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/fr/params.yaml: [corpus.languages, extract, variants.main]}]
    outs: [data/fr/tables/main]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/raw/rte/rte3_dev.fr.xml, data/fr/raw/rte/rte3_dev.xml,
      data/fr/raw/rte/rte3_test.fr.xml, data/fr/raw/rte/rte3_test.xml, data/fr/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/dataset/rte3-fr-en.yaml: }, {conf/dataset/rte3-fr.yaml: }, {conf/dataset/rte3-test-fr-en.yaml: },
      {conf/dataset/rte3-test-fr.yaml: }, {conf/translator/dictionary.yaml: },
      {pipelines/fr/params.yaml: [corpus.languages, translator, paths, stand_ins]}]
    outs: [{data/fr/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile fr
    wdir: ../..
    deps: [data/fr/corpus/prepared, data/fr/datasets, data/fr/raw/rte/rte3_dev.fr.xml, data/fr/raw/rte/rte3_dev.xml,
      data/fr/raw/rte/rte3_test.fr.xml, data/fr/raw/rte/rte3_test.xml,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [{reports/fr/corpus-overlap.json: {cache: false}}]
  features-castillo:
    desc: Compute the features castillo.
    cmd: xentail stage features castillo --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo.yaml: }]
    outs: [{data/fr/features/castillo: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/datasets, data/fr/tables/frequencies,
      data/fr/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/fr/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, pt, spt.
    cmd: xentail stage features fbk --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/datasets, data/fr/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/fr/features/dr: {persist: true}}, {data/fr/features/pt: {persist: true}},
      {data/fr/features/spt: {persist: true}}]
  features-baselines:
    desc: Compute the features length.
    cmd: xentail stage features baselines --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/length.yaml: }]
    outs: [{data/fr/features/length: {persist: true}}]
  features-marker:
    desc: Compute the features marker.
    cmd: xentail stage features marker --profile fr
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/fr.yaml, data/fr/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/marker, src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{conf/features/marker.yaml: }]
    outs: [{data/fr/features/marker: {persist: true}}]
  train-rte3:
    desc: Train and score every row of the table rte3, and its baselines.
    cmd: xentail stage train rte3 --profile fr
    wdir: ../..
    deps: [conf/baseline, conf/experiment/rte3.yaml, data/fr/datasets, data/fr/features/castillo,
      data/fr/features/coverage, data/fr/features/dr, data/fr/features/length, data/fr/features/marker,
      data/fr/features/pt, data/fr/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/classifier/threshold.yaml: }, {conf/features/fbk.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/fr/params.yaml: [neural]}]
    outs: [data/fr/results/rte3]
    metrics: [{reports/fr/metrics/rte3.json: {cache: false}}]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile fr
    wdir: ../..
    deps: [data/fr/corpus/prepared/counts.json, data/fr/results/rte3, data/fr/tables/main,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{pipelines/fr/params.yaml: [experiments, models, variants]}]
    outs: [{reports/fr/index.html: {cache: false}}, {reports/fr/results.csv: {cache: false}},
      {reports/fr/comparisons.csv: {cache: false}}, {reports/fr/learning-curve.svg: {cache: false}},
      {reports/fr/published.svg: {cache: false}}, {reports/fr/revisions.md: {cache: false}},
      {reports/fr/rte3.md: {cache: false}}, {reports/fr/rte3.tex: {cache: false}},
      {reports/fr/phrase-tables.md: {cache: false}}, {reports/fr/phrase-tables.tex: {cache: false}},
      {reports/fr/predictions: {cache: false}}, {reports/fr/phrase-tables.json: {cache: false}}]
    plots: [{reports/fr/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table, cache: false}},
      {reports/fr/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system, cache: false}},
      {reports/fr/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus, cache: false}}]
