"""What happened to a source and to its translation, from one earlier version until now."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import cast

from xentail.documents import Document
from xentail.documents.messages import Message
from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment
from xentail.sync.checks import Counterparts
from xentail.sync.checks.code_blocks import code_of
from xentail.sync.damage import Faults
from xentail.sync.findings import Documents, Finding
from xentail.sync.forms import with_matching_forms
from xentail.sync.pairing import pair_blocks
from xentail.sync.revisions import Edit, Revision, neutral_values, statements
from xentail.sync.structure import largest_blocks

LEAST_GROWTH = 0.2
"""To follow an added or removed sentence, B must gain or lose this share of its length."""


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


class Interval:
    """The revisions of A and of B, set against each other."""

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
        pairs = ((ours.block, theirs.block) for ours, theirs in self._then.pairs)
        then = {a: b for a, b in pairs if not self._then.guessed.meet(0, (a.start, a.end))}
        for new, old in self.source.earlier.items():
            if then.get(old) in self._later:
                yield new, self._later[then[old]]

    def outdated(self, alignment: Alignment) -> Iterator[tuple[Finding, Edit | None]]:
        """Each edit of A that B has not followed. A removed block has only its finding."""
        for leaf, edits in self.source.edits.items():
            if not (group := alignment.group_of[0].get(leaf)):
                continue
            answers = self.answers(group.leaves[1])
            for edit in edits:
                parts = self.source.parts(edit)
                left = [
                    own for own in parts if not self._is_answered(own, answers, group, alignment)
                ]
                for own in [edit] if left == parts else left:
                    yield self._outdated(own, group), own
        yield from ((finding, None) for finding in self._left_behind(alignment))

    def answers(self, leaves: Iterable[Block]) -> list[Edit]:
        """The edits of these leaves of B, sentence by sentence."""
        edits = (edit for leaf in leaves for edit in self.translation.edits.get(leaf, ()))
        return [part for edit in edits for part in self.translation.parts(edit)]

    def _is_answered(
        self, edit: Edit, answers: list[Edit], group: Counterparts, alignment: Alignment
    ) -> bool:
        theirs = group.leaves[1]
        rendered = [part for leaf in theirs for part in statements(self.documents[1], leaf)]
        old, new, kept = map(neutral_values, (edit.old, edit.new, rendered))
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
            answers = self.answers(kept)
            is_alone = not any(leaf in alignment.group_of[1] for leaf in kept)
            if kept and (is_alone or not any(self.translation.rewords(own, ()) for own in answers)):
                at = alignment.place_of_block(1, kept[0])
                spans = (at, at), (min(leaf.start for leaf in kept), max(leaf.end for leaf in kept))
                wordings = old.text[block.start : block.end], ""
                yield Finding("outdated", spans, True, wordings=wordings)

    def has_lost_its_translation(self, leaf: Block, or_edited: bool = False) -> bool:
        """Whether a leaf of B that translated this one of A has been removed."""
        old = self.source.earlier.get(leaf)
        return any(
            theirs in self.translation.removed
            or (or_edited and self._later.get(theirs) in self.translation.edits)
            for theirs in (self._rendered_by.get(old, ()) if old else ())
        )

    def broken(self, now: Faults) -> Iterator[Block]:
        """The leaves of B that were there, and that edits of B have brought into conflict."""
        new = now.counts and now.counts - Faults(self._then).counts
        for finding in (own for own in now.conflicts if now.key(own) in new):
            ours, theirs = now.conflicts[finding].leaves
            text = self.documents[1].text[slice(*finding.spans[1])]
            is_source_edited = any(leaf in self.source.edits for leaf in ours)
            for leaf in theirs:
                old = self.translation.earlier.get(leaf)
                then = self.translation.old.text[old.start : old.end] if old else ""
                if old and not (is_source_edited and text in then):
                    yield leaf

    def dropped(self, alignment: Alignment) -> Iterator[Finding]:
        """Sentences that B has lost, from passages that had one for each of A's."""
        a, b = self.documents
        for leaf in self.translation.edits:
            group, then = alignment.group_of[1].get(leaf), self.translation.earlier.get(leaf)
            old = self.translation.old.sentences_of(then) if then else []
            if not (group and 0 < len(group.sentences[1]) < len(group.sentences[0]) == len(old)):
                continue
            edits = (own for part in group.leaves[0] for own in self.source.edits.get(part, ()))
            if any(len(edit.old) != len(edit.new) for edit in edits):
                continue
            ours, theirs = group.sentences
            lost = [
                part
                for edit in self.translation.edits[leaf]
                for own in self.translation.parts(edit)
                # A sentence whose words went into its neighbour is not lost.
                if not own.new and edit.growth <= own.growth
                for part in own.old
            ]
            for count, place in enumerate(sorted(old.index(part.sentence or 0) for part in lost)):
                after = theirs[place - count :]
                at = b.sentences[after[0]].start if after else group.span(1)[1]
                yield Finding("sentence", (a.span_of([ours[place]]), (at, at)), True)
