# The sample profile. docs/reference.md explains each key.
corpus:
  sources: [sample]
  languages: [es, en]
  held_out: [sample-clte-test, sample-rte-test, sample-spanish-test]
  held_out_corpora: []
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
  size-4: {fraction: 0.25}

translator: dictionary

paths:
  clte-train: null
  clte-test: null
  sparte-bal: null

stand_ins:
  clte-train: sample-clte-train
  clte-test: sample-clte-test
  rte3-sp: sample-rte-a
  rte4-sp: sample-rte-b
  rte5-dev-sp: sample-rte-dev
  rte5-sp: sample-rte-test
  sparte-bal: sample-spanish-bal
  inferes-train: sample-spanish-train
  inferes-600: sample-spanish-train
  inferes-test: sample-spanish-test
  xnli-es: sample-spanish-test
  xnli-es-en: sample-clte-two-way
  rte3-test-sp: sample-rte-test
  rte3-es: sample-rte-a
  rte3-test-es: sample-rte-test
  rte3-es-en: sample-clte-two-way
  rte3-test-es-en: sample-clte-two-way
  rte3-en: sample-rte-en
  rte4-en: sample-rte-en
  rte3-test-en: sample-rte-test-en
  rte5-en: sample-rte-test-en
  rte5-dev-sp-three-way: sample-spanish-train-three-way
  rte5-sp-three-way: sample-spanish-test-three-way
  inferes-600-three-way: sample-spanish-train-three-way
  inferes-test-three-way: sample-spanish-test-three-way

neural: false

# To keep `make` short, the other files of conf/experiment/ are left out. They run here too.
experiments:
  - fbk-1
  - fbk-2
  - castillo-1
  - castillo-2
  - castillo-4
  - castillo-5
  - corpus-size
  - systems

models: [fbk-clte, coverage-clte, coverage-rte, combined-clte, combined-rte]

sync_tables: []

disk_gb: 0.1
