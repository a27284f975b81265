"""Writing the corpus at each level: tokens, lemmas, stems, and tokens with entities as labels."""

import json
import math

from xentail.corpus import annotation
from xentail.corpus.frequencies import Frequencies
from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory
from xentail.io.parallel import resumable
from xentail.io.progress import track
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace
from xentail.lab.workspace.stage import workers


def annotate(workspace: Workspace) -> None:
    """The `annotate` stage. It also counts the stems."""
    codes = workspace.params.corpus.languages
    source, target = map(workspace.language, codes)
    texts = [workspace.prepared / f"text.{code}" for code in codes]
    pairs = zip(read_lines(texts[0]), read_lines(texts[1]), strict=True)
    jobs = (
        (f"{number:06}", annotation.Shard(batch, (source, target)))
        for number, batch in enumerate(annotation.batches(pairs))
    )
    kept = json.loads((workspace.prepared / "counts.json").read_bytes())["kept"]
    signature = cache.signature(
        workspace,
        settings=[source.model_dump(), target.model_dump()],
        files=[*texts, *workspace.language_models(*codes)],
        code=[__name__],
    )
    with (
        cache.work_folder(workspace, "annotate", signature) as work,
        workers(processes=True) as pool,
        atomic_directory(workspace.annotated) as folder,
    ):
        shards = resumable(pool, annotation.annotate, jobs, work)
        total = math.ceil(kept / annotation.PAIRS_IN_A_SHARD)
        for shard in track(shards, "Annotating shards", total):
            for part in shard.iterdir():
                with (folder / part.name).open("ab") as whole:
                    whole.write(part.read_bytes())
        stems = {code: folder / f"stem.{code}" for code in codes}
        Frequencies.count(stems).save(workspace.tables("frequencies"))
