# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  fetch-clte2012-subset:
    desc: Download the clte2012-subset files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch clte2012-subset --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [clte2012-subset]}]
    outs: [{data/wmt/raw/clte2012-subset/test.classes.txt: {persist: true}},
      {data/wmt/raw/clte2012-subset/test.pairs.tsv: {persist: true}},
      {data/wmt/raw/clte2012-subset/train.classes.txt: {persist: true}},
      {data/wmt/raw/clte2012-subset/train.pairs.tsv: {persist: true}}]
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte]}]
    outs: [{data/wmt/raw/rte/rte3_dev.xml: {persist: true}}, {data/wmt/raw/rte/rte3_test.xml: {persist: true}},
      {data/wmt/raw/rte/rte4_test.xml: {persist: true}}, {data/wmt/raw/rte/rte5_dev.xml: {persist: true}},
      {data/wmt/raw/rte/rte5_test.xml: {persist: true}}]
  fetch-inferes:
    desc: Download the inferes files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch inferes --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [inferes]}]
    outs: [{data/wmt/raw/inferes/test.csv: {persist: true}}, {data/wmt/raw/inferes/train.csv: {persist: true}}]
  fetch-xnli:
    desc: Download the xnli files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch xnli --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [xnli]}]
    outs: [{data/wmt/raw/xnli/test_met.tsv: {persist: true}}, {data/wmt/raw/xnli/test_no_met.tsv: {persist: true}},
      {data/wmt/raw/xnli/test_nonrelevant.tsv: {persist: true}}]
  fetch-x-parade:
    desc: Download the x-parade files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [x-parade]}]
    outs: [{data/wmt/raw/x-parade/en-es.dev.json: {persist: true}},
      {data/wmt/raw/x-parade/es-en.dev.json: {persist: true}}]
  fetch-newstest:
    desc: Download the newstest files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch newstest --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [newstest]}]
    outs: [{data/wmt/raw/parallel/newstest.en: {persist: true}}, {data/wmt/raw/parallel/newstest.es: {persist: true}}]
  fetch-ntrex:
    desc: Download the ntrex files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [ntrex]}]
    outs: [{data/wmt/raw/parallel/ntrex.en: {persist: true}}, {data/wmt/raw/parallel/ntrex.es: {persist: true}}]
  fetch-tatoeba:
    desc: Download the tatoeba files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch tatoeba --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [tatoeba]}]
    outs: [{data/wmt/raw/parallel/tatoeba.en: {persist: true}}, {data/wmt/raw/parallel/tatoeba.es: {persist: true}}]
  fetch-spanish-wordnet:
    desc: Download the spanish-wordnet files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch spanish-wordnet --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [spanish-wordnet]}]
    outs: [{data/wmt/raw/wordnet/wn-data-spa.tab: {persist: true}}]
  fetch-ntrex-languages:
    desc: Download the ntrex-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex-languages --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [ntrex-languages]}]
    outs: [{data/wmt/raw/parallel/ntrex.ar: {persist: true}}, {data/wmt/raw/parallel/ntrex.de: {persist: true}},
      {data/wmt/raw/parallel/ntrex.fr: {persist: true}}, {data/wmt/raw/parallel/ntrex.hi: {persist: true}},
      {data/wmt/raw/parallel/ntrex.it: {persist: true}}, {data/wmt/raw/parallel/ntrex.ja: {persist: true}},
      {data/wmt/raw/parallel/ntrex.pt: {persist: true}}, {data/wmt/raw/parallel/ntrex.ru: {persist: true}},
      {data/wmt/raw/parallel/ntrex.zh: {persist: true}}]
  fetch-x-parade-languages:
    desc: Download the x-parade-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade-languages --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [x-parade-languages]}]
    outs: [{data/wmt/raw/x-parade/en-hi.dev.json: {persist: true}},
      {data/wmt/raw/x-parade/en-zh.dev.json: {persist: true}}, {data/wmt/raw/x-parade/hi-en.dev.json: {persist: true}},
      {data/wmt/raw/x-parade/zh-en.dev.json: {persist: true}}]
  fetch-swissgov-rsd:
    desc: Download the swissgov-rsd files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch swissgov-rsd --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [swissgov-rsd]}]
    outs: [{data/wmt/raw/swissgov-rsd/dev.de.jsonl: {persist: true}},
      {data/wmt/raw/swissgov-rsd/dev.fr.jsonl: {persist: true}},
      {data/wmt/raw/swissgov-rsd/dev.it.jsonl: {persist: true}}]
  fetch-europarl-full:
    desc: Download the europarl-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch europarl-full --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [europarl-full]}]
    outs: [{data/wmt/raw/wmt13/training-parallel-europarl-v7.tgz: {persist: true}}]
  fetch-news-commentary-full:
    desc: Download the news-commentary-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch news-commentary-full --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [news-commentary-full]}]
    outs: [{data/wmt/raw/wmt13/training-parallel-nc-v8.tgz: {persist: true}}]
  fetch-un-full:
    desc: Download the un-full files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch un-full --profile wmt
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [un-full]}]
    outs: [{data/wmt/raw/wmt13/training-parallel-un.tgz: {persist: true}}]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile wmt
    wdir: ../..
    deps: [conf/dataset/clte-subset-test.yaml, conf/dataset/clte-subset-train.yaml, conf/dataset/inferes-test.yaml,
      conf/dataset/inferes-train.yaml, conf/dataset/rte5-sp.yaml, conf/dataset/xnli-es-en.yaml,
      conf/dataset/xnli-es.yaml, conf/language/en.yaml, conf/language/es.yaml,
      data/wmt/raw/clte2012-subset/test.classes.txt, data/wmt/raw/clte2012-subset/test.pairs.tsv,
      data/wmt/raw/inferes/test.csv, data/wmt/raw/parallel/newstest.en, data/wmt/raw/parallel/newstest.es,
      data/wmt/raw/parallel/ntrex.en, data/wmt/raw/parallel/ntrex.es, data/wmt/raw/parallel/tatoeba.en,
      data/wmt/raw/parallel/tatoeba.es, data/wmt/raw/rte/rte5_test.xml,
      data/wmt/raw/wmt13/training-parallel-europarl-v7.tgz, data/wmt/raw/wmt13/training-parallel-nc-v8.tgz,
      data/wmt/raw/wmt13/training-parallel-un.tgz, data/wmt/raw/xnli/test_met.tsv, data/wmt/raw/xnli/test_no_met.tsv,
      data/wmt/raw/xnli/test_nonrelevant.tsv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [{conf/corpus/europarl-full.yaml: }, {conf/corpus/news-commentary-full.yaml: },
      {conf/corpus/newstest.yaml: }, {conf/corpus/ntrex.yaml: }, {conf/corpus/tatoeba.yaml: },
      {conf/corpus/un-full.yaml: }, {pipelines/wmt/params.yaml: [corpus, paths]}]
    outs: [data/wmt/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/wmt/corpus/annotated, data/wmt/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, align, variants.main]}]
    outs: [data/wmt/alignments/main]
  align-posterior:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align posterior --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, align, variants.posterior]}]
    outs: [data/wmt/alignments/posterior]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4 --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, align, variants.size-4]}]
    outs: [data/wmt/alignments/size-4]
  align-size-16:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-16 --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, align, variants.size-16]}]
    outs: [data/wmt/alignments/size-16]
  align-size-64:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-64 --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, align, variants.size-64]}]
    outs: [data/wmt/alignments/size-64]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile wmt
    wdir: ../..
    deps: [data/wmt/alignments/main, data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, extract, variants.main]}]
    outs: [data/wmt/tables/main]
  extract-posterior:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract posterior --profile wmt
    wdir: ../..
    deps: [data/wmt/alignments/posterior, data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, extract, variants.posterior]}]
    outs: [data/wmt/tables/posterior]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4 --profile wmt
    wdir: ../..
    deps: [data/wmt/alignments/size-4, data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, extract, variants.size-4]}]
    outs: [data/wmt/tables/size-4]
  extract-size-16:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-16 --profile wmt
    wdir: ../..
    deps: [data/wmt/alignments/size-16, data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, extract, variants.size-16]}]
    outs: [data/wmt/tables/size-16]
  extract-size-64:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-64 --profile wmt
    wdir: ../..
    deps: [data/wmt/alignments/size-64, data/wmt/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [corpus.languages, extract, variants.size-64]}]
    outs: [data/wmt/tables/size-64]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/raw/clte2012-subset/test.classes.txt,
      data/wmt/raw/clte2012-subset/test.pairs.tsv, data/wmt/raw/clte2012-subset/train.classes.txt,
      data/wmt/raw/clte2012-subset/train.pairs.tsv, data/wmt/raw/inferes/test.csv, data/wmt/raw/inferes/train.csv,
      data/wmt/raw/rte/rte3_dev.xml, data/wmt/raw/rte/rte3_test.xml, data/wmt/raw/rte/rte4_test.xml,
      data/wmt/raw/rte/rte5_dev.xml, data/wmt/raw/rte/rte5_test.xml, data/wmt/raw/xnli/test_met.tsv,
      data/wmt/raw/xnli/test_no_met.tsv, data/wmt/raw/xnli/test_nonrelevant.tsv,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/dataset/clte-subset-test.yaml: }, {conf/dataset/clte-subset-train.yaml: },
      {conf/dataset/inferes-600-three-way.yaml: }, {conf/dataset/inferes-600.yaml: }, {conf/dataset/inferes-bal.yaml: },
      {conf/dataset/inferes-test-three-way.yaml: }, {conf/dataset/inferes-test.yaml: },
      {conf/dataset/inferes-train.yaml: }, {conf/dataset/rte3-en.yaml: }, {conf/dataset/rte3-sp.yaml: },
      {conf/dataset/rte3-test-en.yaml: }, {conf/dataset/rte3-test-sp.yaml: }, {conf/dataset/rte4-en.yaml: },
      {conf/dataset/rte4-sp.yaml: }, {conf/dataset/rte5-dev-sp-three-way.yaml: }, {conf/dataset/rte5-dev-sp.yaml: },
      {conf/dataset/rte5-en.yaml: }, {conf/dataset/rte5-sp-three-way.yaml: }, {conf/dataset/rte5-sp.yaml: },
      {conf/dataset/xnli-es-en.yaml: }, {conf/dataset/xnli-es.yaml: }, {conf/translator/apertium.yaml: },
      {pipelines/wmt/params.yaml: [corpus.languages, translator, paths, stand_ins]}]
    outs: [{data/wmt/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/prepared, data/wmt/datasets, data/wmt/raw/clte2012-subset/test.classes.txt,
      data/wmt/raw/clte2012-subset/test.pairs.tsv, data/wmt/raw/clte2012-subset/train.classes.txt,
      data/wmt/raw/clte2012-subset/train.pairs.tsv, data/wmt/raw/inferes/test.csv, data/wmt/raw/inferes/train.csv,
      data/wmt/raw/rte/rte3_dev.xml, data/wmt/raw/rte/rte3_test.xml, data/wmt/raw/rte/rte4_test.xml,
      data/wmt/raw/rte/rte5_dev.xml, data/wmt/raw/rte/rte5_test.xml, data/wmt/raw/xnli/test_met.tsv,
      data/wmt/raw/xnli/test_no_met.tsv, data/wmt/raw/xnli/test_nonrelevant.tsv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [{reports/wmt/corpus-overlap.json: {cache: false}}]
  features-castillo:
    desc: Compute the features castillo, castillo-by-h, castillo-omw.
    cmd: xentail stage features castillo --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/raw/wordnet/wn-data-spa.tab,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo-by-h.yaml: }, {conf/features/castillo-omw.yaml: }, {conf/features/castillo.yaml: }]
    outs: [{data/wmt/features/castillo: {persist: true}}, {data/wmt/features/castillo-by-h: {persist: true}},
      {data/wmt/features/castillo-omw: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/frequencies,
      data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/wmt/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, fbk-footnote, fbk-uncut, pt, spt.
    cmd: xentail stage features fbk --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-footnote.yaml: }, {conf/features/fbk-uncut.yaml: },
      {conf/features/fbk.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/wmt/features/dr: {persist: true}}, {data/wmt/features/fbk-footnote: {persist: true}},
      {data/wmt/features/fbk-uncut: {persist: true}}, {data/wmt/features/pt: {persist: true}},
      {data/wmt/features/spt: {persist: true}}]
  features-embedded:
    desc: Compute the features embedded.
    cmd: xentail stage features embedded --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/frequencies,
      data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/embedded.yaml: }]
    outs: [{data/wmt/features/embedded: {persist: true}}]
  features-fbk-posterior:
    desc: Compute the features fbk-posterior.
    cmd: xentail stage features fbk-posterior --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/posterior,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-posterior.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/wmt/features/fbk-posterior: {persist: true}}]
  features-fbk-size-16:
    desc: Compute the features fbk-size-16.
    cmd: xentail stage features fbk-size-16 --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/size-16,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-16.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/wmt/features/fbk-size-16: {persist: true}}]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4 --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/size-4,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-4.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/wmt/features/fbk-size-4: {persist: true}}]
  features-fbk-size-64:
    desc: Compute the features fbk-size-64.
    cmd: xentail stage features fbk-size-64 --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets, data/wmt/tables/size-64,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-64.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/wmt/features/fbk-size-64: {persist: true}}]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/hypothesis.yaml: }, {conf/features/length.yaml: }]
    outs: [{data/wmt/features/hypothesis: {persist: true}}, {data/wmt/features/length: {persist: true}}]
  features-marker:
    desc: Compute the features marker, marker-strict.
    cmd: xentail stage features marker --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/marker, src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{conf/features/marker-strict.yaml: }, {conf/features/marker.yaml: }]
    outs: [{data/wmt/features/marker: {persist: true}}, {data/wmt/features/marker-strict: {persist: true}}]
  features-nli:
    desc: Compute the features nli, second-nli.
    cmd: xentail stage features nli --profile wmt
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/wmt/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/nli.yaml: }, {conf/features/second-nli.yaml: }]
    outs: [{data/wmt/features/nli: {persist: true}}, {data/wmt/features/second-nli: {persist: true}}]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-1.yaml, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/length,
      data/wmt/features/pt, data/wmt/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-2.yaml: }, {conf/classifier/fbk-run-3.yaml: },
      {conf/classifier/fbk-run-4.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/fbk-1]
    metrics: [{reports/wmt/metrics/fbk-1.json: {cache: false}}]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-2.yaml, data/wmt/datasets, data/wmt/features/dr, data/wmt/features/length,
      data/wmt/features/pt, data/wmt/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/fbk-2]
    metrics: [{reports/wmt/metrics/fbk-2.json: {cache: false}}]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-1.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-1]
    metrics: [{reports/wmt/metrics/castillo-1.json: {cache: false}}]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-2.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/hypothesis, data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/folds.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-2]
    metrics: [{reports/wmt/metrics/castillo-2.json: {cache: false}}]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-4.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/hypothesis, data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/folds.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-4]
    metrics: [{reports/wmt/metrics/castillo-4.json: {cache: false}}]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5 --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-5.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/hypothesis, data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/split.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-5]
    metrics: [{reports/wmt/metrics/castillo-5.json: {cache: false}}]
  train-fbk-ablation:
    desc: Train and score every row of the table fbk-ablation, and its baselines.
    cmd: xentail stage train fbk-ablation --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-ablation.yaml, data/wmt/datasets, data/wmt/features/dr,
      data/wmt/features/fbk-footnote, data/wmt/features/fbk-posterior, data/wmt/features/fbk-uncut,
      data/wmt/features/length, data/wmt/features/pt, data/wmt/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/features/pt-dr.yaml: },
      {conf/features/pt-spt.yaml: }, {conf/protocol/test.yaml: }, {pipelines/wmt/params.yaml: [neural, variants]}]
    outs: [data/wmt/results/fbk-ablation]
    metrics: [{reports/wmt/metrics/fbk-ablation.json: {cache: false}}]
  train-castillo-features:
    desc: Train and score every row of the table castillo-features, and its baselines.
    cmd: xentail stage train castillo-features --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-features.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/castillo-by-h, data/wmt/features/castillo-omw, data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/classifier/svm.yaml: },
      {conf/features/castillo-levenshtein.yaml: }, {conf/features/castillo-lexical.yaml: },
      {conf/features/castillo-substring.yaml: }, {conf/features/castillo-wordnet.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-features]
    metrics: [{reports/wmt/metrics/castillo-features.json: {cache: false}}]
  train-castillo-english:
    desc: Train and score every row of the table castillo-english, and its baselines.
    cmd: xentail stage train castillo-english --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-english.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/classifier/svm.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/castillo-english]
    metrics: [{reports/wmt/metrics/castillo-english.json: {cache: false}}]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/corpus-size.yaml, data/wmt/datasets, data/wmt/features/dr,
      data/wmt/features/fbk-size-16, data/wmt/features/fbk-size-4, data/wmt/features/fbk-size-64,
      data/wmt/features/length, data/wmt/features/pt, data/wmt/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/wmt/params.yaml: [neural, variants]}]
    outs: [data/wmt/results/corpus-size]
    metrics: [{reports/wmt/metrics/corpus-size.json: {cache: false}}]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems --profile wmt
    wdir: ../..
    deps: [conf/baseline, conf/experiment/systems.yaml, data/wmt/datasets, data/wmt/features/castillo,
      data/wmt/features/coverage, data/wmt/features/dr, data/wmt/features/embedded, data/wmt/features/hypothesis,
      data/wmt/features/length, data/wmt/features/marker, data/wmt/features/marker-strict, data/wmt/features/nli,
      data/wmt/features/pt, data/wmt/features/second-nli, data/wmt/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/classifier/threshold.yaml: }, {conf/features/combined.yaml: },
      {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }, {pipelines/wmt/params.yaml: [neural]}]
    outs: [data/wmt/results/systems]
    metrics: [{reports/wmt/metrics/systems.json: {cache: false}}]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte --profile wmt
    wdir: ../..
    deps: [data/wmt/datasets, data/wmt/features/dr, data/wmt/features/pt, data/wmt/features/spt, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/features/dr.yaml: },
      {conf/features/fbk.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }, {conf/model/fbk-clte.yaml: }]
    outs: [models/wmt/fbk-clte]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte --profile wmt
    wdir: ../..
    deps: [data/wmt/datasets, data/wmt/features/coverage, data/wmt/tables/frequencies, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-clte.yaml: }]
    outs: [models/wmt/coverage-clte]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte --profile wmt
    wdir: ../..
    deps: [data/wmt/datasets, data/wmt/features/coverage, data/wmt/tables/frequencies, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-rte.yaml: }]
    outs: [models/wmt/coverage-rte]
  save-combined-clte:
    desc: Train combined-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-clte --profile wmt
    wdir: ../..
    deps: [data/wmt/datasets, data/wmt/features/coverage, data/wmt/features/embedded, data/wmt/features/nli,
      data/wmt/features/second-nli, data/wmt/tables/frequencies, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/combined.yaml: },
      {conf/features/coverage.yaml: }, {conf/features/embedded.yaml: }, {conf/features/nli.yaml: },
      {conf/features/second-nli.yaml: }, {conf/model/combined-clte.yaml: }]
    outs: [models/wmt/combined-clte]
  save-combined-rte:
    desc: Train combined-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-rte --profile wmt
    wdir: ../..
    deps: [data/wmt/datasets, data/wmt/features/coverage, data/wmt/features/embedded, data/wmt/features/nli,
      data/wmt/features/second-nli, data/wmt/tables/frequencies, data/wmt/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/combined.yaml: },
      {conf/features/coverage.yaml: }, {conf/features/embedded.yaml: }, {conf/features/nli.yaml: },
      {conf/features/second-nli.yaml: }, {conf/model/combined-rte.yaml: }]
    outs: [models/wmt/combined-rte]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile wmt
    wdir: ../..
    deps: [data/wmt/corpus/prepared/counts.json, data/wmt/results/castillo-1, data/wmt/results/castillo-2,
      data/wmt/results/castillo-4, data/wmt/results/castillo-5, data/wmt/results/castillo-english,
      data/wmt/results/castillo-features, data/wmt/results/corpus-size, data/wmt/results/fbk-1, data/wmt/results/fbk-2,
      data/wmt/results/fbk-ablation, data/wmt/results/systems, data/wmt/tables/main, data/wmt/tables/posterior,
      data/wmt/tables/size-16, data/wmt/tables/size-4, data/wmt/tables/size-64, models/wmt/combined-clte,
      models/wmt/combined-rte, models/wmt/coverage-clte, models/wmt/coverage-rte, models/wmt/fbk-clte,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{pipelines/wmt/params.yaml: [experiments, models, variants]}]
    outs: [{reports/wmt/index.html: {cache: false}}, {reports/wmt/results.csv: {cache: false}},
      {reports/wmt/comparisons.csv: {cache: false}}, {reports/wmt/learning-curve.svg: {cache: false}},
      {reports/wmt/published.svg: {cache: false}}, {reports/wmt/revisions.md: {cache: false}},
      {reports/wmt/fbk-1.md: {cache: false}}, {reports/wmt/fbk-1.tex: {cache: false}},
      {reports/wmt/fbk-2.md: {cache: false}}, {reports/wmt/fbk-2.tex: {cache: false}},
      {reports/wmt/castillo-1.md: {cache: false}}, {reports/wmt/castillo-1.tex: {cache: false}},
      {reports/wmt/castillo-2.md: {cache: false}}, {reports/wmt/castillo-2.tex: {cache: false}},
      {reports/wmt/castillo-4.md: {cache: false}}, {reports/wmt/castillo-4.tex: {cache: false}},
      {reports/wmt/castillo-5.md: {cache: false}}, {reports/wmt/castillo-5.tex: {cache: false}},
      {reports/wmt/fbk-ablation.md: {cache: false}}, {reports/wmt/fbk-ablation.tex: {cache: false}},
      {reports/wmt/castillo-features.md: {cache: false}}, {reports/wmt/castillo-features.tex: {cache: false}},
      {reports/wmt/castillo-english.md: {cache: false}}, {reports/wmt/castillo-english.tex: {cache: false}},
      {reports/wmt/corpus-size.md: {cache: false}}, {reports/wmt/corpus-size.tex: {cache: false}},
      {reports/wmt/systems.md: {cache: false}}, {reports/wmt/systems.tex: {cache: false}},
      {reports/wmt/phrase-tables.md: {cache: false}}, {reports/wmt/phrase-tables.tex: {cache: false}},
      {reports/wmt/predictions: {cache: false}}, {reports/wmt/phrase-tables.json: {cache: false}}]
    plots: [{reports/wmt/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table, cache: false}},
      {reports/wmt/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system, cache: false}},
      {reports/wmt/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus, cache: false}}]
  sync-weights:
    desc: Fit the weights of `xentail sync`, and cross-validate its word scores.
    cmd: xentail stage sync weights --profile wmt
    wdir: ../..
    deps: [data/wmt/raw/parallel/ntrex.ar, data/wmt/raw/parallel/ntrex.de, data/wmt/raw/parallel/ntrex.en,
      data/wmt/raw/parallel/ntrex.es, data/wmt/raw/parallel/ntrex.fr, data/wmt/raw/parallel/ntrex.hi,
      data/wmt/raw/parallel/ntrex.it, data/wmt/raw/parallel/ntrex.ja, data/wmt/raw/parallel/ntrex.pt,
      data/wmt/raw/parallel/ntrex.ru, data/wmt/raw/parallel/ntrex.zh, data/wmt/raw/swissgov-rsd/dev.de.jsonl,
      data/wmt/raw/swissgov-rsd/dev.fr.jsonl, data/wmt/raw/swissgov-rsd/dev.it.jsonl,
      data/wmt/raw/x-parade/en-es.dev.json, data/wmt/raw/x-parade/en-hi.dev.json, data/wmt/raw/x-parade/en-zh.dev.json,
      data/wmt/raw/x-parade/es-en.dev.json, data/wmt/raw/x-parade/hi-en.dev.json, data/wmt/raw/x-parade/zh-en.dev.json,
      models/wmt/coverage-clte,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [neural, models]}]
    outs: [{reports/wmt/sync-weights/neural.json: {cache: false}}, {reports/wmt/sync-weights/nli.json: {cache: false}},
      {reports/wmt/sync-weights/coverage.json: {cache: false}}, data/wmt/sync/neural.json, data/wmt/sync/nli.json,
      data/wmt/sync/coverage.json]
  sync-x-parade:
    desc: Tabulate how well `xentail sync` marks new words in X-PARADE's paragraphs.
    cmd: xentail stage sync x-parade --profile wmt
    wdir: ../..
    deps: [data/wmt/sync/coverage.json, data/wmt/sync/neural.json, data/wmt/sync/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [neural, models]}]
    outs: [{reports/wmt/sync-x-parade.md: {cache: false}}, {reports/wmt/sync-x-parade.csv: {cache: false}}]
  sync-swissgov:
    desc: Tabulate how well `xentail sync` scores the words of SwissGov-RSD's pages.
    cmd: xentail stage sync swissgov --profile wmt
    wdir: ../..
    deps: [data/wmt/sync/coverage.json, data/wmt/sync/neural.json, data/wmt/sync/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [neural, models]}]
    outs: [{reports/wmt/sync-swissgov.md: {cache: false}}, {reports/wmt/sync-swissgov.csv: {cache: false}}]
  sync-damage:
    desc: Measure `xentail sync` on NTREX documents with seeded damage.
    cmd: xentail stage sync damage --profile wmt
    wdir: ../..
    deps: [data/wmt/raw/parallel/ntrex.ar, data/wmt/raw/parallel/ntrex.de, data/wmt/raw/parallel/ntrex.en,
      data/wmt/raw/parallel/ntrex.es, data/wmt/raw/parallel/ntrex.fr, data/wmt/raw/parallel/ntrex.hi,
      data/wmt/raw/parallel/ntrex.it, data/wmt/raw/parallel/ntrex.ja, data/wmt/raw/parallel/ntrex.pt,
      data/wmt/raw/parallel/ntrex.ru, data/wmt/raw/parallel/ntrex.zh, models/wmt/coverage-clte,
      reports/wmt/sync-weights/coverage.json, reports/wmt/sync-weights/neural.json, reports/wmt/sync-weights/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/wmt/params.yaml: [neural, models]}]
    outs: [{reports/wmt/sync-damage.md: {cache: false}}, {reports/wmt/sync-damage.csv: {cache: false}}]
