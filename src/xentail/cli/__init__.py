"""The `xentail` command. Each command imports what it needs when it runs, so help is instant."""

import typer

from xentail.cli import alignment, cache, convert, experiments, judge, sync, workspace
from xentail.cli.failures import FULL_PACKAGE, is_lite
from xentail.cli.process import command_process
from xentail.errors import XentailError

LITE_COMMANDS = ("judge", "sync", "convert", "cache")

app = typer.Typer(
    help="Textual entailment within a language and across two.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (judge, sync, convert, cache, alignment, experiments, workspace):
    app.add_typer(commands.app)


@app.callback()
def _check_installed(context: typer.Context) -> None:
    if context.invoked_subcommand not in LITE_COMMANDS and is_lite():
        raise XentailError(f"`xentail {context.invoked_subcommand}` needs {FULL_PACKAGE}")


def main() -> None:
    with command_process():
        app(prog_name="xentail")
