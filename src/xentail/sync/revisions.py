"""What changed between two versions of one document, less what is only cosmetic."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property, partial
from itertools import groupby
from typing import Literal

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from xentail.documents import Document, Sentence
from xentail.documents.fragment import Span
from xentail.documents.tree import Block, Verbatim
from xentail.sync.checks.code_blocks import code_difference, code_of
from xentail.sync.checks.inline_code import is_mentioned
from xentail.sync.checks.symbols import signs
from xentail.sync.pairing import pair_blocks
from xentail.sync.spelling import is_typo
from xentail.text.words import token_spans

Degree = Literal["sure", "wording", "slight"]
"""Whether an edit surely matters; only a judge can tell; or it is in a comment of the code."""

MOST_TOKENS = 2000
"""A longer rewording is not searched for typos."""
SAME_SENTENCE = 75
"""From this similarity, in percent, a sentence is a version of another."""

_PUNCTUATION = frozenset(".,;:!\"'()—–-…¡¿、。，；：！（）「」")
_SIGNED = re.compile(r"(?<![\w-])[-–](?=[.,]?\d)")
_BARE_POINT = re.compile(r"(?<![\w.,)\]])(?=[.,]\d)")


@dataclass(frozen=True)
class Wording:
    """Some prose with its links and code."""

    text: str
    verbatim: tuple[Verbatim, ...]
    words: tuple[str, ...]
    """Its tokens, less punctuation."""

    @property
    def targets(self) -> list[str]:
        return [item.value for item in self.verbatim if item.kind != "code"]

    @property
    def code(self) -> list[str]:
        return [item.value for item in self.verbatim if item.kind == "code"]

    @property
    def prose_words(self) -> Counter[str]:
        """Its words outside code."""
        code = " ".join(self.code)
        return Counter(self.words) - Counter(code[start:end] for start, end in token_spans(code))


@dataclass(frozen=True)
class Statement(Wording):
    """A sentence, or a leaf that has no sentence."""

    leaf: Block
    sentence: int | None
    span: Span

    @property
    def neutral(self) -> list[str]:
        """What is the same in every language: figures, code and targets."""
        pattern = r"\w+" if self.sentence is None else r"\d+"
        return sorted([*re.findall(pattern, self.text), *self.code, *self.targets])


@dataclass(frozen=True)
class Edit:
    """Statements of one place that were changed, added or removed."""

    leaf: Block
    """In the present version."""
    old: Sequence[Statement]
    new: Sequence[Statement]
    degree: Degree

    @property
    def growth(self) -> int:
        """In words."""
        return len(_whole(self.new).words) - len(_whole(self.old).words)

    def words(self) -> tuple[Counter[str], Counter[str]]:
        """The words of prose that it took out, and those that it put in."""
        old, new = _whole(self.old).prose_words, _whole(self.new).prose_words
        return old - new, new - old

    def wordings(self) -> tuple[str, str]:
        """The old and the new prose or code, each with its targets if those differ."""
        sides = _whole(self.old), _whole(self.new)
        if sides[0].targets == sides[1].targets:
            return sides[0].text, sides[1].text
        old, new = (own.text + "".join(f" <{target}>" for target in own.targets) for own in sides)
        return old.strip(), new.strip()


class Revision:
    """Two versions of a document in one language.

    Attributes:
        earlier: For each leaf and each row of `new` that was there before, its block in `old`.
        edits: For each leaf of `new` that says something else than it did.
        added: The leaves of `new` that stand where nothing did, and say something new.
        removed: The leaves of `old` that are gone, with something that they said.
        is_reordered: Whether blocks or sentences changed places.
    """

    def __init__(self, old: Document, new: Document):
        self.old, self.new = old, new
        self.earlier: dict[Block, Block] = {}
        self.edits: dict[Block, list[Edit]] = {}
        self.added: set[Block] = set()
        self.removed: set[Block] = set()
        self.is_reordered = False
        if old.text != new.text:
            self._compare()
        elif new.format.holds_messages:  # Which forms a source has depends on its translation.
            by_key = {leaf.key: leaf for leaf in old.leaves}
            self.earlier = {leaf: by_key[leaf.key] for leaf in new.leaves if leaf.key in by_key}
        else:
            self.earlier = dict(zip(new.root.walk(), old.root.walk(), strict=True))

    def parts(self, edit: Edit) -> list[Edit]:
        """An edit of neighbouring sentences as one for each, as far as they can be told apart."""
        old, new, runs = list(edit.old), list(edit.new), []
        if len(old) == len(new):
            runs, old, new = [([a], [b]) for a, b in zip(old, new, strict=True)], [], []
        for before in edit.old if old and new and len(old) * len(new) <= MOST_TOKENS else ():
            if found := extractOne(
                before.text, [part.text for part in new], scorer=ratio, score_cutoff=SAME_SENTENCE
            ):
                runs.append(([before], [new.pop(found[2])]))
                old.remove(before)
        degrees = ((run, self._degree(*run)) for run in [*runs, (old, new)])
        return [Edit(edit.leaf, *run, degree) for run, degree in degrees if degree]

    def rewords(self, edit: Edit, others: Sequence[Edit]) -> bool:
        """Whether an edit changes the prose, beyond typos and beyond what other edits do alike.

        A name or a figure may be replaced in every language at once, by someone who reads none.
        """
        removed, added = edit.words()
        if not (removed or added):
            return list(_whole(edit.old).prose_words) != list(_whole(edit.new).prose_words)
        for also_removed, also_added in (other.words() for other in others):
            removed, added = removed - also_removed, added - also_added
        return not self._differ_by_typos(list(removed.elements()), list(added.elements()))

    def _compare(self) -> None:
        pairing = pair_blocks((self.old, self.new))
        self.earlier = {new.block: old.block for old, new in pairing.pairs}
        self.earlier |= {new: old for old, new in pairing.leaves}
        kept = set(self.earlier.values())
        added = (leaf for leaf in self.new.leaves if leaf not in self.earlier)
        places = [(*self._both(old, new), new) for old, new in pairing.leaves]
        places += [([], statements(self.new, leaf), leaf) for leaf in added]
        places += [
            (statements(self.old, own), [], own) for own in self.old.leaves if own not in kept
        ]
        changed = [
            (*run, leaf) for old, new, leaf in places for run in self._changed_runs(old, new)
        ]
        relocated = _relocated(changed)
        self.is_reordered = pairing.has_moves or bool(relocated)
        for old, new, leaf in changed:
            old, new = ([part for part in side if id(part) not in relocated] for side in (old, new))
            if not (degree := self._degree(old, new)):
                continue
            if old and old[0].leaf is leaf:
                self.removed.add(leaf)
                continue
            self.edits.setdefault(leaf, []).append(Edit(leaf, old, new, degree))
            if leaf not in self.earlier:
                self.added.add(leaf)

    def _both(self, old: Block, new: Block) -> tuple[list[Statement], list[Statement]]:
        """Links lead to a heading's anchor, so another anchor is like another link."""
        sides = statements(self.old, old), statements(self.new, new)
        if old.kind == "heading" and old.key and new.key:
            for own, leaf in zip(sides, (old, new), strict=True):
                anchor = Verbatim("link", f"#{leaf.key}", leaf.start, leaf.end)
                own[0] = replace(own[0], verbatim=(*own[0].verbatim, anchor))
        return sides

    def _changed_runs(
        self, old: list[Statement], new: list[Statement]
    ) -> Iterator[tuple[list[Statement], list[Statement]]]:
        keys = [list(map(_key, side)) for side in (old, new)]
        if keys[0] == keys[1]:
            return
        for tag, i, next_i, j, next_j in SequenceMatcher(None, keys[0], keys[1]).get_opcodes():
            if tag != "equal" and self._degree(old[i:next_i], new[j:next_j]):
                yield old[i:next_i], new[j:next_j]

    def _degree(self, old: Sequence[Statement], new: Sequence[Statement]) -> Degree | None:
        """None if the edit is cosmetic."""
        if not (old and new):
            return "sure" if any(part.text or part.verbatim for part in (*old, *new)) else None
        if old[0].leaf.kind == "code" and None in (old[0].sentence, new[0].sentence):
            if code_difference(old[0].leaf, new[0].leaf):
                return "sure"
            return "slight" if _letters(old[0].text) != _letters(new[0].text) else None
        before, after = _whole(old), _whole(new)
        if (
            before.targets != after.targets
            or _lacks_code(before, after)
            or _lacks_code(after, before)
        ):
            return "sure"
        return None if self._differ_by_typos([*before.words], [*after.words]) else "wording"

    def _differ_by_typos(self, old: list[str], new: list[str]) -> bool:
        if max(len(old), len(new)) > MOST_TOKENS:
            return old == new
        old, new = ([next(run) for _, run in groupby(side, _repeatable)] for side in (old, new))
        matcher = SequenceMatcher(None, _folded(old), _folded(new), autojunk=False)
        for tag, i, next_i, j, next_j in matcher.get_opcodes():
            before, after = old[i:next_i], new[j:next_j]
            if tag == "equal" or (_joined(before) == _joined(after) is not None):
                continue
            is_slip = partial(
                is_typo, code=self.new.language or "", vocabularies=self._vocabularies
            )
            if len(before) != len(after) or not all(map(is_slip, before, after)):
                return False
        return True

    @cached_property
    def _vocabularies(self) -> tuple[set[str], set[str]]:
        old, new = (set(re.findall(r"\w+", side.text.lower())) for side in (self.old, self.new))
        return old, new


def statements(document: Document, leaf: Block) -> list[Statement]:
    """One for each sentence of a leaf."""
    numbers = document.sentences_of(leaf)
    if not numbers:
        text = code_of(leaf).strip() if leaf.kind == "code" else signs(code_of(leaf))
        return [Statement(text, tuple(leaf.verbatim), (text,), leaf, None, (leaf.start, leaf.end))]
    found = []
    waiting = sorted(leaf.verbatim, key=lambda item: -item.start)
    for number in numbers:
        sentence, own = document.sentences[number], []
        following = document.sentences[number + 1].start if number != numbers[-1] else None
        while waiting and (following is None or waiting[-1].start < following):
            own.append(waiting.pop())
        parts: list[Sentence | Verbatim] = [sentence, *own]
        span = min(part.start for part in parts), max(part.end for part in parts)
        prose = _BARE_POINT.sub("0", _SIGNED.sub("−", sentence.prose))
        tokens = (prose[start:end] for start, end in token_spans(prose))
        words = tuple(token for token in tokens if token not in _PUNCTUATION)
        found.append(Statement(sentence.prose, tuple(own), words, leaf, number, span))
    return found


def neutral_values(parts: Sequence[Statement]) -> Counter[str]:
    """The figures, code and targets of some statements."""
    return Counter(value for part in parts for value in part.neutral)


def _whole(parts: Sequence[Statement]) -> Wording:
    text = " ".join(part.text for part in parts if part.text)
    verbatim = tuple(item for part in parts for item in part.verbatim)
    return Wording(text, verbatim, tuple(word for part in parts for word in part.words))


def _key(statement: Statement) -> tuple:
    return statement.words, tuple(item.value for item in statement.verbatim)


def _relocated(changed: Sequence[tuple[list[Statement], list[Statement], Block]]) -> set[int]:
    """The ids of statements that left one place and came to another, as when a paragraph is split.

    A cell or an entry means something else in another place.
    """
    left: dict[tuple, list[Statement]] = defaultdict(list)
    free = [run for run in changed if run[2].kind != "entry" and not run[2].enclosing("cell")]
    for statement in (part for old, _, _ in free for part in old):
        left[_key(statement)].append(statement)
    relocated = set()
    for statement in (part for _, new, _ in free for part in new):
        if left[_key(statement)]:
            relocated |= {id(statement), id(left[_key(statement)].pop())}
    return relocated


def _lacks_code(ours: Wording, theirs: Wording) -> bool:
    """Backticks alone are emphasis."""
    kept = set(ours.code)
    return not all(code in kept or is_mentioned(code, ours.text) for code in theirs.code)


def _letters(code: str) -> str:
    return re.sub(r"[\W_]+", "", code)


def _repeatable(word: str) -> object:
    """Equal for a word that was typed twice."""
    return word.lower() if word.isascii() and word.isalpha() else object()


def _folded(words: Sequence[str]) -> list[str]:
    """Letter case counts only in a unit after a figure, as in `8 Mb`."""
    return [
        word if re.search(r"\d", before + word) and len(word) <= 4 else word.casefold()
        for before, word in zip(["", *words], words, strict=False)
    ]


def _joined(words: Sequence[str]) -> str | None:
    """Equal for `set up` and `setup`, or `its` and `it's`. None if it holds a figure."""
    joined = "".join(words).casefold().replace("'", "")
    return joined if joined.isalpha() and len(words) + len(joined) > 3 else None
