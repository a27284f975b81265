title: RTE-3 French-English
path: rte/rte3_dev.fr.xml
t2_path: rte/rte3_dev.xml
languages: [fr, en]
