title: RTE-5 English
path: rte/rte5_test.xml
languages: [en, en]
