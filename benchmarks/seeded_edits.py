"""Edits of an English Markdown page, of the kinds that its authors make. Each is one line's."""

import re
import textwrap
from collections.abc import Callable
from random import Random
from typing import NamedTuple

OPPOSITES = {
    "before": "after", "first": "last", "required": "optional", "same": "different",
    "always": "never", "more": "less", "input": "output", "start": "stop", "valid": "invalid",
    "add": "remove", "enable": "disable", "request": "response", "automatically": "manually",
    "must": "may", "inside": "outside", "multiple": "single",
}  # fmt: skip
OPPOSITES |= {opposite: word for word, opposite in OPPOSITES.items()}
SYNONYMS = {
    "For example": "For instance", "for example": "for instance", "need to": "have to",
    "want to": "wish to", "use the": "make use of the", "Let's": "Let us", "don't": "do not",
    "lets you": "allows you to", "Notice": "Note", "several": "a number of", "But ": "However, ",
}  # fmt: skip
SENTENCES = (
    "This option is ignored on Windows.",
    "Restart the server after changing it.",
    "The old behaviour will be removed in the next release.",
    "Keep a backup of the database, because this cannot be undone.",
)
CLAUSES = (", except behind a proxy", ", unless the debug mode is on", ", but only on Linux")

_NOT_PROSE = re.compile(r"`[^`]*`|\]\([^)]*\)|<[^>]*>|\{[^}]*\}|https?://\S+")


class Kind(NamedTuple):
    """`pattern` finds the places for an edit in lines of one `form`, and `edit` rewrites one."""

    name: str
    form: str
    pattern: str
    edit: Callable[[re.Match[str], Random], str]
    is_undone: bool = False
    """Whether the edited page is the earlier one, as when a typo is mended."""


def _any_of(words: dict[str, str]) -> str:
    return "|".join(rf"\b{word}" + r"\b" * word[-1].isalpha() for word in words)


def _mistyped(found: re.Match[str], random: Random) -> str:
    word, at = found[0], random.randrange(1, len(found[0]) - 2)
    slips = (word[at + 1] + word[at], word[at + 1], 2 * word[at] + word[at + 1])
    return word[:at] + random.choice(slips) + word[at + 2 :]


def _rewrapped(found: re.Match[str], random: Random) -> str:
    return textwrap.fill(found[0], 60, break_long_words=False, break_on_hyphens=False)


MEANING = (
    Kind("number changed", "prose", r"(?<= )\d+(?=[ ,])", lambda n, _: str(int(n[0]) + 3)),
    Kind(
        "negation added",
        "prose",
        r"\b(?:is|are|will|would|should)(?= [a-z])(?! not)",
        lambda verb, _: f"{verb[0]} not",
    ),
    Kind("opposite", "prose", _any_of(OPPOSITES), lambda word, _: OPPOSITES[word[0]]),
    Kind("clause added", "prose", r"(?<=[a-z])\.$", lambda _, random: f"{random.choice(CLAUSES)}."),
    Kind(
        "sentence added",
        "prose",
        r"(?<=[a-z])\.$",
        lambda _, random: f". {random.choice(SENTENCES)}",
    ),
    Kind("sentence removed", "prose", r"(?<=[a-z]\.) [A-Z][^.]{25,}\.$", lambda *_: ""),
    Kind(
        "paragraph added",
        "prose",
        r"^[A-Z].*\.$",
        lambda line, random: f"{line[0]}\n\n{random.choice(SENTENCES)}",
    ),
    Kind("paragraph removed", "prose", r"^[A-Z].{30,}\.$", lambda *_: ""),
    Kind("item or row removed", "prose", r"^(?: *\* \S|\| `).*$", lambda *_: ""),
    Kind(
        "inline code changed",
        "markup",
        r"(?<![`\w])`(\w{3,})`",
        lambda code, _: f"`{code[1]}_list`",
    ),
    Kind("code block changed", "code", r"(?<![\w#])\d+(?!\w)", lambda n, _: str(int(n[0]) + 1)),
    Kind(
        "include changed",
        "markup",
        r"(?<=tutorial00)\d(?=.*\*\}$)",
        lambda n, _: str(int(n[0]) ^ 1),
    ),
    Kind(
        "link changed",
        "markup",
        r"(?<=\]\()(https?://[^/)]+)([^)]*)(?=\))",
        lambda link, _: f"{link[1]}/v2{link[2]}",
    ),
)
COSMETIC = (
    Kind("rewrapped", "markup", r"^[A-Z][^`<|]{100,}$", _rewrapped),
    Kind("emphasis added", "prose", r"(?<= )[a-z]{5,}(?= )", lambda word, _: f"**{word[0]}**"),
    Kind("comma removed", "prose", r"(?<=[a-z]),(?= )", lambda *_: ""),
    Kind("typo mended", "prose", r"(?<= )[a-z]{6,}(?= )", _mistyped, is_undone=True),
)
REWORDED = (
    Kind(
        "same meaning, other words", "prose", _any_of(SYNONYMS), lambda words, _: SYNONYMS[words[0]]
    ),
)


def places(kind: Kind, page: str) -> list[tuple[int, re.Match[str]]]:
    """Each line's number, with a match in it."""
    found, is_code = [], False
    for number, line in enumerate(page.split("\n")):
        is_code ^= line.lstrip().startswith("```")
        if is_code != (kind.form == "code") or line.lstrip().startswith(("```", "#", "///")):
            continue
        markup = (
            [part.span() for part in _NOT_PROSE.finditer(line)] if kind.form != "markup" else []
        )
        found += [
            (number, match)
            for match in re.finditer(kind.pattern, line)
            if not any(start <= match.start() < end for start, end in markup)
        ]
    return found


def edited(kind: Kind, page: str, number: int, match: re.Match[str], random: Random) -> str:
    """The page with one place edited. A line that becomes empty is removed."""
    lines = page.split("\n")
    line = lines[number][: match.start()] + kind.edit(match, random) + lines[number][match.end() :]
    lines[number : number + 1] = [line] if line else []
    return "\n".join(lines)
