# Spanish premises against machine-translated hypotheses.
defaults: [inferes-train]
title: InferES train es-en, 300 three-way
task: three-way
languages: [es, en]
translate_from: es
sample: 300
