title: RTE3-Sp
path: rte/rte3_dev.xml
translate_from: en
languages: [es, es]
