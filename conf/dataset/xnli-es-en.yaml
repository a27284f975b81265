defaults: [xnli-es]
title: XNLI es-en
languages: [es, en]
