# `xentail pipelines` writes the stages whose command is `xentail stage`, from params.yaml and
# conf/. It keeps whatever else you add to this file.
stages:
  fetch-clte2012-subset:
    desc: Download the clte2012-subset files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch clte2012-subset --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [clte2012-subset]}]
    outs: [{data/paper/raw/clte2012-subset/test.classes.txt: {persist: true}},
      {data/paper/raw/clte2012-subset/test.pairs.tsv: {persist: true}},
      {data/paper/raw/clte2012-subset/train.classes.txt: {persist: true}},
      {data/paper/raw/clte2012-subset/train.pairs.tsv: {persist: true}}]
  fetch-rte:
    desc: Download the rte files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch rte --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [rte]}]
    outs: [{data/paper/raw/rte/rte3_dev.xml: {persist: true}}, {data/paper/raw/rte/rte3_test.xml: {persist: true}},
      {data/paper/raw/rte/rte4_test.xml: {persist: true}}, {data/paper/raw/rte/rte5_dev.xml: {persist: true}},
      {data/paper/raw/rte/rte5_test.xml: {persist: true}}]
  fetch-inferes:
    desc: Download the inferes files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch inferes --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [inferes]}]
    outs: [{data/paper/raw/inferes/test.csv: {persist: true}}, {data/paper/raw/inferes/train.csv: {persist: true}}]
  fetch-xnli:
    desc: Download the xnli files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch xnli --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [xnli]}]
    outs: [{data/paper/raw/xnli/test_met.tsv: {persist: true}}, {data/paper/raw/xnli/test_no_met.tsv: {persist: true}},
      {data/paper/raw/xnli/test_nonrelevant.tsv: {persist: true}}]
  fetch-x-parade:
    desc: Download the x-parade files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [x-parade]}]
    outs: [{data/paper/raw/x-parade/en-es.dev.json: {persist: true}},
      {data/paper/raw/x-parade/es-en.dev.json: {persist: true}}]
  fetch-news-commentary:
    desc: Download the news-commentary files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch news-commentary --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [news-commentary]}]
    outs: [{data/paper/raw/parallel/news-commentary.en: {persist: true}},
      {data/paper/raw/parallel/news-commentary.es: {persist: true}}]
  fetch-europarl:
    desc: Download the europarl files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch europarl --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [europarl]}]
    outs: [{data/paper/raw/parallel/europarl.en: {persist: true}},
      {data/paper/raw/parallel/europarl.es: {persist: true}}]
  fetch-un:
    desc: Download the un files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch un --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [un]}]
    outs: [{data/paper/raw/parallel/un.en: {persist: true}}, {data/paper/raw/parallel/un.es: {persist: true}}]
  fetch-newstest:
    desc: Download the newstest files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch newstest --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [newstest]}]
    outs: [{data/paper/raw/parallel/newstest.en: {persist: true}},
      {data/paper/raw/parallel/newstest.es: {persist: true}}]
  fetch-ntrex:
    desc: Download the ntrex files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [ntrex]}]
    outs: [{data/paper/raw/parallel/ntrex.en: {persist: true}}, {data/paper/raw/parallel/ntrex.es: {persist: true}}]
  fetch-tatoeba:
    desc: Download the tatoeba files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch tatoeba --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [tatoeba]}]
    outs: [{data/paper/raw/parallel/tatoeba.en: {persist: true}}, {data/paper/raw/parallel/tatoeba.es: {persist: true}}]
  fetch-spanish-wordnet:
    desc: Download the spanish-wordnet files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch spanish-wordnet --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [spanish-wordnet]}]
    outs: [{data/paper/raw/wordnet/wn-data-spa.tab: {persist: true}}]
  fetch-mixed-de:
    desc: Download the mixed-de files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-de --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-de]}]
    outs: [{data/paper/raw/parallel/mixed-de.de: {persist: true}},
      {data/paper/raw/parallel/mixed-de.en: {persist: true}}]
  fetch-mixed-fr:
    desc: Download the mixed-fr files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-fr --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-fr]}]
    outs: [{data/paper/raw/parallel/mixed-fr.en: {persist: true}},
      {data/paper/raw/parallel/mixed-fr.fr: {persist: true}}]
  fetch-mixed-it:
    desc: Download the mixed-it files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch mixed-it --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [mixed-it]}]
    outs: [{data/paper/raw/parallel/mixed-it.en: {persist: true}},
      {data/paper/raw/parallel/mixed-it.it: {persist: true}}]
  fetch-ntrex-languages:
    desc: Download the ntrex-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch ntrex-languages --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [ntrex-languages]}]
    outs: [{data/paper/raw/parallel/ntrex.ar: {persist: true}}, {data/paper/raw/parallel/ntrex.de: {persist: true}},
      {data/paper/raw/parallel/ntrex.fr: {persist: true}}, {data/paper/raw/parallel/ntrex.hi: {persist: true}},
      {data/paper/raw/parallel/ntrex.it: {persist: true}}, {data/paper/raw/parallel/ntrex.ja: {persist: true}},
      {data/paper/raw/parallel/ntrex.pt: {persist: true}}, {data/paper/raw/parallel/ntrex.ru: {persist: true}},
      {data/paper/raw/parallel/ntrex.zh: {persist: true}}]
  fetch-x-parade-languages:
    desc: Download the x-parade-languages files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch x-parade-languages --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [x-parade-languages]}]
    outs: [{data/paper/raw/x-parade/en-hi.dev.json: {persist: true}},
      {data/paper/raw/x-parade/en-zh.dev.json: {persist: true}},
      {data/paper/raw/x-parade/hi-en.dev.json: {persist: true}},
      {data/paper/raw/x-parade/zh-en.dev.json: {persist: true}}]
  fetch-swissgov-rsd:
    desc: Download the swissgov-rsd files, or copy them from XENTAIL_MIRROR.
    cmd: xentail stage fetch swissgov-rsd --profile paper
    wdir: ../..
    params: [{src/xentail/resources/catalogue.yaml: [swissgov-rsd]}]
    outs: [{data/paper/raw/swissgov-rsd/dev.de.jsonl: {persist: true}},
      {data/paper/raw/swissgov-rsd/dev.fr.jsonl: {persist: true}},
      {data/paper/raw/swissgov-rsd/dev.it.jsonl: {persist: true}}]
  prepare:
    desc: Tokenise the parallel text; drop noisy and repeated pairs, and test sentences.
    cmd: xentail stage prepare --profile paper
    wdir: ../..
    deps: [conf/dataset/clte-subset-test.yaml, conf/dataset/clte-subset-train.yaml, conf/dataset/inferes-test.yaml,
      conf/dataset/inferes-train.yaml, conf/dataset/rte5-sp.yaml, conf/dataset/xnli-es-en.yaml,
      conf/dataset/xnli-es.yaml, conf/language/en.yaml, conf/language/es.yaml,
      data/paper/raw/clte2012-subset/test.classes.txt, data/paper/raw/clte2012-subset/test.pairs.tsv,
      data/paper/raw/inferes/test.csv, data/paper/raw/parallel/europarl.en, data/paper/raw/parallel/europarl.es,
      data/paper/raw/parallel/news-commentary.en, data/paper/raw/parallel/news-commentary.es,
      data/paper/raw/parallel/newstest.en, data/paper/raw/parallel/newstest.es, data/paper/raw/parallel/ntrex.en,
      data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/tatoeba.en, data/paper/raw/parallel/tatoeba.es,
      data/paper/raw/parallel/un.en, data/paper/raw/parallel/un.es, data/paper/raw/rte/rte5_test.xml,
      data/paper/raw/xnli/test_met.tsv, data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    params: [{conf/corpus/europarl.yaml: }, {conf/corpus/news-commentary.yaml: }, {conf/corpus/newstest.yaml: },
      {conf/corpus/ntrex.yaml: }, {conf/corpus/tatoeba.yaml: }, {conf/corpus/un.yaml: },
      {pipelines/paper/params.yaml: [corpus, paths]}]
    outs: [data/paper/corpus/prepared]
  annotate:
    desc: Write the corpus as tokens, lemmas and stems, and with entities as labels.
    cmd: xentail stage annotate --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/corpus/prepared,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace, src/xentail/resources,
      src/xentail/text]
    outs: [data/paper/corpus/annotated, data/paper/tables/frequencies]
  align-main:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align main --profile paper
    wdir: ../..
    deps: [data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, align, variants.main]}]
    outs: [data/paper/alignments/main]
  align-posterior:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align posterior --profile paper
    wdir: ../..
    deps: [data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, align, variants.posterior]}]
    outs: [data/paper/alignments/posterior]
  align-size-4:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-4 --profile paper
    wdir: ../..
    deps: [data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, align, variants.size-4]}]
    outs: [data/paper/alignments/size-4]
  align-size-16:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-16 --profile paper
    wdir: ../..
    deps: [data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, align, variants.size-16]}]
    outs: [data/paper/alignments/size-16]
  align-size-64:
    desc: Link the words of each sentence pair.
    cmd: xentail stage align size-64 --profile paper
    wdir: ../..
    deps: [data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, align, variants.size-64]}]
    outs: [data/paper/alignments/size-64]
  extract-main:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract main --profile paper
    wdir: ../..
    deps: [data/paper/alignments/main, data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, extract, variants.main]}]
    outs: [data/paper/tables/main]
  extract-posterior:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract posterior --profile paper
    wdir: ../..
    deps: [data/paper/alignments/posterior, data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, extract, variants.posterior]}]
    outs: [data/paper/tables/posterior]
  extract-size-4:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-4 --profile paper
    wdir: ../..
    deps: [data/paper/alignments/size-4, data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, extract, variants.size-4]}]
    outs: [data/paper/tables/size-4]
  extract-size-16:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-16 --profile paper
    wdir: ../..
    deps: [data/paper/alignments/size-16, data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, extract, variants.size-16]}]
    outs: [data/paper/tables/size-16]
  extract-size-64:
    desc: Extract phrase tables and dictionaries from the word links.
    cmd: xentail stage extract size-64 --profile paper
    wdir: ../..
    deps: [data/paper/alignments/size-64, data/paper/corpus/annotated,
      src/xentail/alignment, src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/workspace,
      src/xentail/phrases, src/xentail/resources, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [corpus.languages, extract, variants.size-64]}]
    outs: [data/paper/tables/size-64]
  datasets:
    desc: Read, sample, translate and analyse the labelled pairs.
    cmd: xentail stage datasets --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/raw/clte2012-subset/test.classes.txt,
      data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/clte2012-subset/train.classes.txt,
      data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/test.csv, data/paper/raw/inferes/train.csv,
      data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte3_test.xml, data/paper/raw/rte/rte4_test.xml,
      data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml, data/paper/raw/xnli/test_met.tsv,
      data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv,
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
      {pipelines/paper/params.yaml: [corpus.languages, translator, paths, stand_ins]}]
    outs: [{data/paper/datasets: {persist: true}}]
  overlap:
    desc: Count each dataset's pairs that have a sentence in the parallel corpus.
    cmd: xentail stage overlap --profile paper
    wdir: ../..
    deps: [data/paper/corpus/prepared, data/paper/datasets, data/paper/raw/clte2012-subset/test.classes.txt,
      data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/clte2012-subset/train.classes.txt,
      data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/test.csv, data/paper/raw/inferes/train.csv,
      data/paper/raw/rte/rte3_dev.xml, data/paper/raw/rte/rte3_test.xml, data/paper/raw/rte/rte4_test.xml,
      data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml, data/paper/raw/xnli/test_met.tsv,
      data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv,
      src/xentail/corpus, src/xentail/io, src/xentail/lab/corpus, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/pairs, src/xentail/resources, src/xentail/text]
    outs: [{reports/paper/corpus-overlap.json: {cache: false}}]
  features-castillo:
    desc: Compute the features castillo, castillo-by-h, castillo-omw.
    cmd: xentail stage features castillo --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/raw/wordnet/wn-data-spa.tab,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/castillo-by-h.yaml: }, {conf/features/castillo-omw.yaml: }, {conf/features/castillo.yaml: }]
    outs: [{data/paper/features/castillo: {persist: true}}, {data/paper/features/castillo-by-h: {persist: true}},
      {data/paper/features/castillo-omw: {persist: true}}]
  features-coverage:
    desc: Compute the features coverage.
    cmd: xentail stage features coverage --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/frequencies,
      data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/coverage.yaml: }]
    outs: [{data/paper/features/coverage: {persist: true}}]
  features-fbk:
    desc: Compute the features dr, fbk-footnote, fbk-uncut, pt, spt.
    cmd: xentail stage features fbk --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-footnote.yaml: }, {conf/features/fbk-uncut.yaml: },
      {conf/features/fbk.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/paper/features/dr: {persist: true}}, {data/paper/features/fbk-footnote: {persist: true}},
      {data/paper/features/fbk-uncut: {persist: true}}, {data/paper/features/pt: {persist: true}},
      {data/paper/features/spt: {persist: true}}]
  features-embedded:
    desc: Compute the features embedded.
    cmd: xentail stage features embedded --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/frequencies,
      data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/embedded.yaml: }]
    outs: [{data/paper/features/embedded: {persist: true}}]
  features-fbk-posterior:
    desc: Compute the features fbk-posterior.
    cmd: xentail stage features fbk-posterior --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/posterior,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-posterior.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/paper/features/fbk-posterior: {persist: true}}]
  features-fbk-size-16:
    desc: Compute the features fbk-size-16.
    cmd: xentail stage features fbk-size-16 --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/size-16,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-16.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/paper/features/fbk-size-16: {persist: true}}]
  features-fbk-size-4:
    desc: Compute the features fbk-size-4.
    cmd: xentail stage features fbk-size-4 --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/size-4,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-4.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/paper/features/fbk-size-4: {persist: true}}]
  features-fbk-size-64:
    desc: Compute the features fbk-size-64.
    cmd: xentail stage features fbk-size-64 --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets, data/paper/tables/size-64,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/dr.yaml: }, {conf/features/fbk-size-64.yaml: }, {conf/features/fbk.yaml: },
      {conf/features/pt.yaml: }, {conf/features/spt.yaml: }]
    outs: [{data/paper/features/fbk-size-64: {persist: true}}]
  features-baselines:
    desc: Compute the features hypothesis, length.
    cmd: xentail stage features baselines --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/hypothesis.yaml: }, {conf/features/length.yaml: }]
    outs: [{data/paper/features/hypothesis: {persist: true}}, {data/paper/features/length: {persist: true}}]
  features-marker:
    desc: Compute the features marker, marker-strict.
    cmd: xentail stage features marker --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/marker, src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{conf/features/marker-strict.yaml: }, {conf/features/marker.yaml: }]
    outs: [{data/paper/features/marker: {persist: true}}, {data/paper/features/marker-strict: {persist: true}}]
  features-nli:
    desc: Compute the features nli, second-nli.
    cmd: xentail stage features nli --profile paper
    wdir: ../..
    deps: [conf/language/en.yaml, conf/language/es.yaml, data/paper/datasets,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/workspace,
      src/xentail/neural, src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/text,
      src/xentail/translation]
    params: [{conf/features/nli.yaml: }, {conf/features/second-nli.yaml: }]
    outs: [{data/paper/features/nli: {persist: true}}, {data/paper/features/second-nli: {persist: true}}]
  train-fbk-1:
    desc: Train and score every row of the table fbk-1, and its baselines.
    cmd: xentail stage train fbk-1 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-1.yaml, data/paper/datasets, data/paper/features/dr,
      data/paper/features/length, data/paper/features/pt, data/paper/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-2.yaml: }, {conf/classifier/fbk-run-3.yaml: },
      {conf/classifier/fbk-run-4.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/fbk-1]
    metrics: [{reports/paper/metrics/fbk-1.json: {cache: false}}]
  train-fbk-2:
    desc: Train and score every row of the table fbk-2, and its baselines.
    cmd: xentail stage train fbk-2 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-2.yaml, data/paper/datasets, data/paper/features/dr,
      data/paper/features/length, data/paper/features/pt, data/paper/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/fbk-2]
    metrics: [{reports/paper/metrics/fbk-2.json: {cache: false}}]
  train-castillo-1:
    desc: Train and score every row of the table castillo-1, and its baselines.
    cmd: xentail stage train castillo-1 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-1.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-1]
    metrics: [{reports/paper/metrics/castillo-1.json: {cache: false}}]
  train-castillo-2:
    desc: Train and score every row of the table castillo-2, and its baselines.
    cmd: xentail stage train castillo-2 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-2.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/hypothesis, data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/folds.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-2]
    metrics: [{reports/paper/metrics/castillo-2.json: {cache: false}}]
  train-castillo-4:
    desc: Train and score every row of the table castillo-4, and its baselines.
    cmd: xentail stage train castillo-4 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-4.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/hypothesis, data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/folds.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-4]
    metrics: [{reports/paper/metrics/castillo-4.json: {cache: false}}]
  train-castillo-5:
    desc: Train and score every row of the table castillo-5, and its baselines.
    cmd: xentail stage train castillo-5 --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-5.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/hypothesis, data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/adaboost.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/mlp.yaml: }, {conf/classifier/svm.yaml: }, {conf/classifier/tree.yaml: },
      {conf/protocol/split.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-5]
    metrics: [{reports/paper/metrics/castillo-5.json: {cache: false}}]
  train-fbk-ablation:
    desc: Train and score every row of the table fbk-ablation, and its baselines.
    cmd: xentail stage train fbk-ablation --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/fbk-ablation.yaml, data/paper/datasets, data/paper/features/dr,
      data/paper/features/fbk-footnote, data/paper/features/fbk-posterior, data/paper/features/fbk-uncut,
      data/paper/features/length, data/paper/features/pt, data/paper/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/features/pt-dr.yaml: },
      {conf/features/pt-spt.yaml: }, {conf/protocol/test.yaml: }, {pipelines/paper/params.yaml: [neural, variants]}]
    outs: [data/paper/results/fbk-ablation]
    metrics: [{reports/paper/metrics/fbk-ablation.json: {cache: false}}]
  train-castillo-features:
    desc: Train and score every row of the table castillo-features, and its baselines.
    cmd: xentail stage train castillo-features --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-features.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/castillo-by-h, data/paper/features/castillo-omw, data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/classifier/svm.yaml: },
      {conf/features/castillo-levenshtein.yaml: }, {conf/features/castillo-lexical.yaml: },
      {conf/features/castillo-substring.yaml: }, {conf/features/castillo-wordnet.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-features]
    metrics: [{reports/paper/metrics/castillo-features.json: {cache: false}}]
  train-castillo-english:
    desc: Train and score every row of the table castillo-english, and its baselines.
    cmd: xentail stage train castillo-english --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/castillo-english.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/length,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: }, {conf/classifier/svm.yaml: },
      {conf/protocol/test.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/castillo-english]
    metrics: [{reports/paper/metrics/castillo-english.json: {cache: false}}]
  train-corpus-size:
    desc: Train and score every row of the table corpus-size, and its baselines.
    cmd: xentail stage train corpus-size --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/corpus-size.yaml, data/paper/datasets, data/paper/features/dr,
      data/paper/features/fbk-size-16, data/paper/features/fbk-size-4, data/paper/features/fbk-size-64,
      data/paper/features/length, data/paper/features/pt, data/paper/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: },
      {conf/classifier/majority.yaml: }, {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: },
      {pipelines/paper/params.yaml: [neural, variants]}]
    outs: [data/paper/results/corpus-size]
    metrics: [{reports/paper/metrics/corpus-size.json: {cache: false}}]
  train-systems:
    desc: Train and score every row of the table systems, and its baselines.
    cmd: xentail stage train systems --profile paper
    wdir: ../..
    deps: [conf/baseline, conf/experiment/systems.yaml, data/paper/datasets, data/paper/features/castillo,
      data/paper/features/coverage, data/paper/features/dr, data/paper/features/embedded,
      data/paper/features/hypothesis, data/paper/features/length, data/paper/features/marker,
      data/paper/features/marker-strict, data/paper/features/nli, data/paper/features/pt,
      data/paper/features/second-nli, data/paper/features/spt,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/classifier/fbk-run-1.yaml: },
      {conf/classifier/fbk-run-3.yaml: }, {conf/classifier/logistic.yaml: }, {conf/classifier/majority.yaml: },
      {conf/classifier/svm.yaml: }, {conf/classifier/threshold.yaml: }, {conf/features/combined.yaml: },
      {conf/features/fbk.yaml: }, {conf/protocol/test.yaml: }, {pipelines/paper/params.yaml: [neural]}]
    outs: [data/paper/results/systems]
    metrics: [{reports/paper/metrics/systems.json: {cache: false}}]
  save-fbk-clte:
    desc: Train fbk-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save fbk-clte --profile paper
    wdir: ../..
    deps: [data/paper/datasets, data/paper/features/dr, data/paper/features/pt, data/paper/features/spt,
      data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/fbk-run-1.yaml: }, {conf/classifier/fbk-run-3.yaml: }, {conf/features/dr.yaml: },
      {conf/features/fbk.yaml: }, {conf/features/pt.yaml: }, {conf/features/spt.yaml: }, {conf/model/fbk-clte.yaml: }]
    outs: [models/paper/fbk-clte]
  save-coverage-clte:
    desc: Train coverage-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-clte --profile paper
    wdir: ../..
    deps: [data/paper/datasets, data/paper/features/coverage, data/paper/tables/frequencies, data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-clte.yaml: }]
    outs: [models/paper/coverage-clte]
  save-coverage-rte:
    desc: Train coverage-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save coverage-rte --profile paper
    wdir: ../..
    deps: [data/paper/datasets, data/paper/features/coverage, data/paper/tables/frequencies, data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/coverage.yaml: },
      {conf/model/coverage-rte.yaml: }]
    outs: [models/paper/coverage-rte]
  save-combined-clte:
    desc: Train combined-clte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-clte --profile paper
    wdir: ../..
    deps: [data/paper/datasets, data/paper/features/coverage, data/paper/features/embedded, data/paper/features/nli,
      data/paper/features/second-nli, data/paper/tables/frequencies, data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/combined.yaml: },
      {conf/features/coverage.yaml: }, {conf/features/embedded.yaml: }, {conf/features/nli.yaml: },
      {conf/features/second-nli.yaml: }, {conf/model/combined-clte.yaml: }]
    outs: [models/paper/combined-clte]
  save-combined-rte:
    desc: Train combined-rte, and save it with its tables for `xentail judge --model`.
    cmd: xentail stage save combined-rte --profile paper
    wdir: ../..
    deps: [data/paper/datasets, data/paper/features/coverage, data/paper/features/embedded, data/paper/features/nli,
      data/paper/features/second-nli, data/paper/tables/frequencies, data/paper/tables/main,
      src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/training,
      src/xentail/lab/workspace, src/xentail/models, src/xentail/neural, src/xentail/pairs, src/xentail/phrases,
      src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/classifier/balanced-logistic.yaml: }, {conf/features/combined.yaml: },
      {conf/features/coverage.yaml: }, {conf/features/embedded.yaml: }, {conf/features/nli.yaml: },
      {conf/features/second-nli.yaml: }, {conf/model/combined-rte.yaml: }]
    outs: [models/paper/combined-rte]
  report:
    desc: Write the tables, page and predictions, and log every result to MLflow.
    cmd: xentail stage report --profile paper
    wdir: ../..
    deps: [data/paper/corpus/prepared/counts.json, data/paper/results/castillo-1, data/paper/results/castillo-2,
      data/paper/results/castillo-4, data/paper/results/castillo-5, data/paper/results/castillo-english,
      data/paper/results/castillo-features, data/paper/results/corpus-size, data/paper/results/fbk-1,
      data/paper/results/fbk-2, data/paper/results/fbk-ablation, data/paper/results/systems, data/paper/tables/main,
      data/paper/tables/posterior, data/paper/tables/size-16, data/paper/tables/size-4, data/paper/tables/size-64,
      models/paper/combined-clte, models/paper/combined-rte, models/paper/coverage-clte, models/paper/coverage-rte,
      models/paper/fbk-clte,
      src/xentail/features, src/xentail/io, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/neural, src/xentail/pairs, src/xentail/resources,
      src/xentail/text, src/xentail/translation]
    params: [{pipelines/paper/params.yaml: [experiments, models, variants]}]
    outs: [{reports/paper/index.html: {cache: false}}, {reports/paper/results.csv: {cache: false}},
      {reports/paper/comparisons.csv: {cache: false}}, {reports/paper/learning-curve.svg: {cache: false}},
      {reports/paper/published.svg: {cache: false}}, {reports/paper/revisions.md: {cache: false}},
      {reports/paper/fbk-1.md: {cache: false}}, {reports/paper/fbk-1.tex: {cache: false}},
      {reports/paper/fbk-2.md: {cache: false}}, {reports/paper/fbk-2.tex: {cache: false}},
      {reports/paper/castillo-1.md: {cache: false}}, {reports/paper/castillo-1.tex: {cache: false}},
      {reports/paper/castillo-2.md: {cache: false}}, {reports/paper/castillo-2.tex: {cache: false}},
      {reports/paper/castillo-4.md: {cache: false}}, {reports/paper/castillo-4.tex: {cache: false}},
      {reports/paper/castillo-5.md: {cache: false}}, {reports/paper/castillo-5.tex: {cache: false}},
      {reports/paper/fbk-ablation.md: {cache: false}}, {reports/paper/fbk-ablation.tex: {cache: false}},
      {reports/paper/castillo-features.md: {cache: false}}, {reports/paper/castillo-features.tex: {cache: false}},
      {reports/paper/castillo-english.md: {cache: false}}, {reports/paper/castillo-english.tex: {cache: false}},
      {reports/paper/corpus-size.md: {cache: false}}, {reports/paper/corpus-size.tex: {cache: false}},
      {reports/paper/systems.md: {cache: false}}, {reports/paper/systems.tex: {cache: false}},
      {reports/paper/phrase-tables.md: {cache: false}}, {reports/paper/phrase-tables.tex: {cache: false}},
      {reports/paper/predictions: {cache: false}}, {reports/paper/phrase-tables.json: {cache: false}}]
    plots: [{reports/paper/plots/accuracy.csv: {template: bar_horizontal, x: accuracy, y: table, title: The best system of each table, cache: false}},
      {reports/paper/plots/confusion.csv: {template: confusion, x: predicted, y: gold, title: The first table's reference system, cache: false}},
      {reports/paper/plots/learning-curve.csv: {template: linear, x: sentence_pairs, y: score, title: Score against the size of the parallel corpus, cache: false}}]
  marker-pairs-main:
    desc: Align parallel text, and edit it into pairs in which every word has a label.
    cmd: xentail stage marker-pairs main --profile paper
    wdir: ../..
    deps: [conf/corpus/mixed-de.yaml, conf/corpus/mixed-fr.yaml, conf/corpus/mixed-it.yaml, conf/corpus/newstest.yaml,
      conf/corpus/ntrex.yaml, conf/corpus/tatoeba.yaml, conf/corpus/un.yaml, conf/dataset/clte-subset-test.yaml,
      conf/dataset/clte-subset-train.yaml, conf/dataset/inferes-test.yaml, conf/dataset/inferes-train.yaml,
      conf/dataset/rte3-sp.yaml, conf/dataset/rte5-dev-sp.yaml, conf/dataset/rte5-sp.yaml, conf/dataset/xnli-es-en.yaml,
      conf/dataset/xnli-es.yaml, data/paper/raw/clte2012-subset/test.classes.txt,
      data/paper/raw/clte2012-subset/test.pairs.tsv, data/paper/raw/clte2012-subset/train.classes.txt,
      data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/test.csv,
      data/paper/raw/parallel/mixed-de.de, data/paper/raw/parallel/mixed-de.en, data/paper/raw/parallel/mixed-fr.en,
      data/paper/raw/parallel/mixed-fr.fr, data/paper/raw/parallel/mixed-it.en, data/paper/raw/parallel/mixed-it.it,
      data/paper/raw/parallel/newstest.en, data/paper/raw/parallel/newstest.es, data/paper/raw/parallel/ntrex.en,
      data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/tatoeba.en, data/paper/raw/parallel/tatoeba.es,
      data/paper/raw/parallel/un.en, data/paper/raw/parallel/un.es, data/paper/raw/rte/rte3_dev.xml,
      data/paper/raw/rte/rte5_dev.xml, data/paper/raw/rte/rte5_test.xml, data/paper/raw/xnli/test_met.tsv,
      data/paper/raw/xnli/test_no_met.tsv, data/paper/raw/xnli/test_nonrelevant.tsv,
      src/xentail/alignment, src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/corpus,
      src/xentail/lab/data, src/xentail/lab/marker, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/marker/main.yaml: [pairs]}, {pipelines/paper/params.yaml: [paths, stand_ins]}]
    outs: [data/paper/markers/main/pairs.jsonl]
  marker-states-main:
    desc: Read the pairs with the frozen NLI model, and keep its states in 8 bits.
    cmd: xentail stage marker-states main --profile paper
    wdir: ../..
    deps: [data/paper/markers/main/pairs.jsonl,
      src/xentail/alignment, src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/corpus,
      src/xentail/lab/data, src/xentail/lab/marker, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/marker/main.yaml: [base]}]
    outs: [data/paper/markers/main/states]
  marker-head-main:
    desc: Train the head that marks words, and log its loss and scores to MLflow.
    cmd: xentail stage marker-head main --profile paper
    wdir: ../..
    deps: [data/paper/markers/main/states,
      src/xentail/alignment, src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/corpus,
      src/xentail/lab/data, src/xentail/lab/marker, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/marker/main.yaml: [head]}]
    outs: [data/paper/markers/main/head]
    metrics: [{reports/paper/markers/main/head.json: {cache: false}}]
    plots: [{reports/paper/markers/main/loss.csv: {x: step, y: loss, cache: false}}]
  marker-decision-main:
    desc: Fit the rules that turn marked words into probabilities, and save the marker.
    cmd: xentail stage marker-decision main --profile paper
    wdir: ../..
    deps: [conf/dataset/clte-subset-train.yaml, conf/dataset/everyday.yaml, conf/dataset/inferes-es-en-300.yaml,
      conf/dataset/inferes-train.yaml, conf/dataset/rte3-es-en-300.yaml, conf/dataset/rte3-sp.yaml,
      conf/dataset/rte5-dev-sp-400.yaml, conf/dataset/rte5-dev-sp.yaml, data/everyday/pairs.tsv,
      data/paper/markers/main/head, data/paper/raw/clte2012-subset/train.classes.txt,
      data/paper/raw/clte2012-subset/train.pairs.tsv, data/paper/raw/inferes/train.csv, data/paper/raw/rte/rte3_dev.xml,
      data/paper/raw/rte/rte5_dev.xml,
      src/xentail/alignment, src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/corpus,
      src/xentail/lab/data, src/xentail/lab/marker, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/translator/apertium.yaml: }, {conf/marker/main.yaml: [decision]},
      {pipelines/paper/params.yaml: [paths, stand_ins, translator, corpus.languages]}]
    outs: [models/paper/markers/main, {reports/paper/markers/main/trade-off.csv: {cache: false}},
      {reports/paper/markers/main/manifest.sha256: {cache: false}}]
    metrics: [{reports/paper/markers/main/decision.json: {cache: false}}]
  marker-ablation-main:
    desc: Train heads that each lack one part, and score them on development pairs.
    cmd: xentail stage marker-ablation main --profile paper
    wdir: ../..
    deps: [conf/dataset/clte-subset-train.yaml, data/paper/markers/main/states,
      data/paper/raw/clte2012-subset/train.classes.txt, data/paper/raw/clte2012-subset/train.pairs.tsv,
      src/xentail/alignment, src/xentail/corpus, src/xentail/features, src/xentail/io, src/xentail/lab/corpus,
      src/xentail/lab/data, src/xentail/lab/marker, src/xentail/lab/report, src/xentail/lab/tracking,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/resources, src/xentail/text, src/xentail/translation]
    params: [{conf/marker/main.yaml: [head, ablation, decision]}, {pipelines/paper/params.yaml: [paths, stand_ins]}]
    outs: [{reports/paper/markers/main/ablation.csv: {cache: false}}]
  sync-weights:
    desc: Fit the weights of `xentail sync`, and cross-validate its word scores.
    cmd: xentail stage sync weights --profile paper
    wdir: ../..
    deps: [data/paper/raw/parallel/ntrex.ar, data/paper/raw/parallel/ntrex.de, data/paper/raw/parallel/ntrex.en,
      data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/ntrex.fr, data/paper/raw/parallel/ntrex.hi,
      data/paper/raw/parallel/ntrex.it, data/paper/raw/parallel/ntrex.ja, data/paper/raw/parallel/ntrex.pt,
      data/paper/raw/parallel/ntrex.ru, data/paper/raw/parallel/ntrex.zh, data/paper/raw/swissgov-rsd/dev.de.jsonl,
      data/paper/raw/swissgov-rsd/dev.fr.jsonl, data/paper/raw/swissgov-rsd/dev.it.jsonl,
      data/paper/raw/x-parade/en-es.dev.json, data/paper/raw/x-parade/en-hi.dev.json,
      data/paper/raw/x-parade/en-zh.dev.json, data/paper/raw/x-parade/es-en.dev.json,
      data/paper/raw/x-parade/hi-en.dev.json, data/paper/raw/x-parade/zh-en.dev.json, models/paper/coverage-clte,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [neural, models]}]
    outs: [{reports/paper/sync-weights/neural.json: {cache: false}},
      {reports/paper/sync-weights/nli.json: {cache: false}}, {reports/paper/sync-weights/coverage.json: {cache: false}},
      data/paper/sync/neural.json, data/paper/sync/nli.json, data/paper/sync/coverage.json]
  sync-x-parade:
    desc: Tabulate how well `xentail sync` marks new words in X-PARADE's paragraphs.
    cmd: xentail stage sync x-parade --profile paper
    wdir: ../..
    deps: [data/paper/sync/coverage.json, data/paper/sync/neural.json, data/paper/sync/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [neural, models]}]
    outs: [{reports/paper/sync-x-parade.md: {cache: false}}, {reports/paper/sync-x-parade.csv: {cache: false}}]
  sync-swissgov:
    desc: Tabulate how well `xentail sync` scores the words of SwissGov-RSD's pages.
    cmd: xentail stage sync swissgov --profile paper
    wdir: ../..
    deps: [data/paper/sync/coverage.json, data/paper/sync/neural.json, data/paper/sync/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [neural, models]}]
    outs: [{reports/paper/sync-swissgov.md: {cache: false}}, {reports/paper/sync-swissgov.csv: {cache: false}}]
  sync-damage:
    desc: Measure `xentail sync` on NTREX documents with seeded damage.
    cmd: xentail stage sync damage --profile paper
    wdir: ../..
    deps: [data/paper/raw/parallel/ntrex.ar, data/paper/raw/parallel/ntrex.de, data/paper/raw/parallel/ntrex.en,
      data/paper/raw/parallel/ntrex.es, data/paper/raw/parallel/ntrex.fr, data/paper/raw/parallel/ntrex.hi,
      data/paper/raw/parallel/ntrex.it, data/paper/raw/parallel/ntrex.ja, data/paper/raw/parallel/ntrex.pt,
      data/paper/raw/parallel/ntrex.ru, data/paper/raw/parallel/ntrex.zh, models/paper/coverage-clte,
      reports/paper/sync-weights/coverage.json, reports/paper/sync-weights/neural.json,
      reports/paper/sync-weights/nli.json,
      src/xentail/api.py, src/xentail/corpus, src/xentail/documents, src/xentail/features, src/xentail/io,
      src/xentail/judging, src/xentail/lab/data, src/xentail/lab/report, src/xentail/lab/sync_evaluation,
      src/xentail/lab/training, src/xentail/lab/workspace, src/xentail/marker, src/xentail/models, src/xentail/neural,
      src/xentail/pairs, src/xentail/phrases, src/xentail/resources, src/xentail/sync, src/xentail/text]
    params: [{pipelines/paper/params.yaml: [neural, models]}]
    outs: [{reports/paper/sync-damage.md: {cache: false}}, {reports/paper/sync-damage.csv: {cache: false}}]
