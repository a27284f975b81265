defaults: [rte5-dev-sp]
title: RTE5-Sp dev, 400 three-way
task: three-way
sample: 400
