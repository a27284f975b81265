title: RTE-3 Italian-English
path: rte/rte3_dev.it.xml
t2_path: rte/rte3_dev.xml
languages: [it, en]
