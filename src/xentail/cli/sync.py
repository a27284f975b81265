"""`xentail sync`: its options. `sync_jobs` does the work."""

from dataclasses import fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from xentail.cli.options import (
    Encoding,
    IdColumn,
    ImportedModules,
    T1Column,
    T2Column,
    import_modules,
)
from xentail.errors import XentailError

FINDINGS_OR_FAILED_ROWS = 1

app = typer.Typer()


class Format(StrEnum):
    TEXT = "text"
    GITHUB = "github"
    SARIF = "sarif"


@app.command()
def sync(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[A B]",
            help="Two files or two folders; or one PO or XLIFF file, or a folder of them. "
            "[default: the source and translations in xentail.toml]",
        ),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="REV",
            help="Report only what changed since this git commit; A is the source. With auto, "
            "since each passage was translated.",
        ),
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Exit 1 on sure findings.")] = False,
    fail_on: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KINDS",
            help="Check only these, parted by commas: missing, conflict, untranslated, outdated, "
            "moved, all, or a single kind such as number or link. [default: all but moved]",
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            help="A saved coverage model, a marker or an NLI model. "
            "[default: multilingual neural models]",
        ),
    ] = None,
    no_model: Annotated[
        bool,
        typer.Option("--no-model", help="Compare only structure, code, links, numbers and dates."),
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a side-by-side page.")
    ] = None,
    json_: Annotated[
        Path | None, typer.Option("--json", metavar="FILE", help="Write JSON; - prints it.")
    ] = None,
    scores: Annotated[
        bool, typer.Option("--scores", help="Add a score for every word to the JSON.")
    ] = False,
    format_: Annotated[
        Format,
        typer.Option(
            "--format", case_sensitive=False, help="Print lines, or annotations of a pull request."
        ),
    ] = Format.TEXT,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Known differences, which are accepted.")
    ] = None,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Accept today's findings in --baseline.")
    ] = False,
    config: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The settings. [default: the nearest xentail.toml or pyproject.toml]",
        ),
    ] = None,
    markdown: Annotated[
        bool | None,
        typer.Option("--markdown/--plain", help="[default: by suffix, then by content]"),
    ] = None,
    languages: Annotated[
        str | None,
        typer.Option(
            metavar="XX-YY",
            help="A's and B's, such as en-es or en,pt-BR. [default: by path, then by text]",
        ),
    ] = None,
    encoding: Encoding = None,
    source: Annotated[
        Path | None,
        typer.Option("--input", "-i", metavar="FILE", help="Compare each row of a pair file."),
    ] = None,
    modules: ImportedModules = None,
    t1: T1Column = None,
    t2: T2Column = None,
    id_: IdColumn = None,
) -> None:
    """Show what each of two language versions of a document lacks, and where they conflict."""
    options = dict(locals())
    if len(paths or ()) > (0 if source else 2):
        raise XentailError("give either two files or folders (A B), or --input FILE")
    is_checked = check or fail_on or baseline or update_baseline
    if source and (html or is_checked or since is not None or format_ != Format.TEXT):
        raise XentailError("--input writes only --json; for a page or a check, give files A B")
    if model and no_model:
        raise XentailError("give either --model or --no-model")
    if scores and not (json_ or source):
        raise XentailError("--scores adds to the JSON; give --json FILE too")
    if since is not None and not since.strip():
        raise XentailError("--since is empty; give a commit, or auto")
    if json_ == Path("-") and format_ != Format.TEXT:
        raise XentailError(f"--json - and --format {format_} would both print; give --json a file")

    from xentail.cli.sync_jobs import Job, sync_files, sync_rows

    import_modules(modules)
    options |= {"paths": paths or (), "check": check or bool(fail_on), "fail_on": fail_on or ()}
    job = Job(**{own.name: options[own.name] for own in fields(Job)})
    if source:
        from xentail.pairs.reading import Columns

        passed = sync_rows(job, source, Columns(t1, t2, "", id_))
    else:
        passed = sync_files(job)
    if not passed:
        raise typer.Exit(FINDINGS_OR_FAILED_ROWS)
