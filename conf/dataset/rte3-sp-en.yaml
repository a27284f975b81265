defaults: [rte3-sp]
title: RTE3-Sp-English
languages: [es, en]
