"""Two documents in, a `Comparison` out: pair blocks, read their sentences, run the exact checks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from xentail.documents import Document
from xentail.sync.changes import Changes, Version
from xentail.sync.checks import exact_findings
from xentail.sync.exemptions import Exemptions
from xentail.sync.findings import Documents, Finding, Spans
from xentail.sync.forms import with_matching_forms
from xentail.sync.languages import Codes, corrected, language_warnings, with_languages
from xentail.sync.meaning import Reader
from xentail.sync.meaning.conclusions import Conclusions, WordScores
from xentail.sync.meaning.reader import Chosen
from xentail.sync.pairing import pair_blocks
from xentail.sync.results import DECIMALS, Comparison
from xentail.sync.structure import located, missing_blocks, moved_blocks
from xentail.text.language import parse_languages
from xentail.text.words import word_spans

__all__ = ["Comparer"]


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
        older: Sequence[Version] = (),
        hints: Codes = (None, None),
    ) -> Comparison:
        """Find what each document lacks, and where they conflict.

        Args:
            a: One version; with `earlier`, the source.
            b: The other.
            languages: Such as `en-es`. By default each document's own, or else detected.
            earlier: A and B as they once were. Only what changed since is then reported.
            older: As they were at each edit of B, newest first, to tell what is outdated.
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
        else:
            a, b = corrected((a, b), hints)
        if languages:
            first, second = parse_languages(languages)
            a, b = a.in_language(first.code), b.in_language(second.code)
        documents = with_matching_forms(with_languages((a, b), self.reader.languages))
        changes = Changes(documents, earlier, older) if earlier or older else None
        only = changes.is_retranslated if changes and earlier else None
        blocks = changes.pairing(self.reader) if changes else pair_blocks(documents, self.reader)
        read = self.reader.read(blocks, only)
        findings = all_findings(read, only)
        if changes:
            findings = changes.findings(findings, read.alignment, self.reader)
        warnings = [*language_warnings(documents, hints)]
        kept = self.exemptions.applied(findings, read.alignment, warnings)
        return Comparison(
            read.alignment,
            sorted(located(documents, kept), key=lambda finding: (finding.side, finding.span)),
            list(dict.fromkeys(warnings)),
            partial(word_scores, documents, read.word_scores(), kept),
            len(findings) - len(kept),
        )


def all_findings(reading: Conclusions, only: Chosen | None = None) -> list[Finding]:
    """Those of structure, of the reader and of the exact checks.

    Where two would say the same, the larger or the more exact one stands.
    """
    alignment = reading.alignment
    blocks = [own for side in (0, 1) for own in missing_blocks(alignment, reading.omissions, side)]
    in_blocks = Spans.of(blocks)
    read = [own for own in reading.conflicts + reading.omissions if not in_blocks.touch(own)]
    in_sentences = Spans.of(finding for finding in read if finding.kind == "sentence")
    exact = [
        finding
        for group in alignment.groups
        if not only or only(group.leaves[1])
        for finding in exact_findings(group)
        if not (finding.is_lone and in_sentences.hold(finding.side, finding.span))
    ]
    in_exact = Spans.of(finding for finding in exact if not finding.is_lone)
    # Other code or another version is reason enough for the judge to see a contradiction.
    explained = Spans(
        (0, alignment.documents[0].span_of([number]))
        for finding in exact
        if finding.kind in ("code", "version", "placeholder") and not finding.is_lone
        for number in alignment.documents[0].sentences_at(finding.spans[0])
    )
    read = [
        finding
        for finding in read
        if not in_exact.hold(finding.side, finding.span)
        and not (finding.kind == "meaning" and explained.touch(finding))
        and not (finding.group == "conflict" and in_exact.touch(finding))
    ]
    is_guessed = alignment.guessed.meet
    return [
        replace(own, sure=False) if own.rests_on_pairing and is_guessed(own.side, own.span) else own
        for own in (*blocks, *read, *exact, *moved_blocks(alignment))
    ]


def word_scores(
    documents: Documents, read: Sequence[Mapping[int, WordScores]], findings: Sequence[Finding]
) -> list[WordScores]:
    """The reader's score for each word, or that of the finding that it is in, if that is higher.

    Missing prose keeps the reader's scores, which tell its words apart.
    """
    least = [np.zeros(len(document.text), np.float32) for document in documents]
    for finding in findings:
        is_prose = finding.kind in ("words", "sentence", "paragraph")
        says_the_same = finding.kind in ("moved", "untranslated")
        if not any(read) if is_prose else finding.sure and not says_the_same:
            for side in finding.sides:
                part = least[side][slice(*finding.spans[side])]
                np.maximum(part, finding.score, out=part)
    scores: list[WordScores] = [[], []]
    for side, document in enumerate(documents):
        for number, sentence in enumerate(document.sentences):
            words = read[side].get(number) or [(*span, 0.0) for span in word_spans(sentence.prose)]
            for first, last, score in words:
                start, end = sentence.source_span(first, last)
                score = max(score, float(least[side][start]))
                scores[side].append((start, end, round(score, DECIMALS)))
    return scores
