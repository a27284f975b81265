# Set `paths.sparte-bal` in params.yaml to your copy of SPARTE, as RTE XML or a table.
title: SPARTE-Bal
languages: [es, es]
balance: 676
