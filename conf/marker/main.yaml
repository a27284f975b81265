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
  # Function words are attached on the side that has more tokens.
  align:
    es: {elisions: false, attach_side: target}
    de: {elisions: false, attach_side: source}
    fr: {elisions: false, attach_side: target}
    it: {elisions: false, attach_side: source}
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
  inference: [everyday, rte5-dev-sp-400, rte3-es-en-300, inferes-es-en-300]
  strict_share: 0.2
  curve: [0.01, 0.05, 0.1, 0.4, 0.7]

ablation:
  reference: {pairs: 2000, epochs: 2}
  variants:
    500 pairs: {pairs: 500}
    6000 pairs: {pairs: 6000}
    no neighbours: {rounds: 0}
    no best match: {matches: false}
    no loss on whole texts: {text_loss: 0}
    layer 8 only: {layers: [8]}
    no conflicts: {without: [conflict, written]}
    no written pairs: {without: [written]}
    no headings: {without: [heading]}
    no free translations: {without: [free]}
    Spanish and English only: {languages: [en, es]}
