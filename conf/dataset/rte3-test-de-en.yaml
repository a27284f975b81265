title: RTE-3 German-English test
path: rte/rte3_test.de.xml
t2_path: rte/rte3_test.xml
languages: [de, en]
