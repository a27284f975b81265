defaults: [rte5-dev-sp]
title: RTE5-Sp dev, three-way
task: three-way
