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
  sentences: 16000
  count: 5500
  seed: 0

ratings:
  files:
    - bio-mqm/de2en.json
    - bio-mqm/en2de.json
    - bio-mqm/en2es.json
    - bio-mqm/en2fr.json
    - bio-mqm/en2zh.json
    - bio-mqm/es2en.json
    - bio-mqm/fr2en.json
    - bio-mqm/zh2en.json
  train: {major: 4, clean: 2}
  development: {major: 350, clean: 550}

base:
  model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
  layers: [4, 6, 8, 10, 11]

head:
  start: data/released-marker
  width: 128
  rounds: 2
  epochs: 2
  dropout: 0.3

decision:
  strict: [clte-subset-train]
  inference: [everyday, rte5-dev-sp-400, rte3-es-en-300, inferes-es-en-300]
  strict_share: 0.35
  curve: [0.1, 0.2, 0.5, 0.7]
  claims: {wice/dev.jsonl: 1, data/everyday/answers.jsonl: 1}
  short_claims: {rte5-dev-sp-400: 1, everyday: 0.3}

errors:
  baseline: data/released-marker
  ratings: {major: 400, clean: 400}
  ted: {major: 200, clean: 200}
  claims: {WiCE: wice/test.jsonl, MEMERAG: memerag/es.jsonl}
