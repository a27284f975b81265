"""Comparing files: reading each pair in its languages, with its earlier versions if asked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from xentail.documents import Document
from xentail.documents.formats import bytes_text, file_text, format_of
from xentail.documents.limits import OverLimitError
from xentail.errors import XentailError
from xentail.sync.changes import Version
from xentail.sync.comparison import Comparer
from xentail.sync.exemptions import Exemptions
from xentail.sync.findings import Documents
from xentail.sync.folders import FilePair, split_code
from xentail.sync.history import AUTO, Contents, History
from xentail.sync.languages import Codes
from xentail.sync.meaning import Reader
from xentail.sync.results import Comparison
from xentail.text.detection import language_from_path
from xentail.text.language import language_code
from xentail.text.words import word_spans

NO_EARLIER_VERSION = "git has no usable earlier version of one file, so they were compared whole"


@dataclass(frozen=True, eq=False)
class Compared:
    """A pair of files, and their comparison unless one is missing or unreadable."""

    files: FilePair
    comparison: Comparison | None = None
    error: str = ""
    """Why a file could not be read."""
    lone: Document | None = None
    """The file that has no partner."""

    @cached_property
    def missing_words(self) -> int:
        """The size of the file that has no partner."""
        sentences = self.lone.sentences if self.lone else ()
        return sum(len(word_spans(sentence.prose)) for sentence in sentences)

    def to_dict(self, scores: bool = False) -> dict[str, Any]:
        """The paths, with what `Comparison.to_dict` gives."""
        a, b = (path and str(path) for path in self.files.paths)
        if self.comparison:
            return {"a": a, "b": b} | self.comparison.to_dict(scores)
        return {"a": a, "b": b} | ({"error": self.error} if self.error else {})


@dataclass
class FileComparer:
    """Compares pairs of files with one model.

    Args:
        open_reader: Called at the first comparison that needs it, so that unusable input is
            refused before the wait.
        exemptions: Terms and patterns that are never findings.
        markdown: As for `Document.parse`.
        encoding: That of every file; by default it is detected.
        history: Gives earlier versions, so that only what changed since is reported.
    """

    open_reader: Callable[[], Reader]
    exemptions: Exemptions = field(default_factory=Exemptions)
    markdown: bool | None = None
    encoding: str | None = None
    history: History | None = None
    _texts: dict[Path, str] = field(default_factory=dict)

    @cached_property
    def comparer(self) -> Comparer:
        return Comparer(self.open_reader(), self.exemptions)

    def compare(self, files: FilePair) -> list[Compared]:
        """Compare two files, or each pair of languages in a catalogue.

        A file that can't be read gives a result with an `error`.

        Raises:
            XentailError: For a fault of the model or of git, which the next pair would meet too.
        """
        a, b = files.paths
        try:
            if not (a and b):
                return [Compared(files, lone=self._lone(a or b or Path()))]
            codes = files.translation.languages if a == b else _languages(files)
            pairs = self._documents(files, (self._text(a), self._text(b)), codes)
        except XentailError as error:
            return [Compared(files, error=str(error))]
        except OSError as error:
            return [Compared(files, error=f"{error.filename or a}: {error.strerror}")]
        return [self._compared(files, documents) for documents in pairs]

    def _compared(self, files: FilePair, documents: Documents) -> Compared:
        is_declared = files.a == files.b and documents[1].language
        hints = (None, None) if is_declared else _folder_languages(files)
        if not documents[1].language:
            documents = documents[0], documents[1].in_language(_languages(files)[1])
        earlier, older, warning = self._history(files, documents)
        texts = documents[0].text, documents[1].text
        is_unchanged = earlier == documents and all(own[:2] == texts for own in older)
        comparer = Comparer(None, self.exemptions) if is_unchanged else self.comparer
        try:
            comparison = comparer.compare(*documents, earlier=earlier, older=older, hints=hints)
        except OverLimitError as error:
            return Compared(files, error=f"{files.b}: {error}")
        except XentailError as error:
            raise XentailError(f"{files.full_name}: {error}".removeprefix(": ")) from None
        if not (documents[0].leaves or documents[1].leaves):
            warning = "there is no text to compare"
        comparison.warnings.extend(filter(None, [warning]))
        return Compared(files, comparison)

    def _text(self, path: Path) -> str:
        """A source is read once for all its translations, and a pipe can be read only once."""
        if path not in self._texts:
            self._texts[path] = file_text(path, self.encoding)
        return self._texts[path]

    def _lone(self, path: Path) -> Document | None:
        """Only its size is wanted: it is missing whether or not it can be read."""
        try:
            return Document.parse(self._text(path), self.markdown, suffix=path.suffix)
        except (XentailError, OSError):
            return None

    def _documents(self, files: FilePair, texts: tuple[str, str], codes: Codes) -> list[Documents]:
        a, b = (path or Path() for path in files.paths)
        if a == b and format_of(texts[0], a.suffix).read_catalogues:
            with _naming(a):
                pairs = Document.parse_catalogues(texts[0], a.suffix, codes)
        else:
            pairs = [(self._parsed(texts[0], a, codes[0]), self._parsed(texts[1], b, codes[1]))]
        first, second = files.translation.languages
        return [
            (one.in_language(first or one.language), other.in_language(second or other.language))
            for one, other in pairs
        ]

    def _parsed(self, text: str, path: Path, code: str | None) -> Document:
        with _naming(path):
            return Document.parse(text, self.markdown, suffix=path.suffix, language=code)

    def _history(
        self, files: FilePair, documents: Documents
    ) -> tuple[Documents | None, list[Version], str]:
        """The versions at the revision and at each edit of B, and why the comparison is whole."""
        is_auto = self.history and self.history.since == AUTO
        if not self.history or (is_auto and documents[0].format.is_keyed_by_source):
            return None, [], ""
        latest, *others = (
            self._version(own, files, documents) for own in self.history.versions(files)
        )
        older = [version for version in others if version]
        if is_auto and files.a == files.b:
            return None, older, ""
        earlier = latest.parse() if latest and all(others) else None
        return earlier, older, "" if earlier else NO_EARLIER_VERSION

    def _version(self, contents: Contents, files: FilePair, now: Documents) -> Version | None:
        if contents.source is None or contents.translation is None:
            return None
        a, b = (partial(self._as_checked_out, document) for document in now)
        try:
            texts = a(contents.source), b(contents.translation)
        except XentailError:
            return None
        parse = partial(self._then, files, texts, now)
        return Version(*texts, parse, lambda: map(a, contents.parallel_sources()))

    def _as_checked_out(self, now: Document, content: bytes) -> str:
        """With today's line ends, which on Windows are not those that git stores."""
        text = bytes_text(content, "an earlier version", self.encoding)
        if text == now.text:
            return text
        return text.replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in now.text else "\n")

    def _then(self, files: FilePair, texts: tuple[str, str], now: Documents) -> Documents | None:
        if texts == (now[0].text, now[1].text):
            return now
        with suppress(XentailError):
            pairs = self._documents(files, texts, (now[0].language, now[1].language))
            return next((pair for pair in pairs if pair[1].language == now[1].language), pairs[0])
        return None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except XentailError as error:
        raise XentailError(f"{path}: {error}") from None


def _folder_languages(files: FilePair) -> Codes:
    """The languages for which there is no better reason than the name of a folder."""
    first, second = (
        None if named or not path or split_code(path.name)[1] else code
        for path, named, code in zip(
            files.paths, files.translation.languages, _languages(files), strict=True
        )
    )
    return first, second


def _languages(files: FilePair) -> Codes:
    """As the user named them, or else as the paths do."""
    a, b = (path or Path() for path in files.paths)
    first, second = files.translation.languages
    if a == b:
        return first, second or language_from_path(b)
    named = language_from_path(a, b), language_from_path(b, a)
    (stem, ours), (other_stem, theirs) = split_code(a.name), split_code(b.name)
    if not (ours or theirs):
        stem, ours, other_stem, theirs = "", language_code(a.stem), "", language_code(b.stem)
    if not any(named) and stem == other_stem and ours and theirs and ours != theirs:
        named = ours, theirs  # As in `faq_en.md` and `faq_es.md`, or `en.md` and `es.md`.
    return first or named[0], second or named[1]
