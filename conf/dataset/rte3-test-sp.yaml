title: RTE3-Sp test
path: rte/rte3_test.xml
translate_from: en
languages: [es, es]
