title: RTE-3 French
path: rte/rte3_dev.fr.xml
languages: [fr, fr]
