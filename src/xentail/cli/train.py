"""The `xentail-train` command, whose arguments are Hydra's."""

import sys

from xentail.cli.process import command_process

OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main() -> None:
    with command_process(OBJECTS_BETWEEN_COLLECTIONS):
        from xentail.lab.sweeps.command import train
        from xentail.lab.workspace.layout import Workspace

        sys.exit(train(Workspace.find(), sys.argv[1:]))
