"""The `xentail-train` command, whose arguments are Hydra's."""

import sys

from xentail.cli.failures import reported

INTERRUPTED = 130


def main() -> None:
    from xentail.lab.stages.sweep import train_command

    try:
        with reported():
            sys.exit(train_command(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
