defaults: [clte-subset-train]
title: CLTE subset test
path: [clte2012-subset/test.pairs.tsv, clte2012-subset/test.classes.txt]
