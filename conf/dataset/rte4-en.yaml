title: RTE-4 English
path: rte/rte4_test.xml
languages: [en, en]
