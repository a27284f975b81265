"""What `--since` reports: the source's edits that its translation has not followed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.checks import Counterparts
from xentail.sync.checks.code_blocks import code_of
from xentail.sync.findings import GROUPS, Documents, Finding, Spans
from xentail.sync.forms import with_matching_forms
from xentail.sync.meaning import Reader
from xentail.sync.pairing import pair_blocks
from xentail.sync.revisions import Edit, Revision
from xentail.sync.structure import largest_blocks
from xentail.text.language import language_for

EQUIVALENT = 0.7
"""From this probability that a rewording says the same, it is only possibly outdated."""


class Changes:
    """A source, A, and its translation, B, each beside its earlier version.

    Args:
        earlier: A and B when they were last in step.
        documents: A and B now, with their languages.
    """

    def __init__(self, earlier: Documents, documents: Documents):
        self.documents = documents
        old, rendered = (
            own.in_language(new.language) for own, new in zip(earlier, documents, strict=True)
        )
        self.source, self.translation = map(
            Revision, with_matching_forms((old, rendered)), documents
        )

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

    def pairing(self, reader: Reader) -> Alignment:
        """Blocks that were partners stay so. A model is asked only if the translation changed."""
        then = {ours.block: theirs.block for ours, theirs in self._then.pairs}
        known = {
            new: self._later[then[old]]
            for new, old in self.source.earlier.items()
            if then.get(old) in self._later
        }
        pairing = pair_blocks(self.documents, reader if self.translation.edits else None, known)
        paired = {ours for ours, _ in pairing.leaves}
        for number, (ours, theirs) in enumerate(pairing.passages):
            if not self.is_retranslated(theirs):
                # What is new can't be a part of what was translated before.
                old = [leaf for leaf in ours if leaf in paired or leaf not in self.source.added]
                pairing.passages[number] = Passage(old, theirs)
        placed = {leaf for passage in pairing.passages for leaf in passage.a}
        pairing.mergeable = {unit for unit in pairing.mergeable if unit.block in placed}
        return pairing

    def findings(
        self, found: Sequence[Finding], partners: Alignment, reader: Reader
    ) -> list[Finding]:
        """The outdated passages, and those of `found` that the changes brought about."""
        edits = [
            (edit, self._outdated(edit, group, partners))
            for leaf, own in self.source.edits.items()
            if (group := partners.group_of[0].get(leaf))
            for edit in own
            if self._is_unanswered(edit, group, partners)
        ]
        reworded = [edit.wordings() for edit, _ in edits if edit.degree == "wording"]
        language = language_for(self.documents[0].language or "")
        same = dict(zip(reworded, reader.equivalence(reworded, language), strict=True))
        outdated = [
            replace(finding, sure=False)
            if edit.degree == "wording" and same[edit.wordings()] >= EQUIVALENT
            else finding
            for edit, finding in edits
        ]
        outdated += self._left_behind(partners)
        told = Spans.of(finding for finding in outdated if finding.sure)
        return outdated + [
            finding
            for finding in found
            if self._is_new(finding, partners) and not told.meet(finding.side, finding.span)
        ]

    def _is_unanswered(self, edit: Edit, group: Counterparts, partners: Alignment) -> bool:
        if edit.leaf.kind == "code" and code_of(edit.leaf) == code_of(group.leaves[1][0]):
            return False
        if not self.is_retranslated(group.leaves[1]):
            return True
        # Both were edited, but perhaps in different sentences.
        answers = [
            answer for leaf in group.leaves[1] for answer in self.translation.edits.get(leaf, ())
        ]
        if any(len(change.old) != len(change.new) for change in (edit, *answers)):
            return False
        changed = {part.sentence for answer in answers for part in answer.new}
        links = [
            None if part.sentence is None else partners.link_of[0].get(part.sentence)
            for part in edit.new
        ]
        return all(link and changed.isdisjoint(link.sides[1]) for link in links)

    def _outdated(self, edit: Edit, group: Counterparts, partners: Alignment) -> Finding:
        if edit.new:
            span = edit.new[0].span[0], edit.new[-1].span[1]
        else:
            span = edit.leaf.start, edit.leaf.start
        spans = span, self._translation_of(edit, group)
        return Finding("outdated", spans, edit.degree != "slight", wordings=edit.wordings())

    def _translation_of(self, edit: Edit, group: Counterparts) -> Span:
        """The sentences of B in the place of the old ones, if B has as many; else all of them."""
        old = self.source.old.sentences_of(edit.old[0].leaf) if edit.old else []
        theirs = group.sentences[1]
        if not old or len(old) != len(theirs):
            return group.span(1)
        return self.documents[1].span_of(
            [theirs[old.index(part.sentence or 0)] for part in edit.old]
        )

    def _left_behind(self, partners: Alignment) -> Iterator[Finding]:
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
            if kept and not self.is_retranslated(kept):
                at = partners.place_of_block(1, kept[0])
                spans = (at, at), (min(leaf.start for leaf in kept), max(leaf.end for leaf in kept))
                yield Finding(
                    "outdated", spans, True, wordings=(old.text[block.start : block.end], "")
                )

    def _is_new(self, finding: Finding, partners: Alignment) -> bool:
        """Passages with partners were only compared if they changed; the rest is told here."""
        if finding.kind == "moved":
            return self.source.is_reordered or self.translation.is_reordered
        if finding.kind not in GROUPS["missing"]:
            return True
        side = finding.side
        leaves = self.documents[side].leaves_in(finding.span)
        if any(leaf in partners.group_of[side] for leaf in leaves):
            return True
        if side == 1:
            return self.is_retranslated(leaves)
        return any(leaf in self.source.edits or self._lost_its_translation(leaf) for leaf in leaves)

    def _lost_its_translation(self, leaf: Block) -> bool:
        old = self.source.earlier.get(leaf)
        return any(
            theirs in self.translation.removed or self._later.get(theirs) in self.translation.edits
            for theirs in (self._rendered_by.get(old, ()) if old else ())
        )
