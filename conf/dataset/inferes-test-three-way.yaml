defaults: [inferes-test]
title: InferES test, three-way
task: three-way
