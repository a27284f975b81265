import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHECK = ("es.md", "en.md", "--check", "--baseline", "known.json")
SUGAR = "Many children eat too much sugar.\n"


def test_a_baseline_outlasts_edits_elsewhere_and_accepts_nothing_new(sync):
    files = {
        "es.md": "Cuesta 8 euros, [aquí](/v1).\n\n```\nrun 1\n```\n\n- Llama al 112\n",
        "en.md": "It costs 9 euros, [here](/v2).\n\n```\nrun 2\n```\n",
    }
    sync(*CHECK, "--update-baseline", files=files)
    shifted = {name: "\n\n<!-- new -->\n\n" + text for name, text in files.items()}
    assert "4 accepted by the baseline" in sync(*CHECK, files=shifted)
    for name, old, new, failure in (
        ("en.md", "/v2", "/v3", "1 link conflict"),
        ("en.md", "run 2", "run 3", "1 code conflict"),
        ("es.md", "- Llama", "- Llama al 061\n- Llama", "1 missing list"),
    ):
        printed = sync(*CHECK, files=files | {name: files[name].replace(old, new)}, status=1)
        assert printed.splitlines()[-1].startswith(f"{failure} (not listed: 3 accepted")


def test_a_partial_run_keeps_the_entries_that_it_cannot_judge(sync):
    entry = {"file": "", "kind": "name", "side": "a", "a": "En Vigo.", "b": "In Lugo.", "exact": ""}
    stored = json.dumps({"format": "sync-baseline", "version": 2, "accepted": [entry]})
    sync(
        *CHECK,
        "--update-baseline",
        files={"known.json": stored, "es.md": "Hay 8.", "en.md": "It has 9."},
    )
    kept = json.loads(Path("known.json").read_bytes())["accepted"]
    assert [own["kind"] for own in kept] == ["name", "number"]


def test_a_released_baseline_accepts_what_it_did_until_the_sentence_changes(sync, versions):
    english = versions[1].replace(SUGAR, "").replace("6.8", "7.8")
    spanish = versions[0].replace("azúcar.\n", "azúcar.\n\n")
    known = (FIXTURES / "sync-baseline-1.json").read_bytes()
    files = {"es.md": spanish, "en.md": english, "known.json": known}
    assert "2 accepted by the baseline" in sync(*CHECK, files=files)
    changed = {"en.md": english.replace("7.8", "8.8")}
    assert '"6,8" against "8.8"' in sync(*CHECK, files=changed, status=1)


def released(*entries):
    keys = "kind", "a", "b"
    accepted = [{"file": "", "side": "a", **dict(zip(keys, own, strict=True))} for own in entries]
    return json.dumps({"format": "sync-baseline", "version": 1, "accepted": accepted})


LONG, LONGER = "Tus archivos se cifran antes de salir.", "Solo tú conoces la clave que los abre."


@pytest.mark.parametrize(
    ("added", "named", "status"),
    [
        (f"{LONG} {LONGER}", [LONG, LONGER], 0),
        (f"{LONG} {LONGER}", [f"{LONG} {LONGER}"], 0),
        (f"## Claves\n\n{LONG}\n\n{LONGER}", [LONG, LONGER], 0),
        ("| Empresa | 2 TB |\n|-|-|", ["Empresa", "2 TB"], 0),
        (f"{LONG} {LONGER}", [LONG], 1),
        (f"{LONG}\n\n{LONG}", [LONG], 1),
    ],
)
def test_released_entries_for_sentences_accept_their_missing_block(sync, added, named, status):
    known = released(*(("sentence", sentence, "") for sentence in named))
    files = {"es.md": f"# Guía\n\n{added}\n", "en.md": "# Guide\n", "known.json": known}
    sync(*CHECK, files=files, status=status)


def test_a_released_number_accepts_its_version_but_no_link_beside_it(sync):
    known = released(("number", "Usa Node 18.1.0 aquí.", "Use Node 18.2.0 here."))
    files = {"es.md": "Usa Node 18.1.0 [aquí](/a).", "en.md": "Use Node 18.2.0 [here](/b)."}
    printed = sync(*CHECK, files=files | {"known.json": known}, status=1)
    assert printed.endswith("1 link conflict (not listed: 1 accepted by the baseline)\n")


@pytest.mark.parametrize(
    "entry",
    [
        ("sentence", "Cuesta 8 euros", ""),
        ("number", "Cuesta 8 euros", "It costs 9 euros { #price }"),
    ],
)
def test_a_released_entry_accepts_what_is_now_read_as_a_conflict(sync, entry):
    files = {"es.md": "# Cuesta 8 euros", "en.md": "# It costs 9 euros { #price }"}
    assert "1 accepted" in sync(*CHECK, files=files | {"known.json": released(entry)})


def second_release(*entries):
    keys = "kind", "a", "b", "exact"
    accepted = [{"file": "", "side": "a", **dict(zip(keys, own, strict=True))} for own in entries]
    return json.dumps({"format": "sync-baseline", "version": 2, "accepted": accepted})


def test_version_2_accepts_its_sentences_under_another_kind_also_after_an_update(sync):
    known = second_release(("meaning", "Cuesta 8 euros.", "It costs 9 euros.", ""))
    files = {"es.md": "Cuesta 8 euros.\n\nSon 3.", "en.md": "It costs 9 euros.\n\nIt is 3."}
    assert "1 accepted" in sync(*CHECK, files=files | {"known.json": known})
    sync(*CHECK, files={"en.md": "It costs 7 euros.\n\nIt is 3."}, status=1)
    sync(*CHECK, "--update-baseline")
    assert "1 accepted" in sync(*CHECK, files=files)


def test_version_2_of_a_missing_sentence_accepts_no_wrong_translation_of_it(sync):
    known = second_release(("sentence", "Cuesta 8 euros.", "", ""))
    files = {"es.md": "Cuesta 8 euros.", "en.md": "It costs 9 euros.", "known.json": known}
    sync(*CHECK, files=files, status=1)


def test_version_2_accepts_messages_that_are_now_parsed_otherwise(sync):
    source = {
        "role": "See :ref:`the limits <limits>` first.",
        "absent": "{n, plural, one {One day left} other {# days left}}",
        "renamed": "{n, plural, other {# days}}",
    }
    spanish = {"role": "", "renamed": "{m, plural, other {# días}}"}
    known = second_release(
        ("entry", "# days left", "", ""),
        ("placeholder", "", "", "{n, plural, | {m, plural,"),
        ("untranslated", "See :ref:the limits <limits> first.", "", '""'),
    )
    files = {"en.json": json.dumps(source), "es.json": json.dumps(spanish), "known.json": known}
    assert "3 accepted" in sync("en.json", "es.json", *CHECK[2:], files=files)
