"""Pairs from our model-written templates: prose, headings and interface strings, in many scripts.

In `written.txt`, a blank line ends a template, and each of its lines is a language code and a
translation. `[1:words]` may be left out, and `{2:one|another}` are readings that conflict. A digit
names the same slot in every line of its template. `interface.tsv` has a template in each row, and a
language in each column.
"""

import random
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from xentail.marker.examples.example import Example, Mark, MarkedText, is_development

SLOT = re.compile(r"\[(\d):([^\]]*)\]|\{(\d):([^}]*)\}")
ABSENT, PRESENT = range(2)

Template = list[tuple[str, str]]


@cache
def _prose() -> list[Template]:
    _, *blocks = Path(__file__).with_name("written.txt").read_text("utf-8").strip().split("\n\n")
    return [[(line[:2], line[3:]) for line in block.splitlines()] for block in blocks]


@cache
def _interface() -> list[Template]:
    _, header, *rows = Path(__file__).with_name("interface.tsv").read_text("utf-8").splitlines()
    return [list(zip(header.split("\t"), row.split("\t"), strict=True)) for row in rows]


TEMPLATES = {"written": _prose, "interface": _interface}
"""By kind of pair, each template's lines, as a language and a text. The first is English."""


def written_example(generator: random.Random, kind: str = "written") -> Example:
    """Two lines of one template, with their slots filled alike but for up to two."""
    template = generator.choice(TEMPLATES[kind]())
    english = template[0][1]
    lines = generator.sample(template, 2)
    if generator.random() < 0.6:
        lines = generator.sample([template[0], generator.choice(template[1:])], 2)
    slots = [optional or choice for optional, _, choice, _ in SLOT.findall(english)]
    first = {slot: generator.randrange(2) for slot in dict.fromkeys(slots)}
    changed = generator.sample(list(first), min(len(first), generator.choice([0, 0, 1, 1, 1, 2])))
    second = first | {slot: 1 - first[slot] for slot in changed}
    sides = [
        MarkedText.join(_pieces(text, ours, theirs), language)
        for (language, text), ours, theirs in zip(
            lines, (first, second), (second, first), strict=True
        )
    ]
    return Example(sides[0], sides[1], kind, is_development(english))


def _pieces(
    text: str, ours: Mapping[str, int], theirs: Mapping[str, int]
) -> Iterator[tuple[str, Mark]]:
    end = 0
    for match in SLOT.finditer(text):
        yield text[end : match.start()], Mark.SUPPORTED
        optional, words, choice, readings = match.groups()
        agrees = ours[optional or choice] == theirs[optional or choice]
        if choice:
            yield readings.split("|")[ours[choice]], Mark.SUPPORTED if agrees else Mark.CONFLICTING
        elif ours[optional] == PRESENT:
            yield words, Mark.SUPPORTED if agrees else Mark.UNSUPPORTED
        end = match.end()
    yield text[end:], Mark.SUPPORTED
