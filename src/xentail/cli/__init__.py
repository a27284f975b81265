"""The `xentail` command. Each command imports what it needs when it runs, so help is instant."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from xentail.cli import alignment, cache, convert, experiments, judge, sync, workspace
from xentail.cli.failures import FULL_PACKAGE, is_lite, reported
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


@contextmanager
def collecting_rarely(objects_between_collections: int) -> Iterator[None]:
    """Spare a short command the quarter of its time that collecting garbage would take.

    The collector would search the libraries' modules as they load, and again at exit.
    """
    gc.set_threshold(objects_between_collections)
    try:
        yield
    finally:
        gc.freeze()


def main() -> None:
    with collecting_rarely(100_000), reported():
        app(prog_name="xentail")
