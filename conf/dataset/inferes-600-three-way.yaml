defaults: [inferes-600]
title: InferES-600, three-way
task: three-way
