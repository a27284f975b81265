"""Where an edit of the translation alone may have broken it, told without parsing its past."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import inf

from xentail.documents.tree import Block
from xentail.sync.alignment import Alignment
from xentail.sync.checks import exact_findings
from xentail.sync.findings import Finding
from xentail.sync.meaning import Reader
from xentail.sync.revisions import Statement
from xentail.sync.screening import Tokens
from xentail.sync.structure import missing_blocks

LEAST_LOSS = 0.3
"""Of the length that a missing passage would have: B must have lost this much in one place."""


class Faults:
    """What is surely wrong with a translation, as far as that shows without a model."""

    def __init__(self, pairing: Alignment):
        read = Reader().read(pairing.without(pairing.links))
        self.alignment, self.documents = read.alignment, pairing.documents
        found = {own: group for group in self.alignment.groups for own in exact_findings(group)}
        for own in read.conflicts:
            leaf = self.documents[1].leaf_at(own.spans[1][0])
            if leaf and (group := self.alignment.group_of[1].get(leaf)):
                found[own] = group
        self.conflicts = {own: group for own, group in found.items() if own.sure}
        self.missing = [
            own for own in missing_blocks(read.alignment, read.omissions, 0) if own.sure
        ]
        groups = self.alignment.groups
        self.shorter = [own for own in groups if len(own.sentences[0]) > len(own.sentences[1])]

    def key(self, finding: Finding) -> tuple[str, ...]:
        """The same for a conflict in any version."""
        return (
            finding.kind,
            finding.reason,
            finding.where,
            *self.documents[finding.side].text[slice(*finding.span)].split(),
        )

    @cached_property
    def counts(self) -> Counter[tuple[str, ...]]:
        return Counter(map(self.key, self.conflicts))

    def traces(self, translation: str) -> set[Hashable]:
        """The edits since an earlier text of B that may have caused a fault."""
        if not (self.conflicts or self.missing or self.shorter) or self._is_source(translation):
            return set()
        return {
            (part, *sorted(edit.removed.elements()))
            for part, edit in self._tokens.differences(translation).items()
            if part in self._disputed
            or _letters(edit.removed) - _letters(edit.added) >= self._least_losses[part]
        }

    def _is_source(self, translation: str) -> bool:
        """As it is in a fork, before the work starts."""
        a, b = self.documents
        own = [part.prose for part in a.sentences[:50] if part.prose not in b.text]
        return 2 * sum(prose in translation for prose in own) > len(own)

    @cached_property
    def _tokens(self) -> Tokens:
        return Tokens(self.documents[1])

    def _statements(self, leaves: Sequence[Block]) -> Iterator[Statement | None]:
        """With the next one, to which is counted whatever was removed just before it."""
        for part in (part for leaf in leaves for part in self._tokens.statements[leaf]):
            yield from (part, self._following[part])

    @cached_property
    def _following(self) -> dict[Statement | None, Statement | None]:
        return dict(pairwise([*self._tokens.ordered, None]))

    @cached_property
    def _disputed(self) -> set[Statement | None]:
        """None stands for what lies between statements, as a link's definition does."""
        b = self.documents[1]
        leaves = [leaf for group in self.conflicts.values() for leaf in group.leaves[1]]
        if any(own.kind == "link" and own.side == 1 for own in self.conflicts):
            leaves += [leaf for leaf in b.leaves if leaf.kind == "heading"]
        return {*self._statements(leaves), None} if leaves else set()

    @cached_property
    def _least_losses(self) -> dict[Statement | None, float]:
        a, b = self.documents
        scale = LEAST_LOSS * min(len(b.text) / len(a.text), 1)
        texts = (
            a.prose_of(a.sentences_at(own.span)) or a.text[slice(*own.span)] for own in self.missing
        )
        least = dict.fromkeys([*self._following, None], scale * min(map(len, texts), default=inf))
        for group in self.shorter:
            size = scale * min(len(a.sentences[number].prose) for number in group.sentences[0])
            for part in self._statements(group.leaves[1]):
                least[part] = min(least[part], size)
        return least


def _letters(tokens: Counter[str]) -> int:
    return sum(map(len, tokens.elements()))
