"""What `--since` reports: the source's edits that its translation has not followed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast

from xentail.documents import Document
from xentail.documents.messages import Message
from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.checks import Counterparts, exact_findings
from xentail.sync.checks.code_blocks import code_of
from xentail.sync.findings import Documents, Finding, Spans
from xentail.sync.forms import with_matching_forms
from xentail.sync.meaning import Reader
from xentail.sync.pairing import pair_blocks
from xentail.sync.revisions import Edit, Revision, statements
from xentail.sync.screening import Screen
from xentail.sync.structure import largest_blocks
from xentail.text.language import language_for

EQUIVALENT = 0.7
"""From this probability that a rewording says the same, it is only possibly outdated."""
LEAST_GROWTH = 0.2
"""To follow an added or removed sentence, B must gain or lose this share of its length."""


class Version(NamedTuple):
    """A and B at a commit that edited B."""

    source: str
    translation: str
    parse: Callable[[], Documents | None]
    """Gives None if they were not valid then."""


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
        self.latest = earlier and _Interval(earlier, documents)
        self._parsed: dict[int, _Interval | None] = {}
        changed = [at for at, own in enumerate(older) if own.source != documents[0].text]
        if changed:
            screen = Screen(self._unaided)
            changed = [at for at in changed if not screen.is_followed(*older[at][:2])]
        intervals = {at: self._interval(at) for at in reversed(changed)} | {-1: self.latest}
        self.intervals = {at: interval for at, interval in intervals.items() if interval}
        """Oldest first, by their places in `older`."""

    @cached_property
    def _unaided(self) -> Alignment:
        return pair_blocks(self.documents)

    def _interval(self, at: int) -> "_Interval | None":
        if at not in self._parsed:
            then = self.older[at].parse()
            self._parsed[at] = then and _Interval(then, self.documents)
        return self._parsed[at]

    def is_retranslated(self, leaves: Iterable[Block]) -> bool:
        """Whether any of these leaves of B has changed since `earlier`."""
        return not self.latest or self.latest.is_retranslated(leaves)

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
            # What is new can't be a part of what was translated before.
            added = [own.source.added for own in changed if not own.is_retranslated(theirs)]
            old = [leaf for leaf in ours if leaf in paired or not any(leaf in new for new in added)]
            pairing.passages[number] = Passage(old, theirs)
        placed = {leaf for passage in pairing.passages for leaf in passage.a}
        pairing.mergeable = {unit for unit in pairing.mergeable if unit.block in placed}
        return pairing

    def findings(
        self, found: Sequence[Finding], alignment: Alignment, reader: Reader
    ) -> list[Finding]:
        """The outdated passages, and those of `found` that the changes brought about."""
        stale: list[tuple[Finding, bool]] = []
        for at, interval in self.intervals.items():
            told = Spans.of(finding for finding, _ in stale)
            stale += [
                (finding, is_rewording)
                for finding, is_rewording in interval.outdated(alignment)
                if not (told.meet(1, finding.spans[1]) or self._is_undone(finding, at))
            ]
        pairs = {own: own.wordings for own, is_rewording in stale if is_rewording and own.wordings}
        language = language_for(self.documents[0].language or "")
        same = dict(zip(pairs, reader.equivalence([*pairs.values()], language), strict=True))
        outdated = [
            replace(own, sure=False) if same.get(own, 0) >= EQUIVALENT else own for own, _ in stale
        ]
        told = Spans.of(finding for finding in outdated if finding.sure)
        new = [finding for finding in found if self._is_new(finding, alignment)]
        new += self._in_retyped_messages(alignment)
        return outdated + [finding for finding in new if not told.meet(finding.side, finding.span)]

    def _in_retyped_messages(self, alignment: Alignment) -> Iterator[Finding]:
        """What is cosmetic in prose, as a tag, a bracket or a capital is, may break a message."""
        keys = {key for interval in self.intervals.values() for key in interval.retyped()}
        for group in alignment.groups:
            if group.leaves[1][0].key in keys and not self.is_retranslated(group.leaves[1]):
                yield from exact_findings(group)

    def _is_undone(self, finding: Finding, at: int) -> bool:
        """Whether both passages are as they were in a still older version."""
        ours, theirs = map(Document.leaves_in, self.documents, finding.spans)
        text = self.documents[0].text[slice(*finding.spans[0])]
        return bool(ours) and any(
            text in self.older[before].source
            and (interval := self._interval(before))
            and not interval.is_retranslated(theirs)
            and not any(leaf in interval.source.edits for leaf in ours)
            for before in range(at + 1, len(self.older))
        )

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
            self.latest.has_lost_its_translation(leaf)
            or any(leaf in interval.source.edits for interval in intervals)
            for leaf in leaves
        )


def _with_present_keys(then: Documents, translation: Document) -> Documents:
    """A message whose translation now stands under a new key is still that message."""
    if not translation.format.holds_messages or translation.format.is_keyed_by_source:
        return then
    old, new = (
        {leaf.key: own.prose_of(own.sentences_of(leaf)) for leaf in own.leaves}
        for own in (then[1], translation)
    )
    added = {text: key for key, text in new.items() if text and key not in old}
    keys = {key: added.pop(text) for key, text in old.items() if key not in new and text in added}
    a, b = ([replace(own, key=keys.get(own.key, own.key)) for own in side.leaves] for side in then)
    return (then[0].with_leaves(a), then[1].with_leaves(b)) if keys else then


class _Interval:
    """What happened to A and to B from one earlier version until now."""

    def __init__(self, earlier: Documents, documents: Documents):
        self.documents = documents
        self.is_changed = [own.text for own in earlier] != [own.text for own in documents]
        old, rendered = map(Document.in_language, earlier, (own.language for own in documents))
        then = documents
        if self.is_changed:
            then = _with_present_keys(with_matching_forms((old, rendered)), documents[1])
        self.source, self.translation = map(Revision, then, documents)

    @cached_property
    def _then(self) -> Alignment:
        return pair_blocks((self.source.old, self.translation.old))

    @cached_property
    def _rendered_by(self) -> dict[Block, list[Block]]:
        """For each leaf of the earlier source, the leaves of the earlier translation."""
        then = {leaf: passage.b for passage in self._then.passages for leaf in passage.a}
        return then | {ours: [theirs] for ours, theirs in self._then.leaves}

    @cached_property
    def _later(self) -> dict[Block, Block]:
        return {old: new for new, old in self.translation.earlier.items()}

    def is_retranslated(self, leaves: Iterable[Block]) -> bool:
        """Whether any of these leaves of B has changed."""
        return any(leaf in self.translation.edits for leaf in leaves)

    def retyped(self) -> Iterator[str]:
        """The keys of the messages that have changed in any way, on either side."""
        for new, old in (self.source.earlier | self.translation.earlier).items():
            if isinstance(new, Message) and new.summary != cast(Message, old).summary:
                yield new.key

    def partners(self) -> Iterator[tuple[Block, Block]]:
        """The blocks of today that were paired then."""
        then = {ours.block: theirs.block for ours, theirs in self._then.pairs}
        for new, old in self.source.earlier.items():
            if then.get(old) in self._later:
                yield new, self._later[then[old]]

    def outdated(self, alignment: Alignment) -> Iterator[tuple[Finding, bool]]:
        """Each edit of A that B has not followed, and whether it may be a mere rewording."""
        for leaf, edits in self.source.edits.items():
            if not (group := alignment.group_of[0].get(leaf)):
                continue
            answers = self._answers(group.leaves[1])
            for edit in edits:
                parts = self.source.parts(edit)
                left = [
                    own for own in parts if not self._is_answered(own, answers, group, alignment)
                ]
                for own in [edit] if left == parts else left:
                    yield self._outdated(own, group), own.degree == "wording"
        yield from ((finding, False) for finding in self._left_behind(alignment))

    def _answers(self, leaves: Iterable[Block]) -> list[Edit]:
        edits = (edit for leaf in leaves for edit in self.translation.edits.get(leaf, ()))
        return [part for edit in edits for part in self.translation.parts(edit)]

    def _is_answered(
        self, edit: Edit, answers: list[Edit], group: Counterparts, alignment: Alignment
    ) -> bool:
        theirs = group.leaves[1]
        rendered = [part for leaf in theirs for part in statements(self.documents[1], leaf)]
        old, new, kept = (
            Counter(value for part in parts for value in part.neutral)
            for parts in (edit.old, edit.new, rendered)
        )
        has_old = any(kept[value] >= old[value] for value in old - new)
        has_new = all(kept[value] >= new[value] for value in new - old)
        if has_old and not has_new:
            return False  # B still has the figure, code or link that A replaced.
        if edit.leaf.kind == "code" and not group.sentences[0]:
            is_edited = any(answer.degree in ("sure", edit.degree) for answer in answers)
            return is_edited or code_of(edit.leaf) == code_of(theirs[0])
        has_words = any(word.isalpha() for own in edit.words() for word in own)
        if new - old and has_new and not (has_old or has_words):
            return True  # B has the new one, though it may have got it first.
        numbers = (part.sentence for part in edit.new if part.sentence is not None)
        linked = [alignment.partners(0, number) for number in numbers]
        if linked and all(linked):
            near = {number for numbers in linked for number in numbers}
            answers = [own for own in answers if any(part.sentence in near for part in own.new)]
        if not (edit.old and edit.new) and edit.growth:
            answers = [own for own in answers if own.growth / edit.growth >= LEAST_GROWTH]
        if self.source.rewords(edit, answers):
            return any(self.translation.rewords(answer, [edit]) for answer in answers)
        return bool(answers)

    def _outdated(self, edit: Edit, group: Counterparts) -> Finding:
        """Its place in B is that of the old sentences, if B has as many; else the whole passage."""
        start = edit.leaf.start
        span = (edit.new[0].span[0], edit.new[-1].span[1]) if edit.new else (start, start)
        old = self.source.old.sentences_of(edit.old[0].leaf) if edit.old else []
        theirs, there = group.sentences[1], group.span(1)
        if old and len(old) == len(theirs):
            numbers = [theirs[old.index(part.sentence or 0)] for part in edit.old]
            there = self.documents[1].span_of(numbers)
        return Finding("outdated", (span, there), edit.degree != "slight", wordings=edit.wordings())

    def _left_behind(self, alignment: Alignment) -> Iterator[Finding]:
        """Blocks that the source has dropped and the translation has kept."""
        old, removed = self.source.old, dict.fromkeys(self.source.removed, True)
        if not removed:
            return
        removed |= {leaf: False for leaf in old.leaves if not (leaf.text or leaf.verbatim)}
        for block in largest_blocks(old.root, removed.get):
            then = (
                theirs
                for leaf in block.walk()
                if removed.get(leaf)
                for theirs in self._rendered_by.get(leaf, ())
            )
            kept = [self._later[leaf] for leaf in then if leaf in self._later]
            answers = self._answers(kept)
            is_alone = not any(leaf in alignment.group_of[1] for leaf in kept)
            if kept and (is_alone or not any(self.translation.rewords(own, ()) for own in answers)):
                at = alignment.place_of_block(1, kept[0])
                spans = (at, at), (min(leaf.start for leaf in kept), max(leaf.end for leaf in kept))
                wordings = old.text[block.start : block.end], ""
                yield Finding("outdated", spans, True, wordings=wordings)

    def has_lost_its_translation(self, leaf: Block) -> bool:
        old = self.source.earlier.get(leaf)
        return any(
            theirs in self.translation.removed or self._later.get(theirs) in self.translation.edits
            for theirs in (self._rendered_by.get(old, ()) if old else ())
        )
