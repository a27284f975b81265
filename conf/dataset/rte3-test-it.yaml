title: RTE-3 Italian test
path: rte/rte3_test.it.xml
languages: [it, it]
