title: RTE-3 French-English test
path: rte/rte3_test.fr.xml
t2_path: rte/rte3_test.xml
languages: [fr, en]
