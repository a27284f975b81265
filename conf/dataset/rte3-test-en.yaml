title: RTE-3 English test
path: rte/rte3_test.xml
languages: [en, en]
