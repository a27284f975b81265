title: FBK's features and choices, one at a time
caption: FBK's best run, with features left out or one open point of the paper settled the other way.
notes:
  - PT is phrase-table matching, DR dependency relations, and SPT the semantic phrase table.
dataset: clte-train
test: clte-test
classifier: fbk-run-3
rows:
  - {features: fbk, label: "all: PT+DR+SPT"}
  - {features: pt, label: PT}
  - {features: pt-dr, label: PT+DR}
  - {features: pt-spt, label: PT+SPT}
  - {features: fbk-footnote, label: "all, footnote 1 read literally"}
  - {features: fbk-uncut, label: "all, no table cut-offs"}
  - {features: fbk-posterior, label: "all, posterior link decoding", variant: posterior}
