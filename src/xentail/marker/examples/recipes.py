"""The kinds of training pair, and how often each is made."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from xentail.errors import XentailError, unknown
from xentail.io.progress import track
from xentail.marker.examples.corpus import ENGLISH, AlignedCorpus, Sentence, Word
from xentail.marker.examples.edits import BOTH, Draft, Editor, Sides
from xentail.marker.examples.example import Example, Mark, MarkedText
from xentail.marker.examples.lexicon import Lexicon, is_name
from xentail.marker.examples.written import TEMPLATES, written_example

SHARES = {
    "faithful": 3,
    "free": 7,
    "omission": 16,
    "conflict": 11,
    "related": 12,
    "exchange": 12,
    "heading": 8,
    "summary": 3,
    "passage": 3,
    "unrelated": 2,
    "written": 13,
    "interface": 10,
}
"""How many pairs in a hundred are of each kind."""

LITERAL, FREE = 0.8, 0.5
"""The least shares of linked content words in a literal translation and in a free one."""
ATTEMPTS = 300
SHORT_SENTENCE = 24
ROLES = {"nsubj", "nsubjpass", "dobj", "dative", "pobj", "poss"}
ONE_WORD, SEVERAL_WORDS = range(1, 2), range(2, 30)

Texts = tuple[MarkedText, MarkedText]


class _Maker:
    """Makes one pair. A recipe gives None if the sentence doesn't suit it."""

    def __init__(self, lexicon: Lexicon, generator: random.Random) -> None:
        self.lexicon, self.generator = lexicon, generator
        # Drawn once, or the changes that most sentences allow would crowd out the others.
        self.change = generator.choices(
            ["listed", "antonym", "name", "number", "negation", "unrelated"],
            [27, 22, 15, 8, 18, 10],
        )[0]
        self.wrong_words = generator.choices(
            [lexicon.siblings, lexicon.other_senses, lexicon.false_friends], [60, 18, 22]
        )[0]
        self.exchanged = generator.choices(["roles", "scope", "order"], [60, 22, 18])[0]

    def chance(self, probability: float) -> bool:
        return self.generator.random() < probability

    def side(self) -> Sides:
        return (self.generator.randrange(2),)

    def languages(self, sentence: Sentence, the_same: float = 0.07) -> list[str]:
        others = [language for language in sentence.versions if language != ENGLISH]
        if self.chance(the_same):
            return [self.generator.choice([ENGLISH, *others])] * 2
        if len(others) > 1 and self.chance(0.3):
            return self.generator.sample(others, 2)
        return self.generator.sample([ENGLISH, self.generator.choice(others)], 2)

    def editor(self, sentence: Sentence, languages: Sequence[str] = ()) -> Editor | None:
        languages = languages or self.languages(sentence)
        versions = [sentence.versions.get(language) for language in languages]
        if not all(version and sentence.linked_share(version) >= LITERAL for version in versions):
            return None
        return self.editor_of_translations(sentence, languages)

    def editor_of_translations(self, sentence: Sentence, languages: Sequence[str]) -> Editor | None:
        versions = (sentence.versions[language] for language in languages)
        if not all(self.lexicon.is_translation(sentence, version) for version in versions):
            return None
        return Editor(sentence, languages, self.lexicon, self.generator)

    def finished(self, editor: Editor) -> Texts:
        """The texts, after some edits that leave nothing to mark."""
        if self.chance(0.3):
            editor.omit(BOTH, broken=self.chance(0.1))
        while self.chance(0.55) and editor.reword():
            pass
        if self.chance(0.12):
            editor.borrow(self.technical_term)
        first, second = (draft.finished() for draft in editor.drafts)
        return first, second

    def technical_term(self, noun: str) -> str:
        other = self.generator.choice(["get", "max", "user", "id", "list", "base", "config", "is"])
        spellings = [f"{other}_{noun}", f"{other.title()}{noun.title()}", f"{noun}.{other}()"]
        return self.generator.choice([noun, noun, f"--{noun}", f"`{noun}`", *spellings])

    def omit(self, editor: Editor, sides: Sides) -> bool:
        size = ONE_WORD if self.chance(0.5) else SEVERAL_WORDS
        return editor.omit(sides, size, broken=self.chance(0.08))

    def faithful(self, sentence: Sentence) -> Texts | None:
        editor = self.editor(sentence)
        return self.finished(editor) if editor else None

    def free(self, sentence: Sentence) -> Texts | None:
        """A translation with few word links but the usual length, so reworded and not cut."""
        languages = self.languages(sentence)
        versions = [sentence.versions[language] for language in languages]
        lengths = sorted(len(version.tokens) for version in versions)
        literalness = min(map(sentence.linked_share, versions))
        if not FREE <= literalness < LITERAL or lengths[1] > 1.25 * lengths[0] + 1:
            return None
        editor = self.editor_of_translations(sentence, languages)
        if editor and self.chance(0.3):
            self.omit(editor, self.side())
        return self.finished(editor) if editor else None

    def omission(self, sentence: Sentence) -> Texts | None:
        editor, (side,) = self.editor(sentence), self.side()
        if not editor or not self.omit(editor, (side,)):
            return None
        if self.chance(0.4):
            self.omit(editor, (1 - side,))
        if self.chance(0.15):
            self.omit(editor, (side,))
        return self.finished(editor)

    def conflict(self, sentence: Sentence) -> Texts | None:
        editor = self.editor(sentence)
        if not editor or not self.alter(editor, BOTH if self.chance(0.12) else self.side()):
            return None
        if self.chance(0.25):
            self.omit(editor, self.side())
        return self.finished(editor)

    def alter(self, editor: Editor, sides: Sides) -> bool:
        lexicon, generator = self.lexicon, self.generator
        if self.change == "negation":
            adds = sides != BOTH and self.chance(0.1)
            return editor.add_negation(sides[0]) if adds else editor.drop_negation(sides)
        choices: dict[str, Callable[[Word], list[str]]] = {
            "listed": lexicon.listed_opposites,
            "antonym": lexicon.antonyms,
            "name": lambda word: lexicon.other_name(word, generator) if is_name(word) else [],
            "number": partial(_other_number, generator=generator),
            "unrelated": lambda word: lexicon.other_word(word, generator) * word.is_content,
        }
        mark = Mark.UNSUPPORTED if self.change == "unrelated" else Mark.CONFLICTING
        return editor.swap(sides, choices[self.change], mark)

    def related(self, sentence: Sentence) -> Texts | None:
        """A word that a translator could have taken for the right one."""
        editor, sides = self.editor(sentence), BOTH if self.chance(0.12) else self.side()
        if not editor or not editor.swap(sides, self.wrong_words, Mark.CONFLICTING):
            return None
        return self.finished(editor)

    def exchange(self, sentence: Sentence) -> Texts | None:
        """Two words change their roles, or what they modify, or only their order in a list."""
        words, editor = sentence.words, self.editor(sentence, self.languages(sentence, 0.2))
        if not editor or len(words) > SHORT_SENTENCE:
            return None

        def suit(word: Word, other: Word) -> bool:
            head, others_head = words[word.head], words[other.head]
            if self.exchanged == "order":
                is_bare = len(other.subtree) == 1 and word.subtree[-3:][0] == other.head
                return other.dependency == "conj" and others_head is word and is_bare
            if self.exchanged == "scope":
                are_modifiers = word.dependency == other.dependency in ("amod", "nummod")
                return are_modifiers and head.lemma != others_head.lemma
            clauses = {word.head, head.head} & {other.head, others_head.head}
            roles = {(one.dependency, words[one.head].lemma) for one in (word, other)}
            are_arguments = {word.dependency, other.dependency} <= ROLES and len(roles) == 2
            return bool(clauses) and are_arguments and word.entity == other.entity

        mark = Mark.SUPPORTED if self.exchanged == "order" else Mark.CONFLICTING
        sides = BOTH if self.chance(0.15) else self.side()
        return self.finished(editor) if editor.exchange(sides, suit, mark) else None

    def heading(self, sentence: Sentence) -> Texts | None:
        editor = self.editor(sentence)
        if not editor or not editor.keep_a_noun_phrase():
            return None
        if self.chance(0.35):
            editor.omit(self.side())
        elif self.chance(0.35) and self.change != "negation":
            self.alter(editor, self.side())
        editor.reword()
        first, second = (draft.finished() for draft in editor.drafts)
        return first, second

    def summary(self, sentence: Sentence) -> Texts | None:
        """One side is cut to the bone, and may keep a unit that the other has lost."""
        editor, (side,) = self.editor(sentence), self.side()
        if not editor:
            return None
        if self.chance(0.35):
            editor.omit((1 - side,), range(1, 3))
        cuts = sum(editor.omit((side,), size) for size in (range(4, 30), *[range(1, 30)] * 3))
        return self.finished(editor) if cuts >= 3 else None

    def passage(self, sentence: Sentence) -> Texts | None:
        """Neighbouring sentences, some of them on one side only."""
        languages, run = self.languages(sentence), [sentence]
        for _ in range(self.generator.randint(1, 3)):
            following = run[-1].following
            if following is None or following.development != sentence.development:
                break
            run.append(following)
        editors = [editor for member in run if (editor := self.editor(member, languages))]
        if len(editors) < 2:
            return None
        shared, (short,) = self.generator.choice(editors), self.side()
        sides: tuple[list[Draft], list[Draft]] = ([], [])
        for editor in editors:
            if editor is shared or self.chance(0.2):
                if self.chance(0.5):
                    self.omit(editor, self.side())
                elif self.chance(0.3):
                    self.alter(editor, self.side())
                editor.reword()
                for drafts, draft in zip(sides, editor.drafts, strict=True):
                    drafts.append(draft)
            else:
                side = short if self.chance(0.2) else 1 - short
                _mark_as_extra(editor, side, shared.sentence)
                sides[side].append(editor.drafts[side])
        return _paragraph(sides[0]), _paragraph(sides[1])

    def unrelated(self, sentence: Sentence) -> Texts | None:
        """A sentence against the next one."""
        languages, following = self.languages(sentence), sentence.following
        if following is None or following.development != sentence.development:
            return None
        first, second = (self.editor(member, languages) for member in (sentence, following))
        if not first or not second:
            return None
        if self.chance(0.4) and not (first.keep_a_noun_phrase() and second.keep_a_noun_phrase()):
            return None
        _mark_as_extra(first, 0, following)
        _mark_as_extra(second, 1, sentence)
        return first.drafts[0].finished(), second.drafts[1].finished()


def _other_number(word: Word, generator: random.Random) -> list[str]:
    places = [at for at, character in enumerate(word.text) if character.isdigit()]
    if not places:
        return []
    at = generator.choice(places)
    digit = generator.choice([digit for digit in "123456789" if digit != word.text[at]])
    return [word.text[:at] + digit + word.text[at + 1 :]]


def _mark_as_extra(editor: Editor, side: int, other: Sentence) -> None:
    """Mark a whole sentence, but for the content words that the other text happens to have."""
    draft, shared = editor.drafts[side], {other.words[at].lemma for at in other.content}
    draft.mark(range(len(draft.tokens)), Mark.UNSUPPORTED)
    for at in editor.sentence.content:
        if editor.words[at].lemma in shared:
            draft.mark(draft.version.links[at], Mark.UNKNOWN)


def _paragraph(drafts: list[Draft]) -> MarkedText:
    pieces = [piece for draft in drafts for piece in [(" ", Mark.SUPPORTED), *draft.pieces()]]
    return MarkedText.join(pieces[1:], drafts[0].version.language)


def make_examples(
    corpus: AlignedCorpus, count: int, *, shares: Mapping[str, float] = SHARES, seed: int = 0
) -> Iterator[Example]:
    """Make training pairs. Each depends on its number and the seed, so fewer are a prefix of more.

    Args:
        corpus: What `align_and_parse` gave.
        count: How many pairs to make, the development pairs included.
        shares: The weight of each kind of pair; see `SHARES`.
        seed: Decides every choice.

    Raises:
        XentailError: If a kind is unknown, or the corpus has no sentence that suits it.
    """
    for kind in shares.keys() - SHARES.keys():
        raise unknown("kind of pair", kind, SHARES)
    if not corpus.sentences:
        raise XentailError("the corpora have no usable sentence pair")
    lexicon = Lexicon(corpus)
    for number in track(range(count), "Making pairs"):
        generator = random.Random(f"{seed} {number}")
        [kind] = generator.choices(list(shares), list(shares.values()))
        if kind in TEMPLATES:
            yield written_example(generator, kind)
        else:
            yield _from_corpus(kind, corpus.sentences, lexicon, generator)


def _from_corpus(
    kind: str, sentences: list[Sentence], lexicon: Lexicon, generator: random.Random
) -> Example:
    for _ in range(ATTEMPTS // 10):
        maker = _Maker(lexicon, generator)
        for sentence in generator.choices(sentences, k=ATTEMPTS):
            texts = getattr(maker, kind)(sentence)
            if texts and all(any(map(str.isalnum, side.text)) for side in texts):
                return Example(texts[0], texts[1], kind, sentence.development)
    raise XentailError(
        f"the corpora have no sentence that makes a pair of the kind '{kind}'; give more text, or "
        "set that kind's share to 0"
    )
