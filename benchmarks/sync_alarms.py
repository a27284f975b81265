"""How many of `xentail sync`'s sure findings on shipped translations are true.

    python benchmarks/sync_alarms.py SITES [tuning]

SITES holds a folder for each site, and in it one for each language. Django's catalogues are those
of the installed package, less the ones that thresholds are fitted on. A seeded sample of each
group's findings is printed, unless `sync_alarms.json` has their labels.

The rules of wording were chosen on the first files of a seeded order, which `tuning` reads. Without
it the model reads the next ones, and Django in other languages, and the manual's table is written.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import django
from page import write_block

from xentail.documents import Document
from xentail.io.files import value_digest
from xentail.lab.sync_evaluation.samples import FITTED_CATALOGUES
from xentail.sync.comparison import Comparer
from xentail.sync.findings import Documents
from xentail.sync.meaning import Reader

LABELS = Path(__file__).with_suffix(".json")
GROUPS = {
    "wording": ("words", "name", "negation", "meaning"),
    "code": ("code",),
    "links": ("link",),
    "placeholders": ("placeholder", "markup"),
}
TUNING_LOCALES = ("es", "de", "ja", "ru", "it", "nl", "pl", "tr")
HELD_OUT_LOCALES = ("fr", "ko", "sv", "cs", "uk", "id")
SENTENCES = {"fastapi": (200, 80), "react": (1200, 1500), "django": (250, 250)}
"""In each language, files are taken until they have so many for tuning, and then for reporting."""
SAMPLE = 40


def translations(sites: Path) -> Iterator[tuple[str, str, list[Documents]]]:
    """For each site and language, its pairs of documents in a seeded order."""
    for folder in sorted(path for path in sites.glob("*/*") if path.is_dir() and path.name != "en"):
        source = folder.with_name("en")
        pages = [
            (
                Document.read(source / name).in_language("en"),
                Document.read(folder / name).in_language(folder.name),
            )
            for name in sorted(path.relative_to(folder) for path in folder.rglob("*.md"))
            if (source / name).exists()
        ]
        yield folder.parent.name, folder.name, pages
    package = Path(django.__file__).parent
    for code in TUNING_LOCALES + HELD_OUT_LOCALES:
        paths = sorted(package.rglob(f"locale/{code}/LC_MESSAGES/*.po"))
        unfitted = (
            own
            for own in paths
            if not own.relative_to(package).as_posix().startswith(FITTED_CATALOGUES)
        )
        texts = (path.read_text("utf-8") for path in unfitted)
        yield (
            "django",
            code,
            [Document.parse_catalogues(own, ".po", ("en", code))[0] for own in texts],
        )


def _to_read(site: str, code: str, pairs: list[Documents], is_tuning: bool) -> list[Documents]:
    """The part of a translation that the model reads."""
    tuning, held_out = SENTENCES.get(site, (0, 200))
    if site == "django":
        tuning, held_out = (tuning, 0) if code in TUNING_LOCALES else (0, held_out)
    random.Random(code).shuffle(pairs)
    remaining = iter(pairs)
    parts: list[list[Documents]] = [[], []]
    for part, left in zip(parts, (tuning, held_out), strict=True):
        while left > 0 and (documents := next(remaining, None)):
            part.append(documents)
            left -= len(documents[0].sentences)
    return parts[not is_tuning]


def _key(finding: list[str], group: str) -> str:
    """Wording goes by its sentences, so that a label holds when a model marks other words."""
    language, _, a, b, *sentences = finding
    return value_digest([language, *sentences, *((a, b) if group != "wording" else ())])[:10]


def main(sites: str, part: str = "") -> None:
    model, exact = Comparer(Reader.neural()), Comparer()
    sentences: Counter[tuple[str, str]] = Counter()
    found: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for site, code, pairs in translations(Path(sites)):
        read = _to_read(site, code, pairs, part == "tuning")
        for documents in read if part else pairs:
            is_read = any(documents is own for own in read)
            findings = (model if is_read else exact).compare(*documents).findings
            for group in GROUPS if is_read else list(GROUPS)[1:]:
                sentences[group, site] += len(documents[0].sentences)
                for own in (own for own in findings if own.sure and own.kind in GROUPS[group]):
                    sides = list(zip(documents, own.spans, strict=True))
                    words = [document.text[slice(*span)] for document, span in sides]
                    around = [
                        document.prose_of(document.sentences_at((start, end + 1)))
                        for document, (start, end) in sides
                    ]
                    found[group, site].append([code, own.kind, *words, *around])
    labels = json.loads(LABELS.read_bytes())
    rows = ["| findings | in | sentences | sure | read | true |", "| --- | --- |" + " ---: |" * 4]
    for group in GROUPS:
        for site in (site for own, site in sentences if own == group):
            own = found[group, site]
            sample = random.Random(0).sample(own, min(len(own), SAMPLE))
            keys = {_key(finding, group): finding for finding in sample}
            for key in keys.keys() - labels.keys():
                print(key, group, site, *(repr(text[:300]) for text in keys[key]))
            known = [labels[key] for key in keys if key in labels]
            counts = sentences[group, site], len(own), len(known), sum(known)
            rows.append(f"| {group} | {site} | {' | '.join(f'{count:,}' for count in counts)} |")
    if not part:
        write_block("alarms", "\n".join(rows))
    print(*rows, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
