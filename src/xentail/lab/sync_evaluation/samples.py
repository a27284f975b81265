"""Which data each reader is fitted and measured on. The sizes keep a stage to minutes."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from babel.messages.mofile import read_mo

from xentail.io.decoding import read_lines
from xentail.lab.sync_evaluation.damage import Error, Parallel, damage, names_in
from xentail.lab.sync_evaluation.labelled import LabelledPair, read_swissgov, read_x_parade
from xentail.marker.examples import ratings

NTREX_LANGUAGES = ("es", "de", "fr", "it", "pt", "ru", "zh", "ja", "hi", "ar")
X_PARADE_LANGUAGES = ("es", "zh", "hi")
SWISSGOV_LANGUAGES = ("de", "fr", "it")
BIO_MQM_LANGUAGES = ("de", "es", "fr", "zh")
DJANGO_LOCALES = {
    "es": "es",
    "de": "de",
    "fr": "fr",
    "pt": "pt_BR",
    "ru": "ru",
    "zh": "zh_Hans",
    "ja": "ja",
}
FITTED_CATALOGUES = ("conf", "contrib/auth")
"""Django's others are left for `benchmarks/sync_alarms.py`."""
COVERAGE_LANGUAGE = "es"
"""The one that the saved coverage model reads against English."""
LINES_IN_A_DOCUMENT, MESSAGES_IN_A_CATALOGUE = 40, 100
NEWS_DOCUMENTS, CATALOGUES = 2, 3
"""Of each language, for tuning. A reader of one language has six times as many news documents."""
RATED: dict[ratings.Split, dict[ratings.Grade, int]] = {
    "development": {"major": 350, "clean": 550},
    "test": {"major": 200, "clean": 200},
}

Locate = Callable[[str], Path]
"""Gives the path of a file of the data catalogue."""


def _known(reader: str, codes: Sequence[str]) -> list[str]:
    return [code for code in codes if reader != "coverage" or code == COVERAGE_LANGUAGE]


def _ntrex_file(code: str) -> str:
    return f"parallel/ntrex.{code}"


def _x_parade_files(code: str) -> list[str]:
    return [f"x-parade/en-{code}.dev.json", f"x-parade/{code}-en.dev.json"]


def _swissgov_file(code: str) -> str:
    return f"swissgov-rsd/dev.{code}.jsonl"


def _bio_mqm_files() -> list[str]:
    directions = (name for code in BIO_MQM_LANGUAGES for name in (f"{code}2en", f"en2{code}"))
    return [f"bio-mqm/{name}.json" for name in sorted(directions)]


def files(reader: str, with_labels: bool) -> list[str]:
    """The parallel files that a reader needs, and perhaps those with labelled tokens."""
    names = [_ntrex_file(code) for code in ("en", *_known(reader, NTREX_LANGUAGES))]
    names += _bio_mqm_files()
    if with_labels:
        for code in _known(reader, X_PARADE_LANGUAGES):
            names += _x_parade_files(code)
        names += map(_swissgov_file, _known(reader, SWISSGOV_LANGUAGES))
    return names


def x_parade(locate: Locate, reader: str) -> list[LabelledPair]:
    """All the development paragraphs."""
    pairs = []
    for code in _known(reader, X_PARADE_LANGUAGES):
        from_english, into_english = map(locate, _x_parade_files(code))
        pairs += read_x_parade(from_english, into_english, code)
    return pairs


def swissgov(locate: Locate, reader: str) -> list[LabelledPair]:
    """Every development page once, with the languages taking turns."""
    step = len(SWISSGOV_LANGUAGES)
    return [
        pair
        for turn, code in enumerate(_known(reader, SWISSGOV_LANGUAGES))
        for pair in read_swissgov(locate(_swissgov_file(code)), code)[turn::step]
    ]


def _numbered(pairs: Iterable[Sequence[str]]) -> tuple[dict[int, str], dict[int, str]]:
    foreign, english = zip(*pairs, strict=True)
    return dict(enumerate(foreign)), dict(enumerate(english))


def ntrex(locate: Locate, reader: str, for_tuning: bool) -> Iterator[Parallel]:
    """Damaged documents from the first half of NTREX for tuning, or else from the second.

    Each language starts at another document of its half, so that together they cover more of it.
    """
    codes = _known(reader, NTREX_LANGUAGES)
    lines = {code: list(read_lines(locate(_ntrex_file(code)))) for code in ("en", *codes)}
    starts = range(0, len(lines["en"]), LINES_IN_A_DOCUMENT)
    half = starts[: len(starts) // 2] if for_tuning else starts[len(starts) // 2 :]
    count = (NEWS_DOCUMENTS if for_tuning else 1) * (1 if codes[1:] else 6)
    for turn, code in enumerate(codes):
        for first in (half[(turn * count + at) % len(half)] for at in range(count)):
            own, english, spanish = (
                lines[side][first : first + LINES_IN_A_DOCUMENT] for side in (code, "en", "es")
            )
            names = sorted({name for found in map(names_in, english, spanish) for name in found})
            document = Parallel("NTREX", code, _numbered(zip(own, english, strict=True)))
            yield damage(document, names, f"{code} {first}")


def bio_mqm(locate: Locate, reader: str, for_tuning: bool) -> list[Parallel]:
    """Pairs with a major error or with none, from the marker's development or test documents.

    Many systems translated each sentence, and no document has it twice.
    """
    splits = ratings.split_by_document(ratings.read_bio_mqm(map(locate, _bio_mqm_files())))
    documents: list[Parallel] = []
    split: ratings.Split = "development" if for_tuning else "test"
    for pair in ratings.sample(splits[split], RATED[split]):
        is_swapped = pair.languages[0] == "en"
        code, texts = pair.languages[is_swapped], pair.texts[:: -1 if is_swapped else 1]
        with_room = (
            own
            for own in documents
            if own.code == code
            and len(own.lines[0]) < LINES_IN_A_DOCUMENT
            and pair.texts[0] not in own.lines[is_swapped].values()
        )
        if not (document := next(with_room, None)):
            documents.append(document := Parallel("bio-MQM", code, ({}, {})))
        line = len(document.lines[0])
        document.lines[0][line], document.lines[1][line] = texts
        for error in (error for error in pair.errors if error.major):
            found = Error("expert", error.side ^ is_swapped, (error.start, error.end))
            document.errors.setdefault(line, []).append(found)
    return [document for document in documents if _known(reader, [document.code])]


def catalogues(reader: str) -> Iterator[Parallel]:
    """Messages of the installed Django, of which a few are damaged."""
    import django

    for code in _known(reader, list(DJANGO_LOCALES)):
        messages = []
        for part in FITTED_CATALOGUES:
            path = (
                Path(django.__file__).parent / f"{part}/locale/{DJANGO_LOCALES[code]}/LC_MESSAGES"
            )
            with (path / "django.mo").open("rb") as file:
                singular = (own for own in read_mo(file) if own.id and not own.pluralizable)
                messages += [(str(own.string), str(own.id)) for own in singular if own.string]
        random.Random(code).shuffle(messages)
        for number in range(CATALOGUES):
            lines = _numbered(messages[number::CATALOGUES][:MESSAGES_IN_A_CATALOGUE])
            yield damage(Parallel("Django", code, lines, is_catalogue=True), [], f"{code} {number}")
