title: RTE-3 German
path: rte/rte3_dev.de.xml
languages: [de, de]
