# Machine-translated premises against the English hypotheses.
defaults: [rte3-sp]
title: RTE3 es-en, 300
languages: [es, en]
sample: 300
