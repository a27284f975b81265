# FBK's run 3: run 1, as one YES/NO classifier that is asked about each direction.
defaults: [fbk-run-1]
composition: binary
