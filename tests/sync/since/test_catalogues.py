"""`--since` on catalogues of messages."""

import json

import pytest


def edited(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


def test_a_catalogues_source_may_change(outdated, commit):
    unit = '<xliff srcLang="en" trgLang="es"><unit id="a"><segment><source>{}</source>'
    unit += "<target>Guardar</target></segment></unit></xliff>"
    commit({"es.xlf": unit.format("Save")})
    files = {"es.xlf": unit.format("Save all")}
    assert outdated("es.xlf", "--since", "HEAD", files=files) == ["Save all"]
    commit()
    assert outdated("es.xlf", "--since", "auto") == ["Save all"]


def test_each_case_and_plural_form_of_a_message_may_be_outdated(outdated, commit):
    source = {"a": "{n, plural, one {One day} other {# days}}", "b_one": "Kept", "b_other": "Both"}
    spanish = {"a": "{n, plural, one {Un día} other {# días}}", "b_one": "Dado", "b_other": "Ambos"}
    commit({"en.json": json.dumps(source), "es.json": json.dumps(spanish)})
    commit({"en.json": edited(json.dumps(source), ("One day", "One week"), ("Kept", "Lost"))})
    commit({"es.json": json.dumps(spanish, indent=2, sort_keys=True)})
    assert outdated("en.json", "es.json", "--since", "auto") == ["One week", "Lost"]


def test_a_renamed_key_keeps_its_history(outdated, commit):
    commit({"en.json": '{"a": "Save", "b": "Open"}', "es.json": '{"a": "Guardar", "b": "Abrir"}'})
    commit({"en.json": '{"a": "Delete", "b": "Open"}'})
    commit({"en.json": '{"c": "Delete", "d": "Open"}', "es.json": '{"c": "Guardar", "d": "Abrir"}'})
    assert outdated("en.json", "es.json", "--since", "auto") == ["Delete"]


MESSAGES = {
    "en.json": '{"a": "Hi <1>{{name}}</1>", "b": "{n, plural, one {# day} other {# days}}"}',
    "cs.json": '{"a": "Ahoj <1>{{name}}</1>", "b": "{n, plural, one {# den} few {# dny} other '
    '{# dní}}"}',
}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("en.json", "name", "Name"),
        ("en.json", "1>", "2>"),
        ("cs.json", "name", "Name"),
        ("cs.json", "</1>", "<1>"),
        ("cs.json", "few {# dny}", ""),
        ("cs.json", "few", "málo"),
        ("cs.json", "dní}}", "dní}"),
    ],
)
def test_a_slip_that_prose_would_bear_breaks_a_message(sync, commit, name, old, new):
    commit(MESSAGES)
    files = {name: edited(MESSAGES[name], (old, new))}
    sync(*MESSAGES, "--since", "HEAD", "--check", files=files, status=1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name", "Name"),
        ("</1>", "<1>"),
        ("few {# dny}", ""),
        ("dní}}", "dní}"),
        ('"a": "Ahoj <1>{{name}}</1>", ', ""),
        ("Ahoj <1>{{name}}</1>", ""),
    ],
)
def test_a_message_that_a_commit_broke_or_deleted_fails(sync, commit, old, new):
    commit(MESSAGES)
    commit({"cs.json": edited(MESSAGES["cs.json"], (old, new))})
    sync(*MESSAGES, "--since", "auto", "--check", status=1)
