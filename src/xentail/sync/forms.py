"""Each language has its own plural forms and cases. This gives each of B's its partner in A."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import cast

from rapidfuzz.distance import Indel

from xentail.documents.catalogues import counts_by_form
from xentail.documents.fragment import Span
from xentail.documents.limits import MAX_FORMS, check_limit
from xentail.documents.messages import (
    COUNTS,
    Argument,
    Fault,
    Message,
    check_size,
    icu_arguments,
    icu_case,
    message,
)
from xentail.documents.tree import Block
from xentail.sync.findings import Documents
from xentail.sync.languages import UNKNOWN
from xentail.text.language import language_for

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
"""CLDR's, in its order."""
MAX_MARKS = 5000
"""Of `{`, `#`, `%` and `<` in one message."""
MARK_SIZE = 20
"""One of those takes as long to write out as so many characters."""
ALIKE = 0.5
"""Texts parted by `|` are plural forms if the last two are this similar."""

Pair = tuple[Message | None, Message | None]

_GENDER = "male|female|masculine|feminine|neuter|neutral|nonbinary"
_PLURAL_KEY = re.compile(rf"(.+)(?:[._]({'|'.join(CATEGORIES)})|_(plural|[0-5]))", re.DOTALL)
_CONTEXT_KEY = re.compile(rf"_(?:{_GENDER})$")
_ICU_TYPES = {"select": "word", "date": "date", "time": "date"}
_ICU_TYPES |= dict.fromkeys(("plural", "selectordinal", "number"), "number")
"""The kind of value that each takes."""
_ICU = re.compile(rf"(?<!\{{)\{{\s*\w+\s*,\s*(?:{'|'.join(_ICU_TYPES)})\s*[,}}]")
_PIPE_FORM = re.compile(r"(?:^|\|)\s*+(?:\{[\d,]+\}|[\[\]][-\w*]+,[-+\w*]+[\[\]])?\s*+([^|]*)")


def with_matching_forms(documents: Documents) -> Documents:
    """Two catalogues with an entry of one key for each form that B has. Pages stay as they are.

    Raises:
        XentailError: If the cases, written out, are past a limit.
    """
    if not all(document.format.holds_messages for document in documents):
        return documents
    ours, theirs = ({leaf.key: cast(Message, leaf) for leaf in own.leaves} for own in documents)
    language = documents[1].language or UNKNOWN
    entries = [*ours.values(), *theirs.values()]
    has_icu = any("icu-format" in own.flags or _ICU.search(own.written.text) for own in entries)
    if not documents[0].format.read_catalogues:
        _match_keys(ours, theirs, language)
    for key in sorted(ours.keys() ^ theirs.keys()):
        # Of two PO files, each may have another number of forms.
        stem = key.rpartition("[")[0]
        is_form = (ours.get(key) or theirs[key]).forms and f"{stem}[0]" in theirs
        if is_form and f"{stem}[0]" in ours and not ours.pop(key, None):
            ours[key] = replace(ours.get(f"{stem}[1]") or ours[f"{stem}[0]"], key=key)
    leaves: tuple[list[Block], list[Block]] = [], []
    size = 0
    for key in ours | theirs:
        a, b = ours.get(key), theirs.get(key)
        text = "".join(entry.written.text for entry in (a, b) if entry)
        marks = sum(map(text.count, "{#%<"))
        check_limit(
            marks // 2, MAX_MARKS, f"placeholders, tags and cases in one message, {key[:40]!r}"
        )
        pairs: Iterable[Pair] = [(a, b)]
        is_icu = has_icu and ("{" in text or "}" in text)
        if a and b and b.written.text.strip() and b.state != "fuzzy" and _may_have_cases(a):
            pairs = _icu_cases(a, b, language) if is_icu else _parted_forms(a, b)
        elif is_icu:
            pairs = [(a and _general_case(a), b and _general_case(b))]
        for pair in pairs:
            for side, entry in zip(leaves, pair, strict=True):
                side += [entry] if entry else []
            check_size(len(leaves[1]), size := size + len(key) + len(text) + MARK_SIZE * marks)
    if list(leaves) == [document.leaves for document in documents]:
        return documents
    first, second = (
        document.with_leaves(sorted(map(replace, own), key=lambda leaf: leaf.start))
        for document, own in zip(documents, leaves, strict=True)
    )
    return first, second


def _may_have_cases(source: Message) -> bool:
    named = {flag for flag in source.flags if flag.endswith("-format")}
    return not source.forms and named <= {"icu-format"}


@cache
def plural_counts(language: str, is_ordinal: bool = False) -> dict[str, frozenset[int]]:
    """The categories that a whole number may select, by CLDR. Empty for an unknown language."""
    if not (locale := language_for(language).locale):
        return {}
    chosen = list(map(locale.ordinal_form if is_ordinal else locale.plural_form, COUNTS))
    return {
        category: frozenset(count for count in COUNTS if chosen[count] == category)
        for category in CATEGORIES
        if category in chosen
    }


def _match_keys(ours: dict[str, Message], theirs: dict[str, Message], language: str) -> None:
    """Give `ours` the plural and context keys that `theirs` has or needs, as i18next names them."""
    groups = _plural_groups(ours), _plural_groups(theirs)
    for stem in groups[0] | groups[1]:
        # i18next falls back on the key with no suffix, unless that is a message of its own.
        is_form = not (stem in ours and "one" in groups[0].get(stem, {}))
        sources, targets = (
            group.get(stem, {}) | ({"": own[stem]} if is_form and stem in own else {})
            for group, own in zip(groups, (ours, theirs), strict=True)
        )
        sources_of_any_gender = groups[0].get(_CONTEXT_KEY.sub("", stem), {})
        if (sources or sources_of_any_gender) and (_is_plural(sources) or _is_plural(targets)):
            for entry in sources.values():
                ours.pop(entry.key, None)
            counts = plural_counts(language, stem.endswith("_ordinal"))
            if any(map(str.isdigit, targets)):  # Before version 4, forms are numbered as gettext's.
                counts = {str(form): own for form, own in enumerate(counts_by_form("", language))}
            for a, b in _plural_keys(sources or sources_of_any_gender, targets, counts):
                ours[a.key] = a
                theirs |= {b.key: b} if b else {}
    for key in sorted(ours.keys() ^ theirs.keys()):
        found = _PLURAL_KEY.fullmatch(key)
        stem = found[1] if found else key
        plain = _CONTEXT_KEY.sub("", stem) + key.removeprefix(stem)
        if key in theirs and plain in ours:
            ours[key] = replace(ours[plain], key=key)
        elif plain in theirs if key in ours else key.rpartition("_")[0] in ours:
            # Where it has no key for a context, i18next takes the plain one.
            own = ours if key in ours else theirs
            own[key] = replace(own[key], state="optional")


def _plural_groups(entries: dict[str, Message]) -> dict[str, dict[str, Message]]:
    groups: dict[str, dict[str, Message]] = defaultdict(dict)
    for key, entry in entries.items():
        if found := _PLURAL_KEY.fullmatch(key):
            groups[found[1]]["other" if found[3] == "plural" else found[2] or found[3]] = entry
    return groups


def _is_plural(forms: dict[str, Message]) -> bool:
    """`reason_other` and `step_two` are ordinary keys."""
    general = forms.get("other")
    return general is not None and (
        bool(re.search(r"\{\s*count\b", general.written.text))
        or general.key.endswith("_plural")
        or forms.keys() - {"zero"} == {"one", "other"}
    )


def _plural_keys(
    sources: dict[str, Message], targets: dict[str, Message], counts: dict[str, frozenset[int]]
) -> Iterator[tuple[Message, Message | None]]:
    sources, targets = (
        {name or ("one" if "other" in own else "other"): own[name] for name in sorted(own)}
        for own in (sources, targets)
    )
    general = sources.get("other") or [*sources.values()][-1]
    if not targets:
        needed = (entry for name, entry in sources.items() if name in counts or entry is general)
        yield from ((entry, None) for entry in needed)
    stem = re.sub(r"(?<=[._])(?:other|plural|\d)$", "", general.key)
    lacks = [stem + name for name in counts if name not in targets]
    last = "other" if "other" in targets else max(targets, default="")
    for name, target in targets.items():
        own = frozenset({0}) if name == "zero" else counts.get(name)
        form = replace(target, counts=own, counter="count", lacks=lacks * (name == last))
        is_singular = name.isdigit() and own and 1 in own and len(counts) > 1
        source = form.choose_source(sources.get("one" if is_singular else name), general)
        yield replace(source, key=form.key, forms=[*sources.values()]), form


def _parted_forms(a: Message, b: Message) -> Iterator[Pair]:
    """Symfony, Laravel and Vue write `one apple|{count} apples`."""
    parts = [
        [entry.written[slice(*form.span(1))] for form in _PIPE_FORM.finditer(entry.written.text)]
        if 0 < entry.written.text.count("|") < MAX_FORMS and not entry.arguments
        else [entry.written]
        for entry in (a, b)
    ]
    if not all(map(all, parts)) or not any(
        len(own) > 1
        and re.search("[{%:]", own[-1].text)
        and Indel.normalized_similarity(own[-2].text[:500], own[-1].text[:500]) >= ALIKE
        for own in parts
    ):
        yield a, b
        return
    sources = [message(part, part.span()) for part in parts[0]]
    for number, part in enumerate(parts[1], 1):
        target = message(part, part.span(), f"{b.key}[{number}]")
        is_general = number == len(parts[1])
        target.counts = None if is_general else frozenset({1})
        has_its_own = len(parts[1]) == len(sources) or (number == 1 and not is_general)
        source = sources[number - 1 if has_its_own else -1]
        yield replace(source, key=target.key, forms=sources), target


def _general_case(entry: Message) -> Message:
    try:
        has_choice = _may_have_cases(entry) and _ICU.search(entry.written.text)
        return icu_case(entry, icu_arguments(entry.written.text), {}) if has_choice else entry
    except SyntaxError:
        return entry


def _icu_cases(a: Message, b: Message, language: str) -> Iterator[Pair]:
    """The whole message with `other` in every choice, and then with each further case."""
    try:
        ours = icu_arguments(a.written.text)
    except SyntaxError:
        yield from _parted_forms(a, b)
        return
    try:
        theirs = icu_arguments(b.written.text)
    except SyntaxError as error:
        fault = Fault(b.written.span(), f"is no valid ICU message: {str(error) or 'it is cut off'}")
        yield a, replace(b, faults=[fault], state="invalid")
        return
    names = frozenset(f"{{{argument.name}}}" for argument in ours)
    general = replace(icu_case(a, ours, {}), allowed=names)
    translation = icu_case(b, theirs, {})
    lacking = _check_arguments(ours, theirs, translation, b)
    for choice in filter(_is_numeric, theirs) if not translation.faults else ():
        translation.lacks += _lacking_categories(choice, b, language)
    yield general, translation
    if translation.state == "invalid":
        return
    cases = ((own, selector) for own in theirs for selector in own.cases if selector != "other")
    paths = ({**choice.within, choice.name: selector} for choice, selector in cases)
    for path in dict.fromkeys(tuple(own.items()) for own in paths):
        chosen = dict(path)
        key = b.key + "".join(f"[{name} {selector}]" for name, selector in path)
        source, target = icu_case(a, ours, chosen), icu_case(b, theirs, chosen)
        for plural in (own for own in theirs if own.name in chosen and _is_numeric(own)):
            if (counts := _counts(plural, chosen[plural.name], language)) is not None:
                target.counts, target.counter = counts, plural.name
        is_for_many = target.counts and not target.may_omit_count
        if source.written.text == general.written.text and not is_for_many:
            target.state = "unmatched"
        elif is_for_many:
            other = icu_case(a, ours, chosen | {target.counter: "other"})
            source = target.choose_source(source, other)
        yield replace(source, key=key, allowed=names), replace(target, key=key)
    for spans in lacking.values():
        for selector, (start, end) in spans.items():
            text = a.written[start:end]
            yield message(text, text.span(), f"{a.key}[{selector}]"), None


def _is_numeric(choice: Argument) -> bool:
    return choice.type in ("plural", "selectordinal")


def _counts(plural: Argument, selector: str, language: str) -> frozenset[int] | None:
    if selector.startswith("=") or selector == "zero":
        return frozenset({0} if selector == "zero" else [n for n in COUNTS if f"={n}" == selector])
    counts = plural_counts(language, plural.type == "selectordinal")
    return counts.get(selector, None if selector == "other" else frozenset())


def _selectors(arguments: Iterable[Argument]) -> dict[str, set[str]]:
    selectors: dict[str, set[str]] = defaultdict(set)
    for choice in arguments:
        selectors[choice.name].update(choice.cases)
    return selectors


def _check_arguments(
    ours: list[Argument], theirs: list[Argument], general: Message, b: Message
) -> dict[str, dict[str, Span]]:
    """Note the faults of B's arguments in `general`, and return the cases of A's that B lacks."""
    lacking: dict[str, dict[str, Span]] = defaultdict(dict)
    offered = _selectors(theirs)
    for choice in ours:
        for selector, (start, end) in choice.cases.items() if choice.type == "select" else ():
            if start < end and selector != "other" and selector not in offered[choice.name]:
                lacking[choice.name][selector] = start, end
    known, typed = _selectors(ours), {own.name: own for own in ours if own.type}
    for own in theirs:
        source = typed.get(own.name, own)
        names = {*CATEGORIES} if _is_numeric(own) else known.get(own.name, ())
        unknown = [name for name in own.cases if name not in names and name[0] != "="]
        fault = partial(Fault, b.written.span(own.start, own.end))
        if own.cases and own.name not in known:
            # A program may pass a gender that only some languages need.
            is_sure = not _is_gender(own) or bool(lacking)
            general.faults.append(fault(f"chooses by {own.name}, which the source lacks", is_sure))
            general.state = "invalid" if is_sure else general.state
        elif own.type not in ("", source.type if own is not source else "", *_ICU_TYPES):
            general.faults.append(fault(f"has the unknown type {own.type}"))
        elif unknown and (_is_numeric(own) or bool(lacking.pop(own.name, None))):
            general.faults.append(fault(f"has unknown cases: {', '.join(unknown)}"))
        elif own.type and _ICU_TYPES.get(own.type) != _ICU_TYPES.get(source.type):
            general.faults.append(fault(f"has the type {own.type}, and its source {source.type}"))
        elif own.type == source.type and own.offset != source.offset:
            general.faults.append(fault("has another offset than its source"))
    return {own.name: lacking[own.name] for own in ours if not _is_gender(own)}


def _is_gender(choice: Argument) -> bool:
    """Languages differ in which genders they tell apart."""
    return bool(re.search(rf"(?i)gender|\b(?:{_GENDER})\b", " ".join([choice.name, *choice.cases])))


def _lacking_categories(choice: Argument, b: Message, language: str) -> list[str]:
    """`other` stands in for what is absent, which is right if the wording doesn't inflect."""
    texts = {name: b.written.text[slice(*span)] for name, span in choice.cases.items()}
    counts = plural_counts(language, choice.type == "selectordinal")
    lacking = [
        category
        for category, own in counts.items()
        if category not in texts and any(f"={n}" not in texts for n in own)
    ]
    # Russian's `other` is only for fractions, so it is free to serve for `many`.
    is_served = "other" not in counts and len(lacking) == 1 and len({*texts.values()}) == len(texts)
    inflects = len({text for name, text in texts.items() if name[0] != "="}) > 1
    return [f"{b.key}[{category}]" for category in lacking if inflects and not is_served]
