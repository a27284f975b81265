# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  plan:
    desc: Record each stage's code, libraries and settings, so that DVC sees them change.
    cmd: xentail stage plan --profile paper
    wdir: ../..
    always_changed: true
    params:
    - pipelines/paper/params.yaml:
    outs:
    - data/paper/plan: {cache: false, persist: true}
  fetch-clte2012-subset:
    desc: Download the clte2012-subset files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch clte2012-subset --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/clte2012-subset/test.classes.txt: {persist: true}
    - data/paper/raw/clte2012-subset/test.pairs.tsv: {persist: true}
    - data/paper/raw/clte2012-subset/train.classes.txt: {persist: true}
    - data/paper/raw/clte2012-subset/train.pairs.tsv: {persist: true}
    deps: [data/paper/plan/fetch-clte2012-subset.json]
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/rte/rte3_dev.xml: {persist: true}
    - data/paper/raw/rte/rte3_test.xml: {persist: true}
    - data/paper/raw/rte/rte4_test.xml: {persist: true}
    - data/paper/raw/rte/rte5_dev.xml: {persist: true}
    - data/paper/raw/rte/rte5_test.xml: {persist: true}
    deps: [data/paper/plan/fetch-rte.json]
  fetch-inferes:
    desc: Download the inferes files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch inferes --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/inferes/test.csv: {persist: true}
    - data/paper/raw/inferes/train.csv: {persist: true}
    deps: [data/paper/plan/fetch-inferes.json]
  fetch-xnli:
    desc: Download the xnli files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch xnli --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/xnli/test_met.tsv: {persist: true}
    - data/paper/raw/xnli/test_no_met.tsv: {persist: true}
    - data/paper/raw/xnli/test_nonrelevant.tsv: {persist: true}
    deps: [data/paper/plan/fetch-xnli.json]
  fetch-x-parade:
    desc: Download the x-parade files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/x-parade/en-es.dev.json: {persist: true}
    - data/paper/raw/x-parade/es-en.dev.json: {persist: true}
    deps: [data/paper/plan/fetch-x-parade.json]
  fetch-news-commentary:
    desc: Download the news-commentary files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch news-commentary --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/news-commentary.en: {persist: true}
    - data/paper/raw/parallel/news-commentary.es: {persist: true}
    deps: [data/paper/plan/fetch-news-commentary.json]
  fetch-europarl:
    desc: Download the europarl files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch europarl --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/europarl.en: {persist: true}
    - data/paper/raw/parallel/europarl.es: {persist: true}
    deps: [data/paper/plan/fetch-europarl.json]
  fetch-un:
    desc: Download the un files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch un --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/un.en: {persist: true}
    - data/paper/raw/parallel/un.es: {persist: true}
    deps: [data/paper/plan/fetch-un.json]
  fetch-newstest:
    desc: Download the newstest files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch newstest --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/newstest.en: {persist: true}
    - data/paper/raw/parallel/newstest.es: {persist: true}
    deps: [data/paper/plan/fetch-newstest.json]
  fetch-ntrex:
    desc: Download the ntrex files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/ntrex.en: {persist: true}
    - data/paper/raw/parallel/ntrex.es: {persist: true}
    deps: [data/paper/plan/fetch-ntrex.json]
  fetch-tatoeba:
    desc: Download the tatoeba files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch tatoeba --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/tatoeba.en: {persist: true}
    - data/paper/raw/parallel/tatoeba.es: {persist: true}
    deps: [data/paper/plan/fetch-tatoeba.json]
  fetch-spanish-wordnet:
    desc: Download the spanish-wordnet files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch spanish-wordnet --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/wordnet/wn-data-spa.tab: {persist: true}
    deps: [data/paper/plan/fetch-spanish-wordnet.json]
  fetch-mixed-de:
    desc: Download the mixed-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-de --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/mixed-de.de: {persist: true}
    - data/paper/raw/parallel/mixed-de.en: {persist: true}
    deps: [data/paper/plan/fetch-mixed-de.json]
  fetch-mixed-fr:
    desc: Download the mixed-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-fr --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/mixed-fr.en: {persist: true}
    - data/paper/raw/parallel/mixed-fr.fr: {persist: true}
    deps: [data/paper/plan/fetch-mixed-fr.json]
  fetch-mixed-it:
    desc: Download the mixed-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-it --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/mixed-it.en: {persist: true}
    - data/paper/raw/parallel/mixed-it.it: {persist: true}
    deps: [data/paper/plan/fetch-mixed-it.json]
  fetch-ntrex-languages:
    desc: Download the ntrex-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex-languages --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/parallel/ntrex.ar: {persist: true}
    - data/paper/raw/parallel/ntrex.de: {persist: true}
    - data/paper/raw/parallel/ntrex.fr: {persist: true}
    - data/paper/raw/parallel/ntrex.hi: {persist: true}
    - data/paper/raw/parallel/ntrex.it: {persist: true}
    - data/paper/raw/parallel/ntrex.ja: {persist: true}
    - data/paper/raw/parallel/ntrex.pt: {persist: true}
    - data/paper/raw/parallel/ntrex.ru: {persist: true}
    - data/paper/raw/parallel/ntrex.zh: {persist: true}
    deps: [data/paper/plan/fetch-ntrex-languages.json]
  fetch-x-parade-languages:
    desc: Download the x-parade-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade-languages --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/x-parade/en-hi.dev.json: {persist: true}
    - data/paper/raw/x-parade/en-zh.dev.json: {persist: true}
    - data/paper/raw/x-parade/hi-en.dev.json: {persist: true}
    - data/paper/raw/x-parade/zh-en.dev.json: {persist: true}
    deps: [data/paper/plan/fetch-x-parade-languages.json]
  fetch-swissgov-rsd:
    desc: Download the swissgov-rsd files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch swissgov-rsd --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/swissgov-rsd/dev.de.jsonl: {persist: true}
    - data/paper/raw/swissgov-rsd/dev.fr.jsonl: {persist: true}
    - data/paper/raw/swissgov-rsd/dev.it.jsonl: {persist: true}
    deps: [data/paper/plan/fetch-swissgov-rsd.json]
  fetch-bio-mqm:
    desc: Download the bio-mqm files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch bio-mqm --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/bio-mqm/de2en.json: {persist: true}
    - data/paper/raw/bio-mqm/en2de.json: {persist: true}
    - data/paper/raw/bio-mqm/en2es.json: {persist: true}
    - data/paper/raw/bio-mqm/en2fr.json: {persist: true}
    - data/paper/raw/bio-mqm/en2zh.json: {persist: true}
    - data/paper/raw/bio-mqm/es2en.json: {persist: true}
    - data/paper/raw/bio-mqm/fr2en.json: {persist: true}
    - data/paper/raw/bio-mqm/zh2en.json: {persist: true}
    deps: [data/paper/plan/fetch-bio-mqm.json]
  fetch-ted-mqm:
    desc: Download the ted-mqm files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ted-mqm --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/ted-mqm/ende.tsv: {persist: true}
    - data/paper/raw/ted-mqm/zhen.tsv: {persist: true}
    deps: [data/paper/plan/fetch-ted-mqm.json]
  fetch-wice:
    desc: Download the wice files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch wice --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/wice/dev.jsonl: {persist: true}
    - data/paper/raw/wice/test.jsonl: {persist: true}
    deps: [data/paper/plan/fetch-wice.json]
  fetch-memerag:
    desc: Download the memerag files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch memerag --profile paper
    wdir: ../..
    outs:
    - data/paper/raw/memerag/es.jsonl: {persist: true}
    deps: [data/paper/plan/fetch-memerag.json]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile paper
    wdir: ../..
    outs: [data/paper/corpus/prepared]
    deps: [data/paper/plan/prepare.json, data/paper/raw/clte2012-subset/test.classes.txt,
        data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/inferes/test.csv,
        data/paper/raw/parallel/europarl.en, data/paper/raw/parallel/europarl.es,
        data/paper/raw/parallel/news-commentary.en, data/paper/raw/parallel/news-commentary.es,
        data/paper/raw/parallel/newstest.en, data/paper/raw/parallel/newstest.es, data/paper/raw/parallel/ntrex.en,
        data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/tatoeba.en, data/paper/raw/parallel/tatoeba.es,
        data/paper/raw/parallel/un.en, data/paper/raw/parallel/un.es, data/paper/raw/rte/rte5_test.xml,
        data/paper/raw/xnli/test_met.tsv, data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile paper
    wdir: ../..
    outs: [data/paper/corpus/annotated, data/paper/tables/frequencies]
    deps: [data/paper/plan/annotate.json, data/paper/corpus/prepared]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile paper
    wdir: ../..
    outs: [data/paper/alignments/main]
    deps: [data/paper/plan/align-main.json, data/paper/corpus/annotated]
  align-posterior:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align posterior --profile paper
    wdir: ../..
    outs: [data/paper/alignments/posterior]
    deps: [data/paper/plan/align-posterior.json, data/paper/corpus/annotated]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4 --profile paper
    wdir: ../..
    outs: [data/paper/alignments/size-4]
    deps: [data/paper/plan/align-size-4.json, data/paper/corpus/annotated]
  align-size-16:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-16 --profile paper
    wdir: ../..
    outs: [data/paper/alignments/size-16]
    deps: [data/paper/plan/align-size-16.json, data/paper/corpus/annotated]
  align-size-64:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-64 --profile paper
    wdir: ../..
    outs: [data/paper/alignments/size-64]
    deps: [data/paper/plan/align-size-64.json, data/paper/corpus/annotated]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile paper
    wdir: ../..
    outs: [data/paper/tables/main]
    deps: [data/paper/plan/extract-main.json, data/paper/alignments/main, data/paper/corpus/annotated]
  extract-posterior:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract posterior --profile paper
    wdir: ../..
    outs: [data/paper/tables/posterior]
    deps: [data/paper/plan/extract-posterior.json, data/paper/alignments/posterior, data/paper/corpus/annotated]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4 --profile paper
    wdir: ../..
    outs: [data/paper/tables/size-4]
    deps: [data/paper/plan/extract-size-4.json, data/paper/alignments/size-4, data/paper/corpus/annotated]
  extract-size-16:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-16 --profile paper
    wdir: ../..
    outs: [data/paper/tables/size-16]
    deps: [data/paper/plan/extract-size-16.json, data/paper/alignments/size-16, data/paper/corpus/annotated]
  extract-size-64:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-64 --profile paper
    wdir: ../..
    outs: [data/paper/tables/size-64]
    deps: [data/paper/plan/extract-size-64.json, data/paper/alignments/size-64, data/paper/corpus/annotated]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile paper
    wdir: ../..
    outs:
    - data/paper/datasets: {persist: true}
    deps: [data/paper/plan/datasets.json, data/paper/raw/clte2012-subset/test.classes.txt,
        data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/clte2012-subset/train.classes.txt,
        data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/test.csv,
        data/paper/raw/inferes/train.csv, data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte3_test.xml,
        data/paper/raw/rte/rte4_test.xml, data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml,
        data/paper/raw/xnli/test_met.tsv, data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile paper
    wdir: ../..
    outs:
    - reports/paper/corpus-overlap.json: {cache: false}
    deps: [data/paper/plan/overlap.json, data/paper/corpus/prepared, data/paper/raw/clte2012-subset/test.classes.txt,
        data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/clte2012-subset/train.classes.txt,
        data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/test.csv,
        data/paper/raw/inferes/train.csv, data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte3_test.xml,
        data/paper/raw/rte/rte4_test.xml, data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml,
        data/paper/raw/xnli/test_met.tsv, data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv]
  features-castillo:
    desc: Compute the features castillo, castillo-by-h, castillo-min, castillo-omw.
    cmd: xentail stage features castillo --profile paper
    wdir: ../..
    outs:
    - data/paper/features/castillo: {persist: true}
    - data/paper/features/castillo-by-h: {persist: true}
    - data/paper/features/castillo-min: {persist: true}
    - data/paper/features/castillo-omw: {persist: true}
    deps: [data/paper/plan/features-castillo.json, data/paper/datasets, data/paper/raw/wordnet/wn-data-spa.tab]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile paper
    wdir: ../..
    outs:
    - data/paper/features/coverage: {persist: true}
    deps: [data/paper/plan/features-coverage.json, data/paper/datasets, data/paper/tables/frequencies,
        data/paper/tables/main]
  features-fbk:
    desc: Compute the features dr, fbk-footnote, fbk-uncut, pt, spt.
    cmd: xentail stage features fbk --profile paper
    wdir: ../..
    outs:
    - data/paper/features/dr: {persist: true}
    - data/paper/features/fbk-footnote: {persist: true}
    - data/paper/features/fbk-uncut: {persist: true}
    - data/paper/features/pt: {persist: true}
    - data/paper/features/spt: {persist: true}
    deps: [data/paper/plan/features-fbk.json, data/paper/datasets, data/paper/tables/main]
  features-embedded:
    desc: Compute the features embedded.
    cmd: xentail stage features embedded --profile paper
    wdir: ../..
    outs:
    - data/paper/features/embedded: {persist: true}
    deps: [data/paper/plan/features-embedded.json, data/paper/datasets, data/paper/tables/frequencies,
        data/paper/tables/main]
  features-fbk-posterior:
    desc: Compute the features fbk-posterior.
    cmd: xentail stage features fbk-posterior --profile paper
    wdir: ../..
    outs:
    - data/paper/features/fbk-posterior: {persist: true}
    deps: [data/paper/plan/features-fbk-posterior.json, data/paper/datasets, data/paper/tables/posterior]
  features-fbk-size-16:
    desc: Compute the features fbk-size-16.
    cmd: xentail stage features fbk-size-16 --profile paper
    wdir: ../..
    outs:
    - data/paper/features/fbk-size-16: {persist: true}
    deps: [data/paper/plan/features-fbk-size-16.json, data/paper/datasets, data/paper/tables/size-16]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4 --profile paper
    wdir: ../..
    outs:
    - data/paper/features/fbk-size-4: {persist: true}
    deps: [data/paper/plan/features-fbk-size-4.json, data/paper/datasets, data/paper/tables/size-4]
  features-fbk-size-64:
    desc: Compute the features fbk-size-64.
    cmd: xentail stage features fbk-size-64 --profile paper
    wdir: ../..
    outs:
    - data/paper/features/fbk-size-64: {persist: true}
    deps: [data/paper/plan/features-fbk-size-64.json, data/paper/datasets, data/paper/tables/size-64]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile paper
    wdir: ../..
    outs:
    - data/paper/features/hypothesis: {persist: true}
    - data/paper/features/length: {persist: true}
    deps: [data/paper/plan/features-baselines.json, data/paper/datasets]
  features-marker:
    desc: Compute the features marker, marker-strict.
    cmd: xentail stage features marker --profile paper
    wdir: ../..
    outs:
    - data/paper/features/marker: {persist: true}
    - data/paper/features/marker-strict: {persist: true}
    deps: [data/paper/plan/features-marker.json, data/paper/datasets]
  features-nli:
    desc: Compute the features nli, second-nli.
    cmd: xentail stage features nli --profile paper
    wdir: ../..
    outs:
    - data/paper/features/nli: {persist: true}
    - data/paper/features/second-nli: {persist: true}
    deps: [data/paper/plan/features-nli.json, data/paper/datasets]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/fbk-1
    - reports/paper/metrics/fbk-1.json: {cache: false}
    deps: [data/paper/plan/train-fbk-1.json, data/paper/datasets, data/paper/features/dr, data/paper/features/length,
        data/paper/features/pt, data/paper/features/spt]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/fbk-2
    - reports/paper/metrics/fbk-2.json: {cache: false}
    deps: [data/paper/plan/train-fbk-2.json, data/paper/datasets, data/paper/features/dr, data/paper/features/length,
        data/paper/features/pt, data/paper/features/spt]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-1
    - reports/paper/metrics/castillo-1.json: {cache: false}
    deps: [data/paper/plan/train-castillo-1.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/castillo-min, data/paper/features/hypothesis, data/paper/features/length]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-2
    - reports/paper/metrics/castillo-2.json: {cache: false}
    deps: [data/paper/plan/train-castillo-2.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/castillo-min, data/paper/features/hypothesis, data/paper/features/length]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-4
    - reports/paper/metrics/castillo-4.json: {cache: false}
    deps: [data/paper/plan/train-castillo-4.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/hypothesis, data/paper/features/length]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5 --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-5
    - reports/paper/metrics/castillo-5.json: {cache: false}
    deps: [data/paper/plan/train-castillo-5.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/hypothesis, data/paper/features/length]
  train-fbk-ablation:
    desc: Train and score every row of the table fbk-ablation, and its baselines.
    cmd: xentail stage train fbk-ablation --profile paper
    wdir: ../..
    outs:
    - data/paper/results/fbk-ablation
    - reports/paper/metrics/fbk-ablation.json: {cache: false}
    deps: [data/paper/plan/train-fbk-ablation.json, data/paper/datasets, data/paper/features/dr,
        data/paper/features/fbk-footnote, data/paper/features/fbk-posterior, data/paper/features/fbk-uncut,
        data/paper/features/length, data/paper/features/pt, data/paper/features/spt]
  train-castillo-features:
    desc: Train and score every row of the table castillo-features, and its baselines.
    cmd: xentail stage train castillo-features --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-features
    - reports/paper/metrics/castillo-features.json: {cache: false}
    deps: [data/paper/plan/train-castillo-features.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/castillo-by-h, data/paper/features/castillo-omw, data/paper/features/hypothesis,
        data/paper/features/length]
  train-castillo-english:
    desc: Train and score every row of the table castillo-english, and its baselines.
    cmd: xentail stage train castillo-english --profile paper
    wdir: ../..
    outs:
    - data/paper/results/castillo-english
    - reports/paper/metrics/castillo-english.json: {cache: false}
    deps: [data/paper/plan/train-castillo-english.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/hypothesis, data/paper/features/length]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size --profile paper
    wdir: ../..
    outs:
    - data/paper/results/corpus-size
    - reports/paper/metrics/corpus-size.json: {cache: false}
    deps: [data/paper/plan/train-corpus-size.json, data/paper/datasets, data/paper/features/dr,
        data/paper/features/fbk-size-16, data/paper/features/fbk-size-4, data/paper/features/fbk-size-64,
        data/paper/features/length, data/paper/features/pt, data/paper/features/spt]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems --profile paper
    wdir: ../..
    outs:
    - data/paper/results/systems
    - reports/paper/metrics/systems.json: {cache: false}
    deps: [data/paper/plan/train-systems.json, data/paper/datasets, data/paper/features/castillo,
        data/paper/features/castillo-min, data/paper/features/coverage, data/paper/features/dr,
        data/paper/features/embedded, data/paper/features/hypothesis, data/paper/features/length,
        data/paper/features/marker, data/paper/features/marker-strict, data/paper/features/nli, data/paper/features/pt,
        data/paper/features/second-nli, data/paper/features/spt]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte --profile paper
    wdir: ../..
    outs: [models/paper/fbk-clte]
    deps: [data/paper/plan/save-fbk-clte.json, data/paper/datasets, data/paper/features/dr, data/paper/features/pt,
        data/paper/features/spt, data/paper/tables/main]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte --profile paper
    wdir: ../..
    outs: [models/paper/coverage-clte]
    deps: [data/paper/plan/save-coverage-clte.json, data/paper/datasets, data/paper/features/coverage,
        data/paper/tables/frequencies, data/paper/tables/main]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte --profile paper
    wdir: ../..
    outs: [models/paper/coverage-rte]
    deps: [data/paper/plan/save-coverage-rte.json, data/paper/datasets, data/paper/features/coverage,
        data/paper/tables/frequencies, data/paper/tables/main]
  save-combined-clte:
    desc: Train combined-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-clte --profile paper
    wdir: ../..
    outs: [models/paper/combined-clte]
    deps: [data/paper/plan/save-combined-clte.json, data/paper/datasets, data/paper/features/coverage,
        data/paper/features/embedded, data/paper/features/nli, data/paper/features/second-nli,
        data/paper/tables/frequencies, data/paper/tables/main]
  save-combined-rte:
    desc: Train combined-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-rte --profile paper
    wdir: ../..
    outs: [models/paper/combined-rte]
    deps: [data/paper/plan/save-combined-rte.json, data/paper/datasets, data/paper/features/coverage,
        data/paper/features/embedded, data/paper/features/nli, data/paper/features/second-nli,
        data/paper/tables/frequencies, data/paper/tables/main]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile paper
    wdir: ../..
    outs:
    - reports/paper/index.html: {cache: false}
    - reports/paper/results.csv: {cache: false}
    - reports/paper/comparisons.csv: {cache: false}
    - reports/paper/learning-curve.svg: {cache: false}
    - reports/paper/published.svg: {cache: false}
    - reports/paper/revisions.md: {cache: false}
    - reports/paper/fbk-1.md: {cache: false}
    - reports/paper/fbk-1.tex: {cache: false}
    - reports/paper/fbk-2.md: {cache: false}
    - reports/paper/fbk-2.tex: {cache: false}
    - reports/paper/castillo-1.md: {cache: false}
    - reports/paper/castillo-1.tex: {cache: false}
    - reports/paper/castillo-2.md: {cache: false}
    - reports/paper/castillo-2.tex: {cache: false}
    - reports/paper/castillo-4.md: {cache: false}
    - reports/paper/castillo-4.tex: {cache: false}
    - reports/paper/castillo-5.md: {cache: false}
    - reports/paper/castillo-5.tex: {cache: false}
    - reports/paper/fbk-ablation.md: {cache: false}
    - reports/paper/fbk-ablation.tex: {cache: false}
    - reports/paper/castillo-features.md: {cache: false}
    - reports/paper/castillo-features.tex: {cache: false}
    - reports/paper/castillo-english.md: {cache: false}
    - reports/paper/castillo-english.tex: {cache: false}
    - reports/paper/corpus-size.md: {cache: false}
    - reports/paper/corpus-size.tex: {cache: false}
    - reports/paper/systems.md: {cache: false}
    - reports/paper/systems.tex: {cache: false}
    - reports/paper/phrase-tables.md: {cache: false}
    - reports/paper/phrase-tables.tex: {cache: false}
    - reports/paper/predictions: {cache: false}
    - reports/paper/phrase-tables.json: {cache: false}
    plots:
    - reports/paper/plots/accuracy.csv:
        template: bar_horizontal
        x: accuracy
        y: table
        title: The best system of each table
        cache: false
    - reports/paper/plots/confusion.csv:
        template: confusion
        x: predicted
        y: gold
        title: The first table's reference system
        cache: false
    - reports/paper/plots/learning-curve.csv:
        template: linear
        x: sentence_pairs
        y: score
        title: Score against the size of the parallel corpus
        cache: false
    deps: [data/paper/plan/report.json, data/paper/corpus/prepared, data/paper/results/castillo-1,
        data/paper/results/castillo-2, data/paper/results/castillo-4, data/paper/results/castillo-5,
        data/paper/results/castillo-english, data/paper/results/castillo-features, data/paper/results/corpus-size,
        data/paper/results/fbk-1, data/paper/results/fbk-2, data/paper/results/fbk-ablation, data/paper/results/systems,
        data/paper/tables/main, data/paper/tables/posterior, data/paper/tables/size-16, data/paper/tables/size-4,
        data/paper/tables/size-64, models/paper/combined-clte, models/paper/combined-rte, models/paper/coverage-clte,
        models/paper/coverage-rte, models/paper/fbk-clte]
  marker-pairs-main:
    desc: Edit aligned parallel text into pairs with labelled words, and add the rated ones.
    cmd: xentail stage marker-pairs main --profile paper
    wdir: ../..
    outs: [data/paper/markers/main/pairs.jsonl]
    deps: [data/paper/plan/marker-pairs-main.json, data/paper/raw/bio-mqm/de2en.json, data/paper/raw/bio-mqm/en2de.json,
        data/paper/raw/bio-mqm/en2es.json, data/paper/raw/bio-mqm/en2fr.json, data/paper/raw/bio-mqm/en2zh.json,
        data/paper/raw/bio-mqm/es2en.json, data/paper/raw/bio-mqm/fr2en.json, data/paper/raw/bio-mqm/zh2en.json,
        data/paper/raw/clte2012-subset/test.classes.txt, data/paper/raw/clte2012-subset/test.pairs.tsv,
        data/paper/raw/clte2012-subset/train.classes.txt, data/paper/raw/clte2012-subset/train.pairs.tsv,
        data/paper/raw/inferes/test.csv, data/paper/raw/parallel/mixed-de.de, data/paper/raw/parallel/mixed-de.en,
        data/paper/raw/parallel/mixed-fr.en, data/paper/raw/parallel/mixed-fr.fr, data/paper/raw/parallel/mixed-it.en,
        data/paper/raw/parallel/mixed-it.it, data/paper/raw/parallel/newstest.en, data/paper/raw/parallel/newstest.es,
        data/paper/raw/parallel/ntrex.en, data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/tatoeba.en,
        data/paper/raw/parallel/tatoeba.es, data/paper/raw/parallel/un.en, data/paper/raw/parallel/un.es,
        data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml,
        data/paper/raw/xnli/test_met.tsv, data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv]
  marker-states-main:
    desc: Read the pairs with the frozen NLI model, and keep its states in 8 bits.
    cmd: xentail stage marker-states main --profile paper
    wdir: ../..
    outs: [data/paper/markers/main/states]
    deps: [data/paper/plan/marker-states-main.json, data/paper/markers/main/pairs.jsonl, data/released-marker]
  marker-head-main:
    desc: Train the head that marks words, and score it on the development pairs.
    cmd: xentail stage marker-head main --profile paper
    wdir: ../..
    outs:
    - data/paper/markers/main/head
    - reports/paper/markers/main/head.json: {cache: false}
    plots:
    - reports/paper/markers/main/loss.csv:
        x: step
        y: loss
        cache: false
    deps: [data/paper/plan/marker-head-main.json, data/paper/markers/main/states, data/released-marker]
  marker-decision-main:
    desc: Fit the rules that turn marked words into probabilities; save and log the marker.
    cmd: xentail stage marker-decision main --profile paper
    wdir: ../..
    outs:
    - models/paper/markers/main
    - reports/paper/markers/main/decision.json: {cache: false}
    - reports/paper/markers/main/trade-off.csv: {cache: false}
    - reports/paper/markers/main/manifest.sha256: {cache: false}
    deps: [data/paper/plan/marker-decision-main.json, data/everyday/answers.jsonl, data/everyday/pairs.tsv,
        data/paper/markers/main/head, data/paper/raw/bio-mqm/de2en.json, data/paper/raw/bio-mqm/en2de.json,
        data/paper/raw/bio-mqm/en2es.json, data/paper/raw/bio-mqm/en2fr.json, data/paper/raw/bio-mqm/en2zh.json,
        data/paper/raw/bio-mqm/es2en.json, data/paper/raw/bio-mqm/fr2en.json, data/paper/raw/bio-mqm/zh2en.json,
        data/paper/raw/clte2012-subset/train.classes.txt, data/paper/raw/clte2012-subset/train.pairs.tsv,
        data/paper/raw/inferes/train.csv, data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte5_dev.xml,
        data/paper/raw/wice/dev.jsonl]
  marker-errors-main:
    desc: Measure the marker on faults that people found in real translations and claims.
    cmd: xentail stage marker-errors main --profile paper
    wdir: ../..
    outs:
    - reports/paper/markers/main/errors.csv: {cache: false}
    - reports/paper/markers/main/errors.md: {cache: false}
    deps: [data/paper/plan/marker-errors-main.json, data/paper/raw/bio-mqm/de2en.json, data/paper/raw/bio-mqm/en2de.json,
      data/paper/raw/bio-mqm/en2es.json, data/paper/raw/bio-mqm/en2fr.json, data/paper/raw/bio-mqm/en2zh.json,
        data/paper/raw/bio-mqm/es2en.json, data/paper/raw/bio-mqm/fr2en.json, data/paper/raw/bio-mqm/zh2en.json,
        data/paper/raw/memerag/es.jsonl, data/paper/raw/ted-mqm/ende.tsv, data/paper/raw/ted-mqm/zhen.tsv,
        data/paper/raw/wice/test.jsonl, data/released-marker, models/paper/markers/main]
  sync-weights:
    desc: Fit the weights of `xentail sync`, and cross-validate its word scores.
    cmd: xentail stage sync weights --profile paper
    wdir: ../..
    outs:
    - reports/paper/sync-weights/neural.json: {cache: false}
    - reports/paper/sync-weights/nli.json: {cache: false}
    - reports/paper/sync-weights/coverage.json: {cache: false}
    - data/paper/sync/neural.json
    - data/paper/sync/nli.json
    - data/paper/sync/coverage.json
    deps: [data/paper/plan/sync-weights.json, data/paper/raw/bio-mqm/de2en.json, data/paper/raw/bio-mqm/en2de.json,
        data/paper/raw/bio-mqm/en2es.json, data/paper/raw/bio-mqm/en2fr.json, data/paper/raw/bio-mqm/en2zh.json,
        data/paper/raw/bio-mqm/es2en.json, data/paper/raw/bio-mqm/fr2en.json, data/paper/raw/bio-mqm/zh2en.json,
        data/paper/raw/parallel/ntrex.ar, data/paper/raw/parallel/ntrex.de, data/paper/raw/parallel/ntrex.en,
        data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/ntrex.fr, data/paper/raw/parallel/ntrex.hi,
        data/paper/raw/parallel/ntrex.it, data/paper/raw/parallel/ntrex.ja, data/paper/raw/parallel/ntrex.pt,
        data/paper/raw/parallel/ntrex.ru, data/paper/raw/parallel/ntrex.zh, data/paper/raw/swissgov-rsd/dev.de.jsonl,
        data/paper/raw/swissgov-rsd/dev.fr.jsonl, data/paper/raw/swissgov-rsd/dev.it.jsonl,
        data/paper/raw/x-parade/en-es.dev.json, data/paper/raw/x-parade/en-hi.dev.json,
        data/paper/raw/x-parade/en-zh.dev.json, data/paper/raw/x-parade/es-en.dev.json,
        data/paper/raw/x-parade/hi-en.dev.json, data/paper/raw/x-parade/zh-en.dev.json, models/paper/coverage-clte]
  sync-x-parade:
    desc: Tabulate how well `xentail sync` marks new words in X-PARADE's paragraphs.
    cmd: xentail stage sync x-parade --profile paper
    wdir: ../..
    outs:
    - reports/paper/sync-x-parade.md: {cache: false}
    - reports/paper/sync-x-parade.csv: {cache: false}
    deps: [data/paper/plan/sync-x-parade.json, data/paper/sync/coverage.json, data/paper/sync/neural.json,
        data/paper/sync/nli.json]
  sync-swissgov:
    desc: Tabulate how well `xentail sync` scores the words of SwissGov-RSD's pages.
    cmd: xentail stage sync swissgov --profile paper
    wdir: ../..
    outs:
    - reports/paper/sync-swissgov.md: {cache: false}
    - reports/paper/sync-swissgov.csv: {cache: false}
    deps: [data/paper/plan/sync-swissgov.json, data/paper/sync/coverage.json, data/paper/sync/neural.json,
        data/paper/sync/nli.json]
  sync-damage:
    desc: Measure `xentail sync` on NTREX documents with seeded damage.
    cmd: xentail stage sync damage --profile paper
    wdir: ../..
    outs:
    - reports/paper/sync-damage.md: {cache: false}
    - reports/paper/sync-damage.csv: {cache: false}
    deps: [data/paper/plan/sync-damage.json, data/paper/raw/bio-mqm/de2en.json, data/paper/raw/bio-mqm/en2de.json,
        data/paper/raw/bio-mqm/en2es.json, data/paper/raw/bio-mqm/en2fr.json, data/paper/raw/bio-mqm/en2zh.json,
        data/paper/raw/bio-mqm/es2en.json, data/paper/raw/bio-mqm/fr2en.json, data/paper/raw/bio-mqm/zh2en.json,
        data/paper/raw/parallel/ntrex.ar, data/paper/raw/parallel/ntrex.de, data/paper/raw/parallel/ntrex.en,
        data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/ntrex.fr, data/paper/raw/parallel/ntrex.hi,
        data/paper/raw/parallel/ntrex.it, data/paper/raw/parallel/ntrex.ja, data/paper/raw/parallel/ntrex.pt,
        data/paper/raw/parallel/ntrex.ru, data/paper/raw/parallel/ntrex.zh, models/paper/coverage-clte,
        reports/paper/sync-weights/coverage.json, reports/paper/sync-weights/neural.json,
        reports/paper/sync-weights/nli.json]
metrics: [../../reports/paper/metrics]
