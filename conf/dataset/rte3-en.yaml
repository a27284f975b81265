title: RTE-3 English
path: rte/rte3_dev.xml
languages: [en, en]
