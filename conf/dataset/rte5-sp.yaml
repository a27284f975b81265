title: RTE5-Sp
path: rte/rte5_test.xml
translate_from: en
languages: [es, es]
