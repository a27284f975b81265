"""What `--since` reports: the source's edits that its translation has not followed."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from xentail.documents import Document
from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.checks import exact_findings
from xentail.sync.damage import Faults
from xentail.sync.findings import Documents, Finding, Spans
from xentail.sync.interval import Interval
from xentail.sync.meaning import Reader
from xentail.sync.pairing import pair_blocks
from xentail.sync.revisions import Edit, Statement, neutral_values
from xentail.sync.screening import Screen
from xentail.text.language import language_for

EQUIVALENT = 0.7
"""From this probability that a rewording says the same, it is only possibly outdated."""


class Version(NamedTuple):
    """A and B at a commit that edited B."""

    source: str
    translation: str
    parse: Callable[[], Documents | None]
    """Gives None if they were not valid then."""
    parallel_sources: Callable[[], Iterable[str]] = tuple
    """A as other branches had it meanwhile."""


class Changes:
    """A source, A, and its translation, B, each beside its earlier versions.

    Args:
        documents: A and B now, with their languages.
        earlier: A and B when they were last compared. With None, every difference is new.
        older: Newest first. A passage of B is held against the A of the oldest version that has it.
    """

    def __init__(
        self, documents: Documents, earlier: Documents | None, older: Sequence[Version] = ()
    ):
        self.documents, self.older = documents, older
        self.latest = earlier and Interval(earlier, documents)
        self._parsed: dict[int, Interval | None] = {-1: self.latest}
        changed = [at for at, own in enumerate(older) if own.source != documents[0].text]
        if changed:
            screen = Screen(self._unaided)
            changed = [at for at in changed if not screen.is_followed(*older[at][:2])]
        self._broken: set[Block] = set()
        places = sorted({-1, *changed, *self._find_damage()}, reverse=True)
        intervals = {at: self._interval(at) for at in places}
        self.intervals = {at: interval for at, interval in intervals.items() if interval}
        """Oldest first, by their places in `older`. That of `earlier` is -1."""

    @cached_property
    def _unaided(self) -> Alignment:
        return pair_blocks(self.documents)

    def _interval(self, at: int) -> Interval | None:
        if at not in self._parsed:
            then = self.older[at].parse()
            self._parsed[at] = then and Interval(then, self.documents)
        return self._parsed[at]

    def _find_damage(self) -> Iterator[int]:
        """Notes the leaves that edits of B have broken, and yields the versions before those."""
        if not self.latest:
            return
        texts = [self.latest.translation.old.text, *(own.translation for own in self.older)]
        edited = {at: text for at, text in enumerate(texts, -1) if text != self.documents[1].text}
        if not edited:
            return
        faults = Faults(self._unaided)
        seen: set[Hashable] = set()
        for at, text in edited.items():
            traces = faults.traces(text) - seen
            if traces and (interval := self._interval(at)):
                seen |= traces
                self._broken.update(interval.broken(faults))
                yield at

    def is_retranslated(self, leaves: Sequence[Block]) -> bool:
        """Whether any of these leaves of B has changed since `earlier`, or was broken before."""
        if not self.latest:
            return True
        return self.latest.is_retranslated(leaves) or not self._broken.isdisjoint(leaves)

    def pairing(self, reader: Reader) -> Alignment:
        """Blocks that were partners stay so. A model is asked only if the translation changed."""
        changed = [own for own in self.intervals.values() if own.is_changed]
        if self.latest and not changed:
            return self._unaided
        known: dict[Block, Block] = {}
        for interval in changed:
            taken = set(known.values())
            known = {a: b for a, b in interval.partners() if b not in taken} | known
        is_asked = not self.latest or self.latest.translation.edits
        pairing = pair_blocks(self.documents, reader if is_asked else None, known)
        paired = {ours for ours, _ in pairing.leaves}
        for number, (ours, theirs) in enumerate(pairing.passages):
            # What is new, or had a translation of its own, is no part of its neighbour's.
            kept = [own for own in changed if not own.is_retranslated(theirs)]
            old = [
                leaf
                for leaf in ours
                if leaf in paired
                or not any(
                    leaf in own.source.added or own.has_lost_its_translation(leaf) for own in kept
                )
            ]
            pairing.passages[number] = Passage(old, theirs)
        placed = {leaf for passage in pairing.passages for leaf in passage.a}
        pairing.mergeable = {unit for unit in pairing.mergeable if unit.block in placed}
        return pairing

    def findings(
        self, found: Sequence[Finding], alignment: Alignment, reader: Reader
    ) -> list[Finding]:
        """The outdated passages, and those of `found` that the changes brought about."""
        stale = dict(self._stale(alignment, reader))
        pairs = {own: own.wordings for own in stale if stale[own] and own.wordings}
        language = language_for(self.documents[0].language or "")
        same = dict(zip(pairs, reader.equivalence([*pairs.values()], language), strict=True))
        outdated = [
            replace(own, sure=False) if same.get(own, 0) >= EQUIVALENT else own for own in stale
        ]
        new = [finding for finding in found if self._is_new(finding, alignment)]
        new += self._in_retyped_messages(alignment)
        missing = Spans.of(own for own in new if own.sure and own.group == "missing")
        dropped = [
            own for interval in self.intervals.values() for own in interval.dropped(alignment)
        ]
        dropped = [own for own in dropped if not missing.meet(0, own.span)]
        lost = Spans.of(dropped)
        new = [own for own in new if own.sure or not lost.meet(own.side, own.span)] + dropped
        told = Spans.of(finding for finding in outdated if finding.sure)
        return outdated + [finding for finding in new if not told.meet(finding.side, finding.span)]

    def _stale(self, alignment: Alignment, reader: Reader) -> Iterator[tuple[Finding, bool]]:
        """Each passage by its oldest edit, and whether that may be a mere rewording."""
        settled: list[Finding] = []
        for at, interval in self.intervals.items():
            told = Spans.of(settled)
            for finding, edit in interval.outdated(alignment):
                if not (told.meet(1, finding.spans[1]) or self._is_undone(finding, at)):
                    settled.append(finding)
                    if not (edit and self._was_anticipated(finding, edit, at, reader)):
                        yield finding, bool(edit and edit.degree == "wording")

    def _in_retyped_messages(self, alignment: Alignment) -> Iterator[Finding]:
        """What is cosmetic in prose, as a tag, a bracket or a capital is, may break a message."""
        keys = {key for interval in self.intervals.values() for key in interval.retyped()}
        for group in alignment.groups:
            if group.leaves[1][0].key in keys and not self.is_retranslated(group.leaves[1]):
                yield from exact_findings(group)

    @cached_property
    def _unwrapped_sources(self) -> list[str]:
        return [" ".join(version.source.split()) for version in self.older]

    def _is_undone(self, finding: Finding, at: int) -> bool:
        """Whether both passages are as they were in a still older version."""
        ours, theirs = map(Document.leaves_in, self.documents, finding.spans)
        text = " ".join(self.documents[0].text[slice(*finding.spans[0])].split())
        return bool(ours) and any(
            text in self._unwrapped_sources[before]
            and (interval := self._interval(before))
            and not interval.is_retranslated(theirs)
            and not any(leaf in interval.source.edits for leaf in ours)
            for before in range(at + 1, len(self.older))
        )

    def _was_anticipated(self, finding: Finding, edit: Edit, at: int, reader: Reader) -> bool:
        """Whether B got an edit before A did, as it does on a parallel branch.

        B may as well have been polished there. So the edit must show in the number of sentences, or
        in figures, code or links; or else a model must match each version of B with its own A.
        """
        (a, b), then = self.documents, self.intervals[at].source.old.text
        theirs = b.leaves_in(finding.spans[1])
        if not (theirs and 0 <= at < len(self.older) - 1):
            return False
        text, version = b.text[max(theirs[0].start - 1, 0) : theirs[-1].end + 1], self.older[at + 1]
        had_old = all(then[slice(*part.span)] in version.source for part in edit.old)
        if text in version.translation or not (had_old and (before := self._interval(at + 1))):
            return False
        place = Spans.of([finding])
        answers = [
            own
            for own in before.answers(theirs)
            if all(place.meet(1, part.span) for part in own.new)
        ]
        has_figures = neutral_values(edit.old) != neutral_values(edit.new)
        is_evident = has_figures or not (edit.old and edit.new)
        now = a.text[edit.leaf.start : edit.leaf.end]
        if answers and is_evident and any(now in own for own in self.older[at].parallel_sources()):
            return True
        old = [part for own in answers for part in own.old]
        new = [part for own in answers for part in own.new]
        return bool(answers and reader.understands_words) and all(
            self._agree(ours, rendered, reader) == (i == j)
            for (i, ours), (j, rendered) in product(
                enumerate((edit.new, edit.old)), enumerate((new, old))
            )
        )

    def _agree(
        self, ours: Sequence[Statement], theirs: Sequence[Statement], reader: Reader
    ) -> bool:
        if not (ours and theirs):
            return not (ours or theirs)
        a, b = (
            Document.parse(" ".join(part.text for part in parts), False, language=own.language)
            for parts, own in zip((ours, theirs), self.documents, strict=True)
        )
        read = reader.read(pair_blocks((a, b)))
        return not (read.conflicts or read.omissions)

    def _is_new(self, finding: Finding, alignment: Alignment) -> bool:
        """Passages with partners were only compared if they changed; the rest is told here."""
        if not self.latest or finding.group not in ("missing", "moved"):
            return True
        intervals = self.intervals.values()
        if finding.kind == "moved":
            is_reordered = any(interval.source.is_reordered for interval in intervals)
            return is_reordered or self.latest.translation.is_reordered
        leaves = self.documents[finding.side].leaves_in(finding.span)
        if any(leaf in alignment.group_of[finding.side] for leaf in leaves):
            return True
        if finding.side == 1:
            return self.is_retranslated(leaves)
        return any(
            leaf in own.source.edits or own.has_lost_its_translation(leaf, own is self.latest)
            for leaf, own in product(leaves, intervals)
        )
