"""A committed file of known differences, which `--check` then lets pass."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from xentail.errors import XentailError
from xentail.io.decoding import read_text
from xentail.io.files import write_json
from xentail.sync.files import Compared
from xentail.sync.findings import Finding
from xentail.sync.folders import composed, split_code
from xentail.sync.report.notices import Notice

FORMAT, VERSION = "sync-baseline", 3
MAX_BYTES = 200_000_000
SHORT_SENTENCE = 6
"""In tokens. Version 1 was seldom sure that one so short was missing, and so did not record it."""

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[.?!。](?= |$)")
_MARKUP = re.compile(r"\{[^{}]*\}|<[^<>]*>|(?<!\w):[a-z:]+:")
_FAMILIES = {kind: kind for kind in ("moved", "untranslated", "outdated", "placeholder")}
_FAMILIES |= {"markup": "placeholder"} | dict.fromkeys(("link", "symbol", "code-block"), "")
"""The other kinds are of wording. Those of no family are not told by their prose."""


class Entry(NamedTuple):
    """Holds no line numbers, so it lasts until one of its own sentences is edited."""

    file: str
    kind: str
    side: str
    a: str
    b: str
    """The prose of the sentences concerned in A and in B."""
    exact: str = ""
    """What the prose doesn't show, such as code and links. Version 1 has none."""
    version: int = VERSION
    """That of the baseline in which it was first written."""


def entry_of(notice: Notice) -> Entry:
    """What identifies a finding."""
    finding, comparison = notice.finding, notice.compared.comparison
    name, side = notice.compared.files.full_name, "ab"[finding.side]
    name = name.encode(errors="backslashreplace").decode()
    if not comparison:
        return Entry(name, finding.kind, side, "", "", "")
    prose, exact = [], []
    for number, (document, (start, end)) in enumerate(
        zip(comparison.documents, finding.spans, strict=True)
    ):
        is_partner = finding.kind == "words" and number != finding.side
        sentences = document.sentences_at((start, end + is_partner))
        prose.append(document.prose_of(sentences))
        if finding.kind == "link" and (number == finding.side or not finding.is_lone):
            exact.append(notice.text(number))
        elif not sentences:
            exact.append(" ".join(notice.text(number).split()))
    if finding.kind == "outdated" and finding.wordings:
        exact = list(finding.wordings)
    return Entry(name, finding.kind, side, prose[0], prose[1], " | ".join(filter(None, exact)))


def write_baseline(path: Path, entries: Iterable[Entry]) -> None:
    """Write the entries in a fixed order, so that a diff shows only what changed."""
    accepted = [
        {key: value for key, value in entry._asdict().items() if value != VERSION}
        for entry in sorted(entries)
    ]
    write_json(path, {"format": FORMAT, "version": VERSION, "accepted": accepted})


def read_baseline(path: Path) -> Counter[Entry]:
    """The entries of a baseline of any version.

    Raises:
        XentailError: If it is absent, damaged, of a later version, or no baseline.
    """
    if not path.exists():
        raise XentailError(f"{path}: no such baseline; --update-baseline writes one")
    refusal = XentailError(f"{path} is damaged, or is no baseline of `xentail sync`")
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise refusal
    try:
        stored = json.loads(read_text(path))
        if stored["format"] != FORMAT:
            raise refusal
        if stored["version"] > VERSION:
            raise XentailError(
                f"{path} has baseline format {stored['version']}, and this xentail reads up to "
                f"{VERSION}; upgrade xentail"
            )
        entries = [
            Entry(**{"version": stored["version"] if "exact" in entry else 1} | entry)
            for entry in stored["accepted"]
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise refusal from None
    if not all(tuple(map(type, entry)) == (*[str] * 6, int) for entry in entries):
        raise refusal
    return Counter(entry._replace(file=composed(entry.file)) for entry in entries)


def accepted(listed: Sequence[Notice], baseline: Counter[Entry]) -> set[Notice]:
    """The findings that a baseline accepts. A second copy of a known difference is new."""
    left, found = Counter(entry[:-1] for entry in baseline.elements() if entry.version > 1), set()
    released: dict[str, list[Entry]] = defaultdict(list)
    for entry in baseline.elements():
        if entry.version < VERSION:
            released[split_code(entry.file)[0] if entry.version == 1 else entry.file].append(entry)
    by_files: dict[Compared, list[Notice]] = defaultdict(list)
    for notice in sorted(listed, key=lambda notice: not notice.finding.sure) if baseline else ():
        by_files[notice.compared].append(notice)
        left[key := entry_of(notice)[:-1]] -= 1
        if left[key] >= 0:
            found.add(notice)
    for compared, own in by_files.items():
        names = {split_code(compared.files.name)[0], compared.files.full_name}
        entries = [entry for name in sorted(names) for entry in released[name]]
        if entries and not found.issuperset(own):
            found.update(filter(_EarlierEntries(entries, compared).accepts, own))
    return found


class _EarlierEntries:
    """Earlier releases had other kinds, judges and sentences. The first listed a block by sentence.

    So their entries accept any finding of their family in the sentences that they name, as long as
    those are still in the files.
    """

    def __init__(self, entries: Sequence[Entry], compared: Compared):
        self.entries = entries
        self.documents = [*compared.comparison.documents] if compared.comparison else []
        whole = [_tokens(own.prose_of(range(len(own.sentences)))) for own in self.documents]
        self.texts: dict[tuple[str, int], list[str]] = defaultdict(list)
        for entry in entries if whole else ():
            texts = _tokens(entry.a), _tokens(entry.b)
            if all(text.isspace() or text in own for text, own in zip(texts, whole, strict=True)):
                kinds = {_family(entry.kind), entry.kind if entry.version == 1 else ""}
                for kind, side in product(kinds, (0, 1)):
                    self.texts[kind, side] += [] if texts[side].isspace() else [texts[side]]
        self.used: dict[tuple[str, int, str], set[int]] = defaultdict(set)

    def accepts(self, notice: Notice) -> bool:
        finding = notice.finding
        if finding.kind == "file":
            return any(entry[1:3] == ("file", "ab"[finding.side]) for entry in self.entries)
        if not (family := _family(finding.kind)) or finding.wordings:
            return False
        # Version 2 holds the head of an ICU choice, which is in no sentence.
        heads = (own.exact.rpartition(" | ")[2] for own in self.entries if own.kind == family)
        is_fault = finding.reason and family == "placeholder"
        if is_fault and any(head and notice.text(1).startswith(head) for head in heads):
            return True
        sides = [finding.side] if finding.group == "missing" or finding.is_lone else [0, 1]
        if finding.kind == "untranslated" or finding.reason:
            sides = [n for n in sides if self.documents[n].sentences_at(finding.spans[n])]
        if sides and all(self._covers(family, side, finding) for side in sides):
            return True
        # Version 1 holds a sentence that its translation contradicts as a missing one.
        is_contradiction = (finding.group, family) == ("conflict", "wording")
        return is_contradiction and any(self._covers("sentence", side, finding) for side in sides)

    def _covers(self, kind: str, side: int, finding: Finding) -> bool:
        numbers = self.documents[side].sentences_at(finding.spans[side])
        sentences = {n: _tokens(self.documents[side].sentences[n].prose) for n in numbers}
        unnamed = [text for n, text in sentences.items() if not self._names(kind, side, n, text)]
        return len(unnamed) < len(numbers) and all(
            len(text.split()) < SHORT_SENTENCE for text in unnamed
        )

    def _names(self, kind: str, side: int, number: int, sentence: str) -> bool:
        """Whether a sentence is in an entry, or is made of entries."""
        texts = self.texts[kind, side]
        copies = sum(text.count(sentence) for text in texts)
        if not copies:
            rest = sentence
            for text in texts:
                rest = rest.replace(text, " ")
            copies = not re.search(r"\w", rest)
        used = self.used[kind, side, sentence]
        if len(used) < copies:
            used.add(number)
        return number in used


def _family(kind: str) -> str:
    return _FAMILIES.get(kind, "wording")


def _tokens(prose: str) -> str:
    """Without the anchors, tags and roles that earlier releases took for prose."""
    return f" {' '.join(_TOKEN.findall(_MARKUP.sub(' ', prose)))} "
