"""Two documents in, a `Comparison` out: pair blocks, read their sentences, run the exact checks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from xentail.documents import Document
from xentail.documents.tree import Block
from xentail.sync.changes import Changes
from xentail.sync.checks import exact_findings, needs_no_reading
from xentail.sync.exemptions import Exemptions
from xentail.sync.findings import GROUPS, Documents, Finding, Spans, on_side
from xentail.sync.forms import with_matching_forms
from xentail.sync.languages import Codes, corrected, language_warnings, with_languages
from xentail.sync.meaning import Reader
from xentail.sync.meaning.types import DisputeKind, OmissionKind
from xentail.sync.pairing import Pairing, Passage, pair_blocks
from xentail.sync.partners import Partners, has_words
from xentail.sync.reading import Answers, Request, Selection, links_by_place, source_span
from xentail.sync.results import Comparison, Link, WordScores, excerpt
from xentail.sync.structure import lone_cells, missing_blocks, moved_blocks, where
from xentail.text.language import parse_languages
from xentail.text.words import word_spans

__all__ = ["Comparer"]

_NOT_EXACT = (*get_args(DisputeKind), *get_args(OmissionKind), "paragraph", "moved")


class Comparer:
    """Compares two language versions of a document.

    Args:
        reader: Reads sentences. The default has no model, and compares only structure, code,
            links, placeholders, numbers and dates.
        exemptions: Terms and patterns that are never findings.

    Example:
        >>> a, b = Document.parse("Cuesta 8 euros."), Document.parse("It costs 9 euros.")
        >>> [conflict.kind for conflict in Comparer().compare(a, b, "es-en").conflicts]
        ['number']
    """

    def __init__(self, reader: Reader | None = None, exemptions: Exemptions | None = None):
        self.reader, self.exemptions = reader or Reader(), exemptions or Exemptions()

    def compare(
        self,
        a: Document,
        b: Document,
        languages: str | None = None,
        *,
        earlier: Documents | None = None,
        hints: Codes = (None, None),
    ) -> Comparison:
        """Find what each document lacks, and where they conflict.

        Args:
            a: One version; with `earlier`, the source.
            b: The other.
            languages: Such as `en-es`. By default each document's own, or else detected.
            earlier: A and B as they once were. Only what changed since is then reported.
            hints: The documents' languages, where only the names of their folders gave them.

        Raises:
            XentailError: If `languages` is not valid, or the model doesn't read one of them.
        """
        if self.reader.languages and any(hints):
            # Detection between the model's two languages is safer than a folder's name.
            a, b = (
                own.in_language(None) if hint else own
                for own, hint in zip((a, b), hints, strict=True)
            )
            hints = None, None
        elif self.reader.understands_words:
            a, b = corrected((a, b), hints)
        documents = self._with_languages(a, b, languages)
        changes = Changes(earlier, documents) if earlier else None
        pairing = changes.pairing(self.reader) if changes else pair_blocks(documents, self.reader)
        selection, unread = _selected(documents, pairing, changes)
        answers = selection.read(self.reader)
        partners = Partners(documents, pairing, answers.links + links_by_place(documents, unread))
        findings = _findings(partners, pairing, answers, changes)
        if changes:
            findings = changes.findings(findings, partners, self.reader)
        findings, switched_off, warnings = self.exemptions.applied(findings, partners)
        return Comparison.of(
            documents,
            _named(documents, findings),
            links=list(_links(partners)),
            warnings=[*language_warnings(documents, hints), *warnings],
            word_scores=partial(_scores, documents, answers, findings),
            blocks=[group.leaves for group in partners.groups],
            switched_off=switched_off,
        )

    def prepare(self, a: Document, b: Document, languages: str | None = None) -> Request:
        """What `compare` would give to `Reader.read`. Weights are fitted on this."""
        documents = self._with_languages(a, b, languages)
        return _selected(documents, pair_blocks(documents, self.reader), None)[0].request()

    def _with_languages(self, a: Document, b: Document, languages: str | None) -> Documents:
        if languages:
            first, second = parse_languages(languages)
            a, b = a.in_language(first.code), b.in_language(second.code)
        return with_matching_forms(with_languages((a, b), self.reader.languages))


def _selected(
    documents: Documents, pairing: Pairing, changes: Changes | None
) -> tuple[Selection, list[Passage]]:
    """The sentences to read, and the passages that are left unread."""
    passages: list[Passage] = []
    unread: list[Passage] = []
    for passage in pairing.passages:
        is_stale = changes is not None and not changes.is_retranslated(passage.b)
        (unread if is_stale or needs_no_reading(*passage) else passages).append(passage)
    loose: list[list[Block]] = [[], []]
    for side in () if changes else (0, 1):
        taken = {leaf for passage in pairing.passages for leaf in passage[side]}
        taken |= {leaf for cell, _ in lone_cells(pairing, side) for leaf in cell.walk()}
        free = (leaf for leaf in documents[side].leaves if leaf not in taken)
        loose[side] = [leaf for leaf in free if leaf.kind not in ("entry", "label")]
    return Selection(documents, passages, loose), unread


def _findings(
    partners: Partners, pairing: Pairing, answers: Answers, changes: Changes | None
) -> list[Finding]:
    """Where two would say the same, the larger or the more exact finding stands."""
    blocks = [
        finding
        for side in (0, 1)
        for finding in missing_blocks(partners, pairing, answers.omissions, side)
    ]
    in_blocks = Spans.of(blocks)
    read = [finding for finding in _read(partners, answers) if not in_blocks.touch(finding)]
    in_sentences = Spans.of(finding for finding in read if finding.kind == "sentence")
    exact = [
        finding
        for group in partners.groups
        if not changes or changes.is_retranslated(group.leaves[1])
        for finding in exact_findings(group)
        if not (finding.is_lone and in_sentences.hold(finding.side, finding.span))
    ]
    in_exact = Spans.of(finding for finding in exact if not finding.is_lone)
    # Other code or another version is reason enough for the judge to see a contradiction.
    explained = Spans(
        (0, partners.documents[0].span_of([number]))
        for finding in exact
        if finding.kind in ("code", "version", "placeholder") and not finding.is_lone
        for number in partners.documents[0].sentences_at(finding.spans[0])
    )
    read = [
        finding
        for finding in read
        if not in_exact.hold(finding.side, finding.span)
        and not (finding.kind == "meaning" and explained.touch(finding))
        and not (finding.kind in GROUPS["conflict"] and in_exact.touch(finding))
    ]
    return [*blocks, *read, *exact, *moved_blocks(partners)]


def _read(partners: Partners, answers: Answers) -> Iterator[Finding]:
    a, b = documents = partners.documents
    for dispute in answers.disputes:
        spans = source_span(a, dispute.a), source_span(b, dispute.b)
        yield Finding(dispute.kind, spans, dispute.sure, score=dispute.score)
    for side, place, kind, score, sure in answers.omissions:
        group = partners.group_of[side].get(documents[side].leaf_of(place.sentence))
        if group and not group.sentences[1 - side]:
            if any(leaf.text or leaf.verbatim for leaf in group.leaves[1 - side]):
                continue  # A sign stands for the words, and the check of symbols reports that.
            sure = True
        elif group and not all(has_words(group.prose(number)) for number in (0, 1)):
            sure = False
        at = partners.place_of_sentence(side, place.sentence)
        spans = on_side(side, source_span(documents[side], place), (at, at))
        yield Finding(kind, spans, sure, side, score)


def _named(documents: Documents, findings: Sequence[Finding]) -> Iterator[Finding]:
    """Each finding with its row and column, or its key."""
    tables = (
        block for document in documents for block in document.root.walk() if block.kind == "table"
    )
    rows = {row: number for table in tables for number, row in enumerate(table.children, 1)}
    # The cases of a message share the text around them.
    for finding in {(own.kind, own.spans, own.where): own for own in findings}.values():
        document = documents[finding.side]
        leaf = document.leaf_at(finding.span[0])
        if leaf and finding.kind not in ("row", "table", "column", "moved"):
            finding = replace(finding, where=finding.where or where(document, leaf, rows))
        yield finding


def _links(partners: Partners) -> Iterator[Link]:
    for link in partners.links:
        a, b = (
            [excerpt(document, document.span_of([number]), number) for number in numbers]
            for document, numbers in zip(partners.documents, (link.a, link.b), strict=True)
        )
        yield Link(a, b, link.score, link.moved)


def _scores(
    documents: Documents, answers: Answers, findings: Sequence[Finding]
) -> tuple[WordScores, WordScores]:
    """The reader's score for each word, or 1 in what structure or an exact check found."""
    exact = Spans.of(
        finding for finding in findings if finding.sure and finding.kind not in _NOT_EXACT
    )
    scores: tuple[WordScores, WordScores] = [], []
    for side, document in enumerate(documents):
        for number, sentence in enumerate(document.sentences):
            words = answers.scores[side].get(number)
            if words is None:
                words = [(start, end, 0.0) for start, end in word_spans(sentence.prose)]
            starts, ends = sentence.sources.T.tolist()
            for start, end, score in words:
                span = starts[start], ends[end - 1]
                scores[side].append((*span, 1.0 if exact.hold(side, span) else score))
    return scores
