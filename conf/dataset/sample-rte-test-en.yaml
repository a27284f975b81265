defaults: [sample-rte-en]
title: Sample English test
path: data/sample/raw/rte-test.xml
