defaults: [sample-spanish-test]
title: Sample Spanish test, three-way
task: three-way
