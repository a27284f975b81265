title: RTE-3 Italian-English test
path: rte/rte3_test.it.xml
t2_path: rte/rte3_test.xml
languages: [it, en]
