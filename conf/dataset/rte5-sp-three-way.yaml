defaults: [rte5-sp]
title: RTE5-Sp, three-way
task: three-way
