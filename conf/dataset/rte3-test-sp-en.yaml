defaults: [rte3-test-sp]
title: RTE3-Sp-English test
languages: [es, en]
