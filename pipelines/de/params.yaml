# German and English. docs/reference.md explains each key.
corpus:
  sources: [mixed-de]
  languages: [de, en]
  held_out: [rte3-test-de, rte3-test-en]
align: {}
extract: {}
variants: {main: {}}
translator: dictionary
paths: {}
stand_ins: {}
neural: true
experiments: [rte3]
models: []
disk_gb: 1
