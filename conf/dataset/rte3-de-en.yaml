title: RTE-3 German-English
path: rte/rte3_dev.de.xml
t2_path: rte/rte3_dev.xml
languages: [de, en]
