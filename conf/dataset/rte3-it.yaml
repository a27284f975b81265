title: RTE-3 Italian
path: rte/rte3_dev.it.xml
languages: [it, it]
