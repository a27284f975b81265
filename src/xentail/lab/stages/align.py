"""Align the words of the plain corpus, and of the one with entities as labels."""

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.io.files import atomic_directory
from xentail.lab.stages.running import work_folder, workers
from xentail.lab.stages.variants import ALIGNED_LEVEL, LINKS, variant_files, variant_named
from xentail.lab.workspace.code import source_files
from xentail.lab.workspace.layout import Workspace


def align(workspace: Workspace, name: str) -> None:
    variant = variant_named(workspace, name)
    settings = AlignerSettings.parse(
        workspace.params.align | variant.align, f"{workspace.params_path}: align"
    )
    with (
        work_folder(workspace, f"align-{name}", source_files(__name__), None) as work,
        workers() as pool,
        atomic_directory(workspace.alignments(name)) as folder,
    ):
        for corpus, level in ALIGNED_LEVEL.items():
            source, target = variant_files(workspace, variant, level, work)
            links, model = folder / corpus / LINKS, folder / corpus / "model"
            links.parent.mkdir()
            align_files(
                source, target, links, settings, pool=pool, work_dir=work / corpus, save=model
            )
