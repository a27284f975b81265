defaults: [xnli-es-en]
title: XNLI es-en, three-way
task: three-way
