"""Comparisons as one self-contained HTML page, which for folders opens with a table of pages."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from xentail.documents import Document
from xentail.sync.files import Compared
from xentail.sync.folders import Listing, Translation
from xentail.sync.report.layout import Row, page_rows
from xentail.sync.report.notices import GRADES, Notice, counted
from xentail.sync.report.terminal import inert
from xentail.text.detection import language_from_path
from xentail.text.language import language_for

MOST_NAMED = 20
"""Of the files that were skipped for one reason."""


@dataclass
class Section:
    """One pair of files."""

    number: int
    compared: Compared
    listed: list[Notice]

    @cached_property
    def graded(self) -> dict[str, list[Notice]]:
        return {name: [own for own in self.listed if own.grade == name] for name in GRADES}

    @property
    def grade(self) -> str:
        if self.compared.error or (self.compared.comparison and self.compared.comparison.warnings):
            return "sure"
        return next((name for name, found in self.graded.items() if found), "same")

    @property
    def need(self) -> tuple[int, int, int, int]:
        """Higher for a file that is unreadable, then by the words missing, then by findings."""
        size = 0 if self.graded["accepted"] else self.compared.missing_words
        sure, possible = len(self.graded["sure"]), len(self.graded["possible"])
        return bool(self.compared.error), size, sure, possible

    @property
    def documents(self) -> Sequence[Document]:
        comparison, lone = self.compared.comparison, self.compared.lone
        return comparison.documents if comparison else [lone] if lone else []

    @property
    def title(self) -> str:
        """The first document's own."""
        sentences = (
            sentence for document in self.documents[:1] for sentence in document.sentences[:3]
        )
        return next((sentence.prose for sentence in sentences if sentence.kind == "heading"), "")

    @property
    def directions(self) -> list[str]:
        languages = (language_for(document.language or "und") for document in self.documents)
        return ["rtl" if language.right_to_left else "ltr" for language in languages]

    @property
    def skipped(self) -> list[str]:
        lines: dict[tuple[str, str], list[str]] = defaultdict(list)
        for side, document in zip(
            "AB", self.documents if self.compared.comparison else (), strict=False
        ):
            for remark in document.asides.skipped:
                lines[remark.text, side].append(str(document.position(remark.start)[0]))
        return [
            f"{what} ({side}, {'line' if len(own) == 1 else 'lines'} {_first_of(own)})"
            for (what, side), own in lines.items()
        ]

    @property
    def rows(self) -> list[Row]:
        comparison = self.compared.comparison
        return page_rows(comparison, self.listed) if comparison else []


def html_page(
    results: Mapping[Compared, list[Notice]], listing: Listing, remarks: Sequence[str] = ()
) -> str:
    """The findings of each pair of files, what the listing left out, and remarks on the run."""
    sections = [Section(number, *own) for number, own in enumerate(results.items(), 1)]
    translations = list(dict.fromkeys(compared.files.translation for compared in results))
    pages: dict[str, dict[Translation, Section]] = defaultdict(dict)
    for section in sections:
        files = section.compared.files
        pages[files.name or files.translation.a.name][files.translation] = section

    def need(name: str) -> list[int]:
        return [
            -sum(own) for own in zip(*(part.need for part in pages[name].values()), strict=True)
        ]

    skipped: dict[str, list[str]] = defaultdict(list)
    for path, reason in listing.skipped.items():
        skipped[reason].append(str(path))
    return _template().render(
        title=_title(translations),
        is_overview=len(sections) != 1 or bool(sections[0].compared.files.name),
        columns={translation: _language(translation, sections) for translation in translations},
        pages={name: pages[name] for name in sorted(pages, key=need)},
        remarks=remarks,
        unreadable=listing.unreadable,
        skipped={reason: _first_of(paths) for reason, paths in skipped.items()},
    )


@cache
def _template() -> Template:
    templates = Environment(
        loader=PackageLoader("xentail.sync.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["inert"] = lambda value: inert(str(value))
    templates.filters["counted"] = counted
    templates.filters["lines"] = lambda text: "\n".join(map(inert, text.expandtabs(4).split("\n")))
    return templates.get_template("page.html")


def _title(translations: Sequence[Translation]) -> str:
    paths = dict.fromkeys(str(path) for translation in translations for path in translation[:2])
    first, *others = paths or ["no files"]
    return f"{first} against {_first_of(others)}" if others else first


def _language(translation: Translation, sections: Sequence[Section]) -> str:
    """The heading of a translation's column."""
    found = Counter(
        section.compared.comparison.languages
        for section in sections
        if section.compared.comparison and section.compared.files.translation == translation
    )
    if found:
        return " → ".join(found.most_common(1)[0][0])
    return translation.languages[1] or language_from_path(translation.b) or str(translation.b)


def _first_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
