"""The documents to compare: two files, a catalogue, or the files of two folders paired by name."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from xentail.documents.formats import PLAIN, SUFFIXES, Format
from xentail.errors import XentailError
from xentail.sync.languages import Codes, base_code
from xentail.text.language import language_code

if TYPE_CHECKING:
    from xentail.sync.history import History

MAX_FILES = 200_000
"""In one folder and below it, whatever their kind."""

_CODE = re.compile(r"(?:^|[._-])([A-Za-z]{2,3}(?:[_-][A-Za-z]{4})?(?:[_-][A-Za-z]{2}|-419)?)$")


class Translation(NamedTuple):
    """Two files or folders that are to be compared. A catalogue is both."""

    a: Path
    b: Path
    languages: Codes = (None, None)
    """As the user named them."""
    name: str = ""
    """Tells it from the other translations of the same source."""


class FilePair(NamedTuple):
    """Two versions of a document. One path is None if its folder lacks the file."""

    name: str
    """What both paths have in common below their folders; empty for two files given by name."""
    a: Path | None
    b: Path | None
    translation: Translation

    @property
    def paths(self) -> tuple[Path | None, Path | None]:
        return self.a, self.b

    @property
    def full_name(self) -> str:
        """Unique among several translations."""
        return "/".join(filter(None, (self.translation.name, self.name)))


@dataclass
class Listing:
    """The pairs of files, and what was left out."""

    pairs: list[FilePair] = field(default_factory=list)
    unreadable: dict[Path, str] = field(default_factory=dict)
    """Files and folders that should have been read, each with the reason."""
    skipped: dict[Path, str] = field(default_factory=dict)
    """Those that are no part of the job, each with a name for its kind."""


def list_files(
    translations: Sequence[Translation],
    ignore: Sequence[str] = (),
    history: "History | None" = None,
) -> Listing:
    """Pair the files of each translation with those of its source.

    Args:
        translations: Pairs of files or of folders.
        ignore: Shell patterns for the files and folders to leave out.
        history: Tells a file that has lost its partner from one that had none.

    Raises:
        XentailError: If a path is absent, or a file is set against a folder, or nothing is found.
    """
    listing, roots = Listing(), {path.resolve() for own in translations for path in own[:2]}
    for translation in translations:
        a, b = translation.a, translation.b
        for path in (a, b):
            if not path.exists():
                raise XentailError(f"{path}: no such file or folder")
        if a.is_dir() != b.is_dir():
            raise XentailError(f"give two files or two folders, not one of each: {a} and {b}")
        if not a.is_dir():
            listing.pairs.append(FilePair("", a, b, translation))
            continue
        listing.pairs += _Folders(translation, roots, ignore, listing, history).pairs()
    return listing


def composed(name: str) -> str:
    """macOS may store a name's accents apart from their letters."""
    return unicodedata.normalize("NFC", name)


def split_code(name: str) -> tuple[str, str | None]:
    """A file's name without a language code at its end, and the code: `faq.md` and `de`."""
    path = PurePosixPath(name)
    for start in range(max(len(path.stem) - 12, 0), len(path.stem)):
        found = _CODE.match(path.stem, start)
        # A page may be called `id.md`, but a catalogue is called after its language.
        is_named_so = start > 0 or _format(name).holds_messages
        if found and is_named_so and (code := language_code(found[1])):
            return str(path.with_name(path.stem[:start] + path.suffix)), code
    return name, None


@dataclass
class _Folders:
    translation: Translation
    roots: set[Path]
    """The real paths of every version."""
    ignore: Sequence[str]
    listing: Listing
    history: "History | None"
    unread: list[str] = field(default_factory=list)
    """The names, below either folder, of what could not be read."""
    seen: int = 0

    def pairs(self) -> list[FilePair]:
        a, b = self.translation[:2]
        ours = dict(self._files(a, "", (a.resolve(),)))
        if not a.samefile(b):
            theirs = dict(self._files(b, "", (b.resolve(),)))
        elif any(self.translation.languages) and not all(map(_is_bilingual, ours)):
            ours, theirs = self._by_code(ours)
        else:
            return self._catalogues(ours)
        if not (ours or theirs or self.unread):
            raise XentailError(f"neither {a} nor {b} has a file that ends in {', '.join(SUFFIXES)}")
        pairs = list(self._matched(ours, theirs))
        paired = {_format(pair.name) for pair in pairs if pair.a and pair.b}
        due = (pair for pair in pairs if self._is_due(pair, paired))
        return sorted(due, key=lambda pair: pair.name)

    def _catalogues(self, files: dict[str, Path]) -> list[FilePair]:
        catalogues = {name: path for name, path in files.items() if _is_catalogue(name)}
        if not catalogues:
            raise XentailError(
                f"A and B are the same folder, {self.translation.a}, and it has no PO or XLIFF "
                "file; for names such as faq.md and faq.de.md, give --languages"
            )
        for name in sorted(files.keys() - catalogues.keys()):
            self.listing.skipped[files[name]] = "file in one language"
        pairs = [FilePair(name, path, path, self.translation) for name, path in catalogues.items()]
        return pairs + list(self._lost_catalogues())

    def _lost_catalogues(self) -> Iterator[FilePair]:
        """A PO or XLIFF file that was deleted took its source with it."""
        top = self.translation.b
        for name in filter(_is_catalogue, self.history.deleted(top) if self.history else ()):
            parts = [Path(name), *Path(name).parents[:-1]]
            if not any(_is_ignored(self.ignore, own.as_posix(), top / own) for own in parts):
                yield FilePair(name, top / name, None, self.translation)

    def _by_code(self, files: dict[str, Path]) -> tuple[dict[str, Path], dict[str, Path]]:
        """In one folder, a name with no code, or with one that is part of a word, is the source."""
        source, target = self.translation.languages
        sides: tuple[dict[str, Path], dict[str, Path]] = {}, {}
        for name, path in files.items():
            short, code = split_code(name)
            # The code stands apart in `faq.to.md` and `de.json`, but not in `how-to.md`.
            is_marked = code and (short in files or name[short.rindex(".")] not in "-_")
            if code and _is_same(code, target):
                sides[1][name] = path
            elif not is_marked or _is_same(code, source):
                sides[0][name] = path
        return sides

    def _files(
        self, folder: Path, prefix: str, above: tuple[Path, ...]
    ) -> Iterator[tuple[str, Path]]:
        """Follows links, but not round a loop or into another version's folder."""
        try:
            names = sorted(os.listdir(folder))  # noqa: PTH208
        except OSError as error:
            self._cannot_read(folder, prefix, error.strerror or "")
            return
        self.seen += len(names)
        if self.seen > MAX_FILES:
            raise XentailError(f"{above[0]} is over the limit of {MAX_FILES:,} files")
        for last in (name for name in names if not name.startswith(".")):
            # A folder may hold both spellings of a name.
            is_twin = composed(last) != last and composed(last) in names
            path, name = folder / last, prefix + (last if is_twin else composed(last))
            if _is_ignored(self.ignore, name, path):
                self.listing.skipped[path] = "ignored by the settings"
            elif not os.path.exists(path):  # noqa: PTH110
                self._cannot_read(path, name, "a broken link, or in a folder that can't be entered")
            elif path.is_dir():
                if (real := path.resolve()) in above:
                    self.listing.skipped[path] = "link to a folder above it"
                elif real in self.roots and path.is_symlink():
                    self.listing.skipped[path] = "link to another version's folder"
                elif real not in self.roots and not self._is_another_language(path, above[0]):
                    yield from self._files(path, f"{name}/", (*above, real))
            elif path.suffix.lower() not in SUFFIXES:
                self.listing.skipped[path] = f"{path.suffix.lower() or 'other'} file"
            elif path.is_file():
                yield name, path
            else:
                self._cannot_read(path, name, "not a regular file")

    def _is_another_language(self, folder: Path, top: Path) -> bool:
        """As `docs/de` is, when `docs` is compared with `docs/es`."""
        inner = [root for root in self.roots if root != top and root.is_relative_to(top)]
        is_sibling = language_code(folder.name) and any(
            root.parent == folder.resolve().parent and language_code(root.name) for root in inner
        )
        if is_sibling:
            self.listing.skipped[folder] = "folder of another language"
        return bool(is_sibling)

    def _cannot_read(self, path: Path, name: str, reason: str) -> None:
        self.listing.unreadable[path] = reason
        self.unread.append(name.removesuffix("/"))

    def _matched(self, ours: dict[str, Path], theirs: dict[str, Path]) -> Iterator[FilePair]:
        """Equal names first, and then names that are equal but for a language code."""
        for name in sorted(ours.keys() & theirs.keys()):
            yield FilePair(name, ours.pop(name), theirs.pop(name), self.translation)
        short: list[dict[str, list[str]]] = [{}, {}]
        for side, files in enumerate((ours, theirs)):
            for name in sorted(files, key=len):
                for key in {name, re.sub(r"\.pot$", ".po", split_code(name)[0])}:
                    short[side].setdefault(key, []).append(name)
        for key in sorted(short[0].keys() & short[1].keys(), key=len, reverse=True):
            first = next((name for name in short[0][key] if name in ours), None)
            second = next((name for name in short[1][key] if name in theirs), None)
            if first and second:
                yield FilePair(key, ours.pop(first), theirs.pop(second), self.translation)
        for name in [*ours, *theirs]:
            plain, code = split_code(name)
            is_marked = code and name[plain.rindex(".")] == "."
            paths = ours.get(name), theirs.get(name)
            yield FilePair(plain if is_marked else name, *paths, self.translation)

    def _is_due(self, pair: FilePair, paired: Collection[Format]) -> bool:
        """A site's data and templates are not missing from a translation that has none of them."""
        path = pair.a or pair.b
        if not path or (pair.a and pair.b):
            return True
        format, history = _format(pair.name), self.history
        is_usual = not paired or format in paired or format.is_always_prose
        if not (is_usual or (history and history.had_partner(pair))):
            self.listing.skipped[path] = f"{path.suffix.lower()} file with no partner"
            return False
        if history and history.was_already_missing(pair):
            self.listing.skipped[path] = f"file that had no partner at {history.since} either"
            return False
        return not any(
            name in ("", pair.name) or pair.name.startswith(f"{name}/") for name in self.unread
        )


def _format(name: str) -> Format:
    return SUFFIXES.get(f".{name.rpartition('.')[2].lower()}", PLAIN)


def _is_bilingual(name: str) -> bool:
    return bool(_format(name).read_catalogues)


def _is_catalogue(name: str) -> bool:
    """A template holds no translation."""
    return _is_bilingual(name) and not name.lower().endswith(".pot")


def _is_same(code: str | None, named: str | None) -> bool:
    return bool(named) and named in (code, base_code(code))


def _is_ignored(patterns: Sequence[str], name: str, path: Path) -> bool:
    """As in `.gitignore`, a pattern may match any last part of a path."""
    for written in patterns:
        pattern = written.removeprefix("**/").removeprefix("./").removesuffix("/**").rstrip("/")
        whole = f"/{path.absolute().as_posix() if '/' in pattern else path.name}"
        text, pattern = (f"/{name}", pattern) if pattern[:1] == "/" else (whole, f"*/{pattern}")
        if fnmatchcase(composed(text), composed(pattern)):
            return True
    return False
