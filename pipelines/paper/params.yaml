# The paper profile. docs/reference.md explains each key.
corpus:
  sources: [news-commentary, europarl, un, newstest, tatoeba]
  languages: [es, en]
  held_out: [clte-subset-test, rte5-sp, inferes-test, xnli-es, xnli-es-en]
  held_out_corpora: [ntrex]
  max_tokens: 80
  max_ratio: 2.0

align:
  model1_rounds: 3
  hmm_rounds: 2
  agreement: true
  prefix_length: 5
  decoding: viterbi
  heuristic: grow-diag-final-and

extract:
  max_length: 5

variants:
  main: {}
  posterior: {align: {decoding: posterior}}
  size-4: {fraction: 0.25}
  size-16: {fraction: 0.0625}
  size-64: {fraction: 0.015625}

translator: apertium

paths:
  clte-train: null
  clte-test: null
  sparte-bal: null

stand_ins:
  clte-train: clte-subset-train
  clte-test: clte-subset-test
  sparte-bal: inferes-bal
  rte3-es: rte3-sp
  rte3-test-es: rte3-test-sp
  rte3-es-en: rte3-sp-en
  rte3-test-es-en: rte3-test-sp-en

neural: true

experiments:
  - fbk-1
  - fbk-2
  - castillo-1
  - castillo-2
  - castillo-4
  - castillo-5
  - fbk-ablation
  - castillo-features
  - castillo-english
  - corpus-size
  - systems

models: [fbk-clte, coverage-clte, coverage-rte, combined-clte, combined-rte]

markers: [main]

sync_tables: [x-parade, swissgov, damage]

disk_gb: 14
