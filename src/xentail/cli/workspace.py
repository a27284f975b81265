"""Commands that set up a workspace and run its pipeline."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.cli.options import Encoding, LabelNames, TaskOption

if TYPE_CHECKING:
    from xentail.lab.workspace.layout import Workspace

app = typer.Typer()

Profile = Annotated[str, typer.Option(help="sample, paper, wmt, or a folder of pipelines/.")]


def find_workspace(profile: str | None = None) -> "Workspace":
    from xentail.lab.workspace.layout import DEFAULT_PROFILE, Workspace

    return Workspace.find(profile or DEFAULT_PROFILE)


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace in which `dvc repro` and `xentail-train` run."""
    from xentail.lab.pipeline.setup import init

    init(folder)
    typer.echo(f"Made a workspace. Run `dvc repro` in {folder}")


@app.command()
def profile(
    name: Annotated[str, typer.Argument(help="The new profile's name.")],
    languages: Annotated[str, typer.Option(metavar="A-B", help="The corpus's, such as pt-en.")],
    corpus: Annotated[
        tuple[Path, Path],
        typer.Option(metavar="FILE_A FILE_B", help="Line-aligned text in the two languages."),
    ],
    dataset: Annotated[Path, typer.Option(metavar="FILE", help="Labelled pairs to train on.")],
    test: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Pairs to score on; by default, cross-validation."),
    ] = None,
    dataset_languages: Annotated[
        str | None,
        typer.Option(metavar="T1-T2", help="Such as pt-pt or pt-en; by default, detected."),
    ] = None,
    labels: LabelNames = None,
    task: TaskOption = None,
    encoding: Encoding = None,
    neural: Annotated[bool, typer.Option(help="Score the marker too.")] = False,
) -> None:
    """Make a profile for a language pair, from a parallel corpus and a dataset."""
    from xentail.lab.pipeline.profiles import PairFiles, make_profile

    pairs = PairFiles(dataset, test, dataset_languages, labels, task, encoding)
    for path in make_profile(find_workspace().root, name, languages, corpus, pairs, neural=neural):
        typer.echo(f"Wrote {path}")
    typer.echo(f"Run `dvc repro pipelines/{name}/dvc.yaml` from the workspace's root")


@app.command()
def setup() -> None:
    """Get the spaCy models and WordNet, and compile the kernels, ahead of first use."""
    from xentail.phrases.warm_up import warm_up
    from xentail.resources.spacy_models import PINNED, locate
    from xentail.resources.wordnet import wordnet_folder

    for model in PINNED:
        locate(model)
    wordnet_folder()
    warm_up()


@app.command()
def mirror(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    profile: Annotated[str, typer.Option(help="sample, paper, wmt, de, fr or it.")] = "paper",
) -> None:
    """Download what a profile needs, for a machine that sets XENTAIL_MIRROR=DIR."""
    from xentail.resources.catalogue import files_of_profile
    from xentail.resources.download import fetch
    from xentail.resources.spacy_models import PINNED, package

    packages = {name: file for model in PINNED for name, file in package(model).items()}
    fetch(files_of_profile(profile) | packages, folder)


@app.command()
def pipelines(
    profile: Annotated[str | None, typer.Option(help="Write only this profile's.")] = None,
) -> None:
    """Write each profile's dvc.yaml from its params.yaml and conf/."""
    from xentail.lab.pipeline.dvc_file import write_pipelines

    write_pipelines(find_workspace(profile).root, [profile] if profile else ())


@app.command()
def check(profile: Profile = "sample") -> None:
    """Say what a profile's pipeline would lack: programs, files or disk space."""
    from xentail.lab.pipeline.setup import check

    check(find_workspace(profile))
    typer.echo(f"The {profile} profile has what it needs.")


@app.command()
def stage(
    kind: str, name: Annotated[str | None, typer.Argument()] = None, profile: Profile = "sample"
) -> None:
    """Run one stage of the pipeline. This is what DVC calls."""
    from xentail.lab.pipeline.running import run_stage

    run_stage(find_workspace(profile), (kind, name) if name else (kind,))
