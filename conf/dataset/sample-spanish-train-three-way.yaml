defaults: [sample-spanish-train]
title: Sample Spanish train, three-way
task: three-way
