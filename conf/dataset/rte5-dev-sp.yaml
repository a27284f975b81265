title: RTE5-Sp dev
path: rte/rte5_dev.xml
translate_from: en
languages: [es, es]
