title: RTE-3 French test
path: rte/rte3_test.fr.xml
languages: [fr, fr]
