"""Write the corpus at each level: tokens, lemmas, stems, and tokens with entities as labels."""

import json
import math

from xentail.corpus import annotation
from xentail.corpus.frequencies import Frequencies
from xentail.io.files import atomic_directory, read_lines
from xentail.io.parallel import resumable
from xentail.io.progress import track
from xentail.lab.stages.running import work_folder, workers
from xentail.lab.workspace.code import source_files
from xentail.lab.workspace.layout import Workspace


def annotate(workspace: Workspace) -> None:
    codes = workspace.params.corpus.languages
    source, target = map(workspace.language, codes)
    texts = [workspace.prepared / f"text.{code}" for code in codes]
    pairs = zip(read_lines(texts[0]), read_lines(texts[1]), strict=True)
    jobs = (
        (f"{number:06}", annotation.Shard(batch, (source, target)))
        for number, batch in enumerate(annotation.batches(pairs))
    )
    kept = json.loads((workspace.prepared / "counts.json").read_bytes())["kept"]
    inputs = [*texts, *source_files(annotation.__name__)]
    with (
        work_folder(
            workspace, "annotate", inputs, [source.model_dump(), target.model_dump()]
        ) as work,
        workers(processes=True) as pool,
        atomic_directory(workspace.annotated) as folder,
    ):
        shards = resumable(pool, annotation.annotate, jobs, work)
        for shard in track(
            shards, "Annotating shards", math.ceil(kept / annotation.PAIRS_IN_A_SHARD)
        ):
            for part in shard.iterdir():
                with (folder / part.name).open("ab") as whole:
                    whole.write(part.read_bytes())
        stems = {code: folder / f"stem.{code}" for code in codes}
        Frequencies.count(stems).save(workspace.tables("frequencies"))
