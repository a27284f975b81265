title: RTE4-Sp
path: rte/rte4_test.xml
translate_from: en
languages: [es, es]
