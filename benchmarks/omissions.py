"""Translations by people, whole and with one English modifier left out."""

import random
from pathlib import Path
from typing import NamedTuple

from xentail.io.decoding import read_lines
from xentail.resources.spacy_models import locate

LANGUAGES = ("de", "pt", "ru", "zh", "ja", "hi", "ar")
MODIFIERS = {"amod", "advmod", "prep", "relcl", "acl", "advcl", "npadvmod"}
CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"}
WORDS = range(8, 26)


class Omission(NamedTuple):
    language: str
    translation: str
    english: str
    shortened: str
    words_lost: int


def sample_omissions(folder: Path, per_language: int, seed: int) -> list[Omission]:
    """Sample NTREX, whose files are in `folder`. No two languages get the same sentence."""
    import spacy

    nlp, generator = spacy.load(locate("en_core_web_md")), random.Random(seed)
    english = list(read_lines(folder / "ntrex.en"))
    # Even seeds take even lines and odd seeds odd ones, so two samples can be kept apart.
    lines = [at for at in range(seed % 2, len(english), 2) if len(english[at].split()) in WORDS]
    generator.shuffle(lines)
    found = []
    for number, language in enumerate(LANGUAGES, 1):
        translations = list(read_lines(folder / f"ntrex.{language}"))
        while len(found) < number * per_language:
            line = lines.pop()
            doc = nlp(english[line])
            units = [
                range(token.left_edge.i, token.right_edge.i + 1)
                for token in doc
                if token.dep_ in MODIFIERS
                and not token.ent_type_
                and any(part.pos_ in CONTENT and not part.is_stop for part in token.subtree)
            ]
            if units:
                unit = generator.choice(units)
                spaced = (token.text_with_ws for token in doc if token.i not in unit)
                shortened = "".join(spaced).replace(" .", ".").replace(" ,", ",").strip(" ,")
                found.append(Omission(language, translations[line], doc.text, shortened, len(unit)))
    return found
