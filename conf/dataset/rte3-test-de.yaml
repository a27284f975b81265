title: RTE-3 German test
path: rte/rte3_test.de.xml
languages: [de, de]
