defaults: [inferes-train]
title: InferES test
path: inferes/test.csv
