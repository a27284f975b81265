"""Which language each document is in."""

from collections.abc import Iterator, Sequence

from xentail.documents import Document
from xentail.errors import XentailError
from xentail.sync.findings import Documents
from xentail.text.detection import detect_language, is_detectable, is_in_language
from xentail.text.language import Language, shipped_codes

Codes = tuple[str | None, str | None]
"""The languages of A and of B, where they are known."""

UNKNOWN = "und"
FEWEST_LETTERS = 30
"""A shorter text is never said to be in another language than the one that was named."""


def base_code(code: str | None) -> str:
    """`pt` for `pt-BR`."""
    return (code or UNKNOWN).split("-")[0]


def with_languages(documents: Documents, choices: Sequence[Language] | None = None) -> Documents:
    """The documents, each in the language that it has already or else in the one detected.

    Args:
        documents: A and B.
        choices: The only two languages that the model reads, if it is tied to two.

    Raises:
        XentailError: If a document's language is not among `choices`.
    """
    among = [language.code for language in choices] if choices else None
    a, b = (
        document.language or _detected(document, other, among and among[:: 1 - 2 * side])
        for side, (document, other) in enumerate((documents, documents[::-1]))
    )
    for code in (a, b):
        if among and base_code(code) not in map(base_code, among):
            raise XentailError(
                f"with this model the languages must be two of {', '.join(among)}, not {code}; "
                "the default model reads any language"
            )
    return documents[0].in_language(a), documents[1].in_language(b)


def corrected(documents: Documents, hints: Codes) -> Documents:
    """Where a folder named a document's language and its text is plainly in another, that one.

    A folder called `it`, `cr` or `uk` may have another meaning.
    """
    sides = documents, documents[::-1]
    plain = [hint and _plain_language(*side) for hint, side in zip(hints, sides, strict=True)]
    for side, (_, other) in enumerate(sides):
        # A page that is still in the other's language is untranslated, which is a finding.
        theirs = (
            plain[side]
            and not plain[1 - side]
            and (other.language or _detected(other, documents[side], None))
        )
        if theirs and plain[side] == base_code(theirs):
            return documents
    a, b = (
        own.in_language(code or own.language) for own, code in zip(documents, plain, strict=True)
    )
    return a, b


def language_warnings(documents: Documents, hints: Codes) -> Iterator[str]:
    """A message for each document that seems not to be in the language that it is read in.

    Those with `hints` are left to `corrected`.
    """
    for side, document in enumerate(documents):
        if not hints[side] and _contradicts_its_language(document, documents[1 - side]):
            yield (
                f"{'AB'[side]} was read as {document.language} and seems not to be, so its "
                "findings are unreliable"
            )


def _detected(document: Document, other: Document, among: list[str] | None) -> str:
    guess = detect_language(_own_prose(document, other), among)
    guess = guess or detect_language(document.prose_of(range(len(document.sentences))), among)
    return guess.code if guess else among[0] if among else UNKNOWN


def _plain_language(document: Document, other: Document) -> str | None:
    """That of the text, if it rules out the one named. A line may do so among common languages."""
    prose, named = _own_prose(document, other), document.language or UNKNOWN
    is_named = is_in_language(prose, named)
    if is_named or not (guess := detect_language(prose)):
        return None
    if guess.sure:
        return guess.code if is_named is False or not is_detectable(named) else None
    is_common = detect_language(prose, [*shipped_codes(), named]) == (guess.code, True)
    return guess.code if is_common and _letters(prose) >= FEWEST_LETTERS / 2 else None


def _letters(prose: str) -> int:
    return sum(map(str.isalpha, prose[: 100 * FEWEST_LETTERS]))


def _contradicts_its_language(document: Document, other: Document) -> bool:
    """A page still in the other's language is untranslated, which is a finding of its own."""
    prose = _own_prose(document, other)
    return (
        _letters(prose) >= FEWEST_LETTERS
        and is_in_language(prose, document.language or UNKNOWN) is False
        and not (other.language and is_in_language(prose, other.language))
    )


def _own_prose(document: Document, other: Document) -> str:
    """Without the sentences that both have, which may be code, names or untranslated."""
    shared = {sentence.prose for sentence in other.sentences}
    return " ".join(own.prose for own in document.sentences if own.prose not in shared)
