# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan --profile wmt
    wdir: ../..
    always_changed: true
    params:
    - pipelines/wmt/params.yaml:
    outs:
    - data/wmt/plan: {cache: false, persist: true}
  fetch-clte2012-subset:
    desc: Download the clte2012-subset files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch clte2012-subset --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/clte2012-subset/test.classes.txt: {persist: true}
    - data/wmt/raw/clte2012-subset/test.pairs.tsv: {persist: true}
    - data/wmt/raw/clte2012-subset/train.classes.txt: {persist: true}
    - data/wmt/raw/clte2012-subset/train.pairs.tsv: {persist: true}
    deps: [data/wmt/plan/fetch-clte2012-subset.json]
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/rte/rte3_dev.xml: {persist: true}
    - data/wmt/raw/rte/rte3_test.xml: {persist: true}
    - data/wmt/raw/rte/rte4_test.xml: {persist: true}
    - data/wmt/raw/rte/rte5_dev.xml: {persist: true}
    - data/wmt/raw/rte/rte5_test.xml: {persist: true}
    deps: [data/wmt/plan/fetch-rte.json]
  fetch-inferes:
    desc: Download the inferes files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch inferes --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/inferes/test.csv: {persist: true}
    - data/wmt/raw/inferes/train.csv: {persist: true}
    deps: [data/wmt/plan/fetch-inferes.json]
  fetch-xnli:
    desc: Download the xnli files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch xnli --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/xnli/test_met.tsv: {persist: true}
    - data/wmt/raw/xnli/test_no_met.tsv: {persist: true}
    - data/wmt/raw/xnli/test_nonrelevant.tsv: {persist: true}
    deps: [data/wmt/plan/fetch-xnli.json]
  fetch-x-parade:
    desc: Download the x-parade files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/x-parade/en-es.dev.json: {persist: true}
    - data/wmt/raw/x-parade/es-en.dev.json: {persist: true}
    deps: [data/wmt/plan/fetch-x-parade.json]
  fetch-newstest:
    desc: Download the newstest files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch newstest --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/parallel/newstest.en: {persist: true}
    - data/wmt/raw/parallel/newstest.es: {persist: true}
    deps: [data/wmt/plan/fetch-newstest.json]
  fetch-ntrex:
    desc: Download the ntrex files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/parallel/ntrex.en: {persist: true}
    - data/wmt/raw/parallel/ntrex.es: {persist: true}
    deps: [data/wmt/plan/fetch-ntrex.json]
  fetch-tatoeba:
    desc: Download the tatoeba files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch tatoeba --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/parallel/tatoeba.en: {persist: true}
    - data/wmt/raw/parallel/tatoeba.es: {persist: true}
    deps: [data/wmt/plan/fetch-tatoeba.json]
  fetch-spanish-wordnet:
    desc: Download the spanish-wordnet files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch spanish-wordnet --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/wordnet/wn-data-spa.tab: {persist: true}
    deps: [data/wmt/plan/fetch-spanish-wordnet.json]
  fetch-ntrex-languages:
    desc: Download the ntrex-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex-languages --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/parallel/ntrex.ar: {persist: true}
    - data/wmt/raw/parallel/ntrex.de: {persist: true}
    - data/wmt/raw/parallel/ntrex.fr: {persist: true}
    - data/wmt/raw/parallel/ntrex.hi: {persist: true}
    - data/wmt/raw/parallel/ntrex.it: {persist: true}
    - data/wmt/raw/parallel/ntrex.ja: {persist: true}
    - data/wmt/raw/parallel/ntrex.pt: {persist: true}
    - data/wmt/raw/parallel/ntrex.ru: {persist: true}
    - data/wmt/raw/parallel/ntrex.zh: {persist: true}
    deps: [data/wmt/plan/fetch-ntrex-languages.json]
  fetch-x-parade-languages:
    desc: Download the x-parade-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade-languages --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/x-parade/en-hi.dev.json: {persist: true}
    - data/wmt/raw/x-parade/en-zh.dev.json: {persist: true}
    - data/wmt/raw/x-parade/hi-en.dev.json: {persist: true}
    - data/wmt/raw/x-parade/zh-en.dev.json: {persist: true}
    deps: [data/wmt/plan/fetch-x-parade-languages.json]
  fetch-swissgov-rsd:
    desc: Download the swissgov-rsd files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch swissgov-rsd --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/swissgov-rsd/dev.de.jsonl: {persist: true}
    - data/wmt/raw/swissgov-rsd/dev.fr.jsonl: {persist: true}
    - data/wmt/raw/swissgov-rsd/dev.it.jsonl: {persist: true}
    deps: [data/wmt/plan/fetch-swissgov-rsd.json]
  fetch-europarl-full:
    desc: Download the europarl-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch europarl-full --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/wmt13/training-parallel-europarl-v7.tgz: {persist: true}
    deps: [data/wmt/plan/fetch-europarl-full.json]
  fetch-news-commentary-full:
    desc: Download the news-commentary-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch news-commentary-full --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/wmt13/training-parallel-nc-v8.tgz: {persist: true}
    deps: [data/wmt/plan/fetch-news-commentary-full.json]
  fetch-un-full:
    desc: Download the un-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch un-full --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/wmt13/training-parallel-un.tgz: {persist: true}
    deps: [data/wmt/plan/fetch-un-full.json]
  fetch-bio-mqm:
    desc: Download the bio-mqm files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch bio-mqm --profile wmt
    wdir: ../..
    outs:
    - data/wmt/raw/bio-mqm/de2en.json: {persist: true}
    - data/wmt/raw/bio-mqm/en2de.json: {persist: true}
    - data/wmt/raw/bio-mqm/en2es.json: {persist: true}
    - data/wmt/raw/bio-mqm/en2fr.json: {persist: true}
    - data/wmt/raw/bio-mqm/en2zh.json: {persist: true}
    - data/wmt/raw/bio-mqm/es2en.json: {persist: true}
    - data/wmt/raw/bio-mqm/fr2en.json: {persist: true}
    - data/wmt/raw/bio-mqm/zh2en.json: {persist: true}
    deps: [data/wmt/plan/fetch-bio-mqm.json]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile wmt
    wdir: ../..
    outs: [data/wmt/corpus/prepared]
    deps: [data/wmt/plan/prepare.json, data/wmt/raw/clte2012-subset/test.classes.txt,
        data/wmt/raw/clte2012-subset/test.pairs.tsv, data/wmt/raw/inferes/test.csv, data/wmt/raw/parallel/newstest.en,
        data/wmt/raw/parallel/newstest.es, data/wmt/raw/parallel/ntrex.en, data/wmt/raw/parallel/ntrex.es,
        data/wmt/raw/parallel/tatoeba.en, data/wmt/raw/parallel/tatoeba.es, data/wmt/raw/rte/rte5_test.xml,
        data/wmt/raw/wmt13/training-parallel-europarl-v7.tgz, data/wmt/raw/wmt13/training-parallel-nc-v8.tgz,
        data/wmt/raw/wmt13/training-parallel-un.tgz, data/wmt/raw/xnli/test_met.tsv, data/wmt/raw/xnli/test_no_met.tsv,
        data/wmt/raw/xnli/test_nonrelevant.tsv]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile wmt
    wdir: ../..
    outs: [data/wmt/corpus/annotated, data/wmt/tables/frequencies]
    deps: [data/wmt/plan/annotate.json, data/wmt/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile wmt
    wdir: ../..
    outs: [data/wmt/alignments/main]
    deps: [data/wmt/plan/align-main.json, data/wmt/corpus/annotated]
  align-posterior:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align posterior --profile wmt
    wdir: ../..
    outs: [data/wmt/alignments/posterior]
    deps: [data/wmt/plan/align-posterior.json, data/wmt/corpus/annotated]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4 --profile wmt
    wdir: ../..
    outs: [data/wmt/alignments/size-4]
    deps: [data/wmt/plan/align-size-4.json, data/wmt/corpus/annotated]
  align-size-16:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-16 --profile wmt
    wdir: ../..
    outs: [data/wmt/alignments/size-16]
    deps: [data/wmt/plan/align-size-16.json, data/wmt/corpus/annotated]
  align-size-64:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-64 --profile wmt
    wdir: ../..
    outs: [data/wmt/alignments/size-64]
    deps: [data/wmt/plan/align-size-64.json, data/wmt/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile wmt
    wdir: ../..
    outs: [data/wmt/tables/main]
    deps: [data/wmt/plan/extract-main.json, data/wmt/alignments/main, data/wmt/corpus/annotated]
  extract-posterior:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract posterior --profile wmt
    wdir: ../..
    outs: [data/wmt/tables/posterior]
    deps: [data/wmt/plan/extract-posterior.json, data/wmt/alignments/posterior, data/wmt/corpus/annotated]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4 --profile wmt
    wdir: ../..
    outs: [data/wmt/tables/size-4]
    deps: [data/wmt/plan/extract-size-4.json, data/wmt/alignments/size-4, data/wmt/corpus/annotated]
  extract-size-16:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-16 --profile wmt
    wdir: ../..
    outs: [data/wmt/tables/size-16]
    deps: [data/wmt/plan/extract-size-16.json, data/wmt/alignments/size-16, data/wmt/corpus/annotated]
  extract-size-64:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-64 --profile wmt
    wdir: ../..
    outs: [data/wmt/tables/size-64]
    deps: [data/wmt/plan/extract-size-64.json, data/wmt/alignments/size-64, data/wmt/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile wmt
    wdir: ../..
    outs:
    - data/wmt/datasets: {persist: true}
    deps: [data/wmt/plan/datasets.json, data/wmt/raw/clte2012-subset/test.classes.txt,
        data/wmt/raw/clte2012-subset/test.pairs.tsv, data/wmt/raw/clte2012-subset/train.classes.txt,
        data/wmt/raw/clte2012-subset/train.pairs.tsv, data/wmt/raw/inferes/test.csv, data/wmt/raw/inferes/train.csv,
        data/wmt/raw/rte/rte3_dev.xml, data/wmt/raw/rte/rte3_test.xml, data/wmt/raw/rte/rte4_test.xml,
        data/wmt/raw/rte/rte5_dev.xml, data/wmt/raw/rte/rte5_test.xml, data/wmt/raw/xnli/test_met.tsv,
        data/wmt/raw/xnli/test_no_met.tsv, data/wmt/raw/xnli/test_nonrelevant.tsv]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/corpus-overlap.json: {cache: false}
    deps: [data/wmt/plan/overlap.json, data/wmt/corpus/prepared, data/wmt/raw/clte2012-subset/test.classes.txt,
        data/wmt/raw/clte2012-subset/test.pairs.tsv, data/wmt/raw/clte2012-subset/train.classes.txt,
        data/wmt/raw/clte2012-subset/train.pairs.tsv, data/wmt/raw/inferes/test.csv, data/wmt/raw/inferes/train.csv,
        data/wmt/raw/rte/rte3_dev.xml, data/wmt/raw/rte/rte3_test.xml, data/wmt/raw/rte/rte4_test.xml,
        data/wmt/raw/rte/rte5_dev.xml, data/wmt/raw/rte/rte5_test.xml, data/wmt/raw/xnli/test_met.tsv,
        data/wmt/raw/xnli/test_no_met.tsv, data/wmt/raw/xnli/test_nonrelevant.tsv]
  features-castillo:
    desc: Compute the features castillo, castillo-by-h, castillo-min, castillo-omw.
    cmd: xentail stage features castillo --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/castillo: {persist: true}
    - data/wmt/features/castillo-by-h: {persist: true}
    - data/wmt/features/castillo-min: {persist: true}
    - data/wmt/features/castillo-omw: {persist: true}
    deps: [data/wmt/plan/features-castillo.json, data/wmt/datasets, data/wmt/raw/wordnet/wn-data-spa.tab]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/coverage: {persist: true}
    deps: [data/wmt/plan/features-coverage.json, data/wmt/datasets, data/wmt/tables/frequencies, data/wmt/tables/main]
  features-fbk:
    desc: Compute the features dr, fbk-footnote, fbk-uncut, pt, spt.
    cmd: xentail stage features fbk --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/dr: {persist: true}
    - data/wmt/features/fbk-footnote: {persist: true}
    - data/wmt/features/fbk-uncut: {persist: true}
    - data/wmt/features/pt: {persist: true}
    - data/wmt/features/spt: {persist: true}
    deps: [data/wmt/plan/features-fbk.json, data/wmt/datasets, data/wmt/tables/main]
  features-embedded:
    desc: Compute the features embedded.
    cmd: xentail stage features embedded --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/embedded: {persist: true}
    deps: [data/wmt/plan/features-embedded.json, data/wmt/datasets, data/wmt/tables/frequencies, data/wmt/tables/main]
  features-fbk-posterior:
    desc: Compute the features fbk-posterior.
    cmd: xentail stage features fbk-posterior --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/fbk-posterior: {persist: true}
    deps: [data/wmt/plan/features-fbk-posterior.json, data/wmt/datasets, data/wmt/tables/posterior]
  features-fbk-size-16:
    desc: Compute the features fbk-size-16.
    cmd: xentail stage features fbk-size-16 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/fbk-size-16: {persist: true}
    deps: [data/wmt/plan/features-fbk-size-16.json, data/wmt/datasets, data/wmt/tables/size-16]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/fbk-size-4: {persist: true}
    deps: [data/wmt/plan/features-fbk-size-4.json, data/wmt/datasets, data/wmt/tables/size-4]
  features-fbk-size-64:
    desc: Compute the features fbk-size-64.
    cmd: xentail stage features fbk-size-64 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/fbk-size-64: {persist: true}
    deps: [data/wmt/plan/features-fbk-size-64.json, data/wmt/datasets, data/wmt/tables/size-64]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/hypothesis: {persist: true}
    - data/wmt/features/length: {persist: true}
    deps: [data/wmt/plan/features-baselines.json, data/wmt/datasets]
  features-marker:
    desc: Compute the features marker, marker-strict.
    cmd: xentail stage features marker --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/marker: {persist: true}
    - data/wmt/features/marker-strict: {persist: true}
    deps: [data/wmt/plan/features-marker.json, data/wmt/datasets]
  features-nli:
    desc: Compute the features nli, second-nli.
    cmd: xentail stage features nli --profile wmt
    wdir: ../..
    outs:
    - data/wmt/features/nli: {persist: true}
    - data/wmt/features/second-nli: {persist: true}
    deps: [data/wmt/plan/features-nli.json, data/wmt/datasets]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/fbk-1
    - reports/wmt/metrics/fbk-1.json: {cache: false}
    deps: [data/wmt/plan/train-fbk-1.json, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/length,
        data/wmt/features/pt, data/wmt/features/spt]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/fbk-2
    - reports/wmt/metrics/fbk-2.json: {cache: false}
    deps: [data/wmt/plan/train-fbk-2.json, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/length,
        data/wmt/features/pt, data/wmt/features/spt]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-1
    - reports/wmt/metrics/castillo-1.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-1.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/castillo-min, data/wmt/features/hypothesis, data/wmt/features/length]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-2
    - reports/wmt/metrics/castillo-2.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-2.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/castillo-min, data/wmt/features/hypothesis, data/wmt/features/length]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-4
    - reports/wmt/metrics/castillo-4.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-4.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/hypothesis, data/wmt/features/length]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5 --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-5
    - reports/wmt/metrics/castillo-5.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-5.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/hypothesis, data/wmt/features/length]
  train-fbk-ablation:
    desc: Train and score every row of the table fbk-ablation, and its baselines.
    cmd: xentail stage train fbk-ablation --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/fbk-ablation
    - reports/wmt/metrics/fbk-ablation.json: {cache: false}
    deps: [data/wmt/plan/train-fbk-ablation.json, data/wmt/datasets, data/wmt/features/dr,
        data/wmt/features/fbk-footnote, data/wmt/features/fbk-posterior, data/wmt/features/fbk-uncut,
        data/wmt/features/length, data/wmt/features/pt, data/wmt/features/spt]
  train-castillo-features:
    desc: Train and score every row of the table castillo-features, and its baselines.
    cmd: xentail stage train castillo-features --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-features
    - reports/wmt/metrics/castillo-features.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-features.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/castillo-by-h, data/wmt/features/castillo-omw, data/wmt/features/hypothesis,
        data/wmt/features/length]
  train-castillo-english:
    desc: Train and score every row of the table castillo-english, and its baselines.
    cmd: xentail stage train castillo-english --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/castillo-english
    - reports/wmt/metrics/castillo-english.json: {cache: false}
    deps: [data/wmt/plan/train-castillo-english.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/hypothesis, data/wmt/features/length]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/corpus-size
    - reports/wmt/metrics/corpus-size.json: {cache: false}
    deps: [data/wmt/plan/train-corpus-size.json, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/fbk-size-16,
        data/wmt/features/fbk-size-4, data/wmt/features/fbk-size-64, data/wmt/features/length, data/wmt/features/pt,
        data/wmt/features/spt]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems --profile wmt
    wdir: ../..
    outs:
    - data/wmt/results/systems
    - reports/wmt/metrics/systems.json: {cache: false}
    deps: [data/wmt/plan/train-systems.json, data/wmt/datasets, data/wmt/features/castillo,
        data/wmt/features/castillo-min, data/wmt/features/coverage, data/wmt/features/dr, data/wmt/features/embedded,
        data/wmt/features/hypothesis, data/wmt/features/length, data/wmt/features/marker,
        data/wmt/features/marker-strict, data/wmt/features/nli, data/wmt/features/pt, data/wmt/features/second-nli,
        data/wmt/features/spt]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte --profile wmt
    wdir: ../..
    outs: [models/wmt/fbk-clte]
    deps: [data/wmt/plan/save-fbk-clte.json, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/pt,
        data/wmt/features/spt, data/wmt/tables/main]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte --profile wmt
    wdir: ../..
    outs: [models/wmt/coverage-clte]
    deps: [data/wmt/plan/save-coverage-clte.json, data/wmt/datasets, data/wmt/features/coverage,
        data/wmt/tables/frequencies, data/wmt/tables/main]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte --profile wmt
    wdir: ../..
    outs: [models/wmt/coverage-rte]
    deps: [data/wmt/plan/save-coverage-rte.json, data/wmt/datasets, data/wmt/features/coverage,
        data/wmt/tables/frequencies, data/wmt/tables/main]
  save-combined-clte:
    desc: Train combined-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-clte --profile wmt
    wdir: ../..
    outs: [models/wmt/combined-clte]
    deps: [data/wmt/plan/save-combined-clte.json, data/wmt/datasets, data/wmt/features/coverage,
        data/wmt/features/embedded, data/wmt/features/nli, data/wmt/features/second-nli, data/wmt/tables/frequencies,
        data/wmt/tables/main]
  save-combined-rte:
    desc: Train combined-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-rte --profile wmt
    wdir: ../..
    outs: [models/wmt/combined-rte]
    deps: [data/wmt/plan/save-combined-rte.json, data/wmt/datasets, data/wmt/features/coverage,
        data/wmt/features/embedded, data/wmt/features/nli, data/wmt/features/second-nli, data/wmt/tables/frequencies,
        data/wmt/tables/main]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/index.html: {cache: false}
    - reports/wmt/results.csv: {cache: false}
    - reports/wmt/comparisons.csv: {cache: false}
    - reports/wmt/learning-curve.svg: {cache: false}
    - reports/wmt/published.svg: {cache: false}
    - reports/wmt/revisions.md: {cache: false}
    - reports/wmt/fbk-1.md: {cache: false}
    - reports/wmt/fbk-1.tex: {cache: false}
    - reports/wmt/fbk-2.md: {cache: false}
    - reports/wmt/fbk-2.tex: {cache: false}
    - reports/wmt/castillo-1.md: {cache: false}
    - reports/wmt/castillo-1.tex: {cache: false}
    - reports/wmt/castillo-2.md: {cache: false}
    - reports/wmt/castillo-2.tex: {cache: false}
    - reports/wmt/castillo-4.md: {cache: false}
    - reports/wmt/castillo-4.tex: {cache: false}
    - reports/wmt/castillo-5.md: {cache: false}
    - reports/wmt/castillo-5.tex: {cache: false}
    - reports/wmt/fbk-ablation.md: {cache: false}
    - reports/wmt/fbk-ablation.tex: {cache: false}
    - reports/wmt/castillo-features.md: {cache: false}
    - reports/wmt/castillo-features.tex: {cache: false}
    - reports/wmt/castillo-english.md: {cache: false}
    - reports/wmt/castillo-english.tex: {cache: false}
    - reports/wmt/corpus-size.md: {cache: false}
    - reports/wmt/corpus-size.tex: {cache: false}
    - reports/wmt/systems.md: {cache: false}
    - reports/wmt/systems.tex: {cache: false}
    - reports/wmt/phrase-tables.md: {cache: false}
    - reports/wmt/phrase-tables.tex: {cache: false}
    - reports/wmt/predictions: {cache: false}
    - reports/wmt/phrase-tables.json: {cache: false}
    plots:
    - reports/wmt/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
        cache: false
    - reports/wmt/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
        cache: false
    - reports/wmt/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
        cache: false
    deps: [data/wmt/plan/report.json, data/wmt/corpus/prepared, data/wmt/results/castillo-1, data/wmt/results/castillo-2,
      data/wmt/results/castillo-4, data/wmt/results/castillo-5, data/wmt/results/castillo-english,
        data/wmt/results/castillo-features, data/wmt/results/corpus-size, data/wmt/results/fbk-1, data/wmt/results/fbk-2,
      data/wmt/results/fbk-ablation, data/wmt/results/systems, data/wmt/tables/main, data/wmt/tables/posterior,
        data/wmt/tables/size-16, data/wmt/tables/size-4, data/wmt/tables/size-64, models/wmt/combined-clte,
        models/wmt/combined-rte, models/wmt/coverage-clte, models/wmt/coverage-rte, models/wmt/fbk-clte]
  sync-weights:
    desc: Fit the weights of `xentail sync`, and cross-validate its word scores.
    cmd: xentail stage sync weights --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/sync-weights/neural.json: {cache: false}
    - reports/wmt/sync-weights/nli.json: {cache: false}
    - reports/wmt/sync-weights/coverage.json: {cache: false}
    - data/wmt/sync/neural.json
    - data/wmt/sync/nli.json
    - data/wmt/sync/coverage.json
    deps: [data/wmt/plan/sync-weights.json, data/wmt/raw/bio-mqm/de2en.json, data/wmt/raw/bio-mqm/en2de.json,
        data/wmt/raw/bio-mqm/en2es.json, data/wmt/raw/bio-mqm/en2fr.json, data/wmt/raw/bio-mqm/en2zh.json,
        data/wmt/raw/bio-mqm/es2en.json, data/wmt/raw/bio-mqm/fr2en.json, data/wmt/raw/bio-mqm/zh2en.json,
        data/wmt/raw/parallel/ntrex.ar, data/wmt/raw/parallel/ntrex.de, data/wmt/raw/parallel/ntrex.en,
        data/wmt/raw/parallel/ntrex.es, data/wmt/raw/parallel/ntrex.fr, data/wmt/raw/parallel/ntrex.hi,
        data/wmt/raw/parallel/ntrex.it, data/wmt/raw/parallel/ntrex.ja, data/wmt/raw/parallel/ntrex.pt,
        data/wmt/raw/parallel/ntrex.ru, data/wmt/raw/parallel/ntrex.zh, data/wmt/raw/swissgov-rsd/dev.de.jsonl,
        data/wmt/raw/swissgov-rsd/dev.fr.jsonl, data/wmt/raw/swissgov-rsd/dev.it.jsonl,
        data/wmt/raw/x-parade/en-es.dev.json, data/wmt/raw/x-parade/en-hi.dev.json, data/wmt/raw/x-parade/en-zh.dev.json,
      data/wmt/raw/x-parade/es-en.dev.json, data/wmt/raw/x-parade/hi-en.dev.json, data/wmt/raw/x-parade/zh-en.dev.json,
        models/wmt/coverage-clte]
  sync-x-parade:
    desc: Tabulate how well `xentail sync` marks new words in X-PARADE's paragraphs.
    cmd: xentail stage sync x-parade --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/sync-x-parade.md: {cache: false}
    - reports/wmt/sync-x-parade.csv: {cache: false}
    deps: [data/wmt/plan/sync-x-parade.json, data/wmt/sync/coverage.json, data/wmt/sync/neural.json,
        data/wmt/sync/nli.json]
  sync-swissgov:
    desc: Tabulate how well `xentail sync` scores the words of SwissGov-RSD's pages.
    cmd: xentail stage sync swissgov --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/sync-swissgov.md: {cache: false}
    - reports/wmt/sync-swissgov.csv: {cache: false}
    deps: [data/wmt/plan/sync-swissgov.json, data/wmt/sync/coverage.json, data/wmt/sync/neural.json,
        data/wmt/sync/nli.json]
  sync-damage:
    desc: Measure `xentail sync` on NTREX documents with seeded damage.
    cmd: xentail stage sync damage --profile wmt
    wdir: ../..
    outs:
    - reports/wmt/sync-damage.md: {cache: false}
    - reports/wmt/sync-damage.csv: {cache: false}
    deps: [data/wmt/plan/sync-damage.json, data/wmt/raw/bio-mqm/de2en.json, data/wmt/raw/bio-mqm/en2de.json,
        data/wmt/raw/bio-mqm/en2es.json, data/wmt/raw/bio-mqm/en2fr.json, data/wmt/raw/bio-mqm/en2zh.json,
        data/wmt/raw/bio-mqm/es2en.json, data/wmt/raw/bio-mqm/fr2en.json, data/wmt/raw/bio-mqm/zh2en.json,
        data/wmt/raw/parallel/ntrex.ar, data/wmt/raw/parallel/ntrex.de, data/wmt/raw/parallel/ntrex.en,
        data/wmt/raw/parallel/ntrex.es, data/wmt/raw/parallel/ntrex.fr, data/wmt/raw/parallel/ntrex.hi,
        data/wmt/raw/parallel/ntrex.it, data/wmt/raw/parallel/ntrex.ja, data/wmt/raw/parallel/ntrex.pt,
        data/wmt/raw/parallel/ntrex.ru, data/wmt/raw/parallel/ntrex.zh, models/wmt/coverage-clte,
        reports/wmt/sync-weights/coverage.json, reports/wmt/sync-weights/neural.json, reports/wmt/sync-weights/nli.json]
metrics: [../../reports/wmt/metrics]
