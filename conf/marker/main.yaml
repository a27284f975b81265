# The marker that xentail ships. docs/marker.md explains each key.
pairs:
  corpora:
    es: [newstest, un, tatoeba]
    de: [mixed-de]
    fr: [mixed-fr]
    it: [mixed-it]
  held_out:
    - clte-subset-train
    - clte-subset-test
    - rte3-sp
    - rte5-dev-sp
    - rte5-sp
    - inferes-test
    - xnli-es
    - xnli-es-en
  held_out_corpora:
    es: [ntrex]
  sentences: 24000
  count: 12000
  seed: 0

base:
  model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
  layers: [4, 6, 8, 10, 11]

head:
  width: 128
  rounds: 2
  epochs: 3

decision:
  strict: [clte-subset-train]
  inference: [everyday]
  strict_share: 0.3
  curve: [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7]
