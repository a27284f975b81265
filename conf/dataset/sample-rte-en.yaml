defaults: [sample-rte-a]
title: Sample English A
translate_from: null
languages: [en, en]
