"""What the default model finds, in other words and languages than it was fitted on."""

from pathlib import Path

import pytest

from xentail.documents import Document
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader

pytestmark = pytest.mark.slow

FAITHFUL = {
    "en": "Stop the server before you change the password. The old files are not deleted.",
    "de": "Stoppen Sie den Server, bevor Sie das Passwort ändern. Die alten Dateien bleiben.",
    "fr": "Arrêtez le serveur avant de changer le mot de passe. Les anciens fichiers sont gardés.",
    "tr": "Parolayı değiştirmeden önce sunucuyu durdurun. Eski dosyalar silinmez.",
    "ja": "パスワードを変更する前にサーバーを停止してください。古いファイルは削除されません。",
    "ko": "비밀번호를 변경하기 전에 서버를 중지하세요. 이전 파일은 삭제되지 않습니다.",
    "he": "עצור את השרת לפני שינוי הסיסמה. הקבצים הישנים אינם נמחקים.",
}
OTHERS = ["tr", "ja", "ko", "he"]


def sure(comparison):
    return [finding.kind for finding in comparison.findings if finding.sure]


@pytest.mark.parametrize("codes", ["de-en", "tr-en", "ko-en", "he-en", "ja-tr", "fr-de", "he-ko"])
def test_a_faithful_translation_passes_in_any_two_languages(neural, codes):
    comparison = neural.compare(*map(FAITHFUL.get, codes.split("-")))
    assert comparison.languages == tuple(codes.split("-"))
    assert sure(comparison) == []


@pytest.mark.parametrize("code", OTHERS)
def test_a_dropped_negation_is_one_conflict(neural, code):
    comparison = neural.compare(FAITHFUL[code], FAITHFUL["en"].replace(" not", ""))
    [conflict] = comparison.conflicts
    assert (conflict.sure, conflict.b.sentence, len(comparison.findings)) == (True, 1, 1)


@pytest.mark.parametrize("code", OTHERS)
def test_after_for_before_is_a_conflict_of_meaning(neural, code):
    comparison = neural.compare(FAITHFUL[code], FAITHFUL["en"].replace("before", "after"))
    [conflict] = comparison.conflicts
    assert (conflict.kind, conflict.b.text) == ("meaning", "after")


@pytest.mark.parametrize("code", OTHERS)
def test_an_added_clause_is_missing_and_scores_highest(neural, code):
    clause = "unless the disk is almost full"
    english = FAITHFUL["en"].replace("deleted", f"deleted {clause}")
    comparison = neural.compare(FAITHFUL[code], english)
    [missing] = comparison.only_in_b
    assert "disk is almost full" in missing.text
    assert "files" not in missing.text
    start, end, _ = max(comparison.scores_b, key=lambda word: word[2])
    assert english[start:end] in clause


def test_swapping_the_documents_swaps_the_scores(neural):
    texts = FAITHFUL["tr"], FAITHFUL["en"].replace("password", "password of the main database")
    forward, backward = neural.compare(*texts), neural.compare(*texts[::-1])
    assert any(score for *_, score in forward.scores_b)
    assert (forward.scores_a, forward.scores_b) == (backward.scores_b, backward.scores_a)


def test_a_second_run_reads_no_pair_again(monkeypatch, tmp_path):
    from xentail.neural import networks

    monkeypatch.setenv("XENTAIL_CACHE", str(tmp_path))
    documents = [Document.parse(FAITHFUL[code]) for code in ("de", "en")]
    first = Comparer(Reader.neural()).compare(*documents)
    monkeypatch.delattr(networks.Network, "states")
    second = Comparer(Reader.neural()).compare(*documents)
    assert second.to_dict(scores=True) == first.to_dict(scores=True)


def test_another_word_that_is_no_opposite_is_a_conflict(neural):
    [conflict] = neural.compare(
        "Die Antwort enthält einen Header mit dem Namen des Benutzers.",
        "The response contains a cookie with the name of the user.",
    ).conflicts
    assert (conflict.kind, conflict.a.text, conflict.b.text) == ("meaning", "Header", "cookie")


def test_a_clause_may_move_to_the_next_sentence(neural):
    comparison = neural.compare(
        "Der Server speichert jede Nacht eine Kopie der Datenbank und löscht die alten Dateien. "
        "Er benachrichtigt den Administrator per E-Mail.",
        "The server saves a copy of the database every night. "
        "It deletes the old files and notifies the administrator by email.",
    )
    assert comparison.findings == []


@pytest.mark.parametrize("name", ["interface-terms.es", "polarity.es", "clause-moved.de"])
def test_faithful_messages_have_no_sure_finding(neural, name):
    path = Path(__file__).parents[1] / f"fixtures/wording/{name}.po"
    [documents] = Document.parse_catalogues(path.read_text("utf-8"), ".po", ("en", None))
    assert sure(neural.comparer.compare(*documents)) == []


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("The file could not be saved.", "Die Datei konnte gespeichert werden."),
        ("Notifications are enabled.", "Benachrichtigungen sind deaktiviert."),
    ],
)
def test_a_message_that_says_the_opposite_is_a_sure_conflict(neural, english, german):
    documents = (Document.parse(f'{{"a": "{own}"}}', suffix=".json") for own in (english, german))
    assert [own.sure for own in neural.comparer.compare(*documents, "en-de").conflicts] == [True]


def test_a_rule_may_be_worded_with_another_modal_in_a_long_message(neural):
    texts = (
        "This field must contain only letters, digits, spaces, commas, brackets, or stars.",
        "To pole może zawierać tylko litery, cyfry, spacje, przecinki, nawiasy i gwiazdki.",
    )
    documents = (Document.parse(f'{{"a": "{own}"}}', suffix=".json") for own in texts)
    assert "meaning" not in sure(neural.comparer.compare(*documents, "en-pl"))


@pytest.mark.parametrize(
    ("code", "english", "other"),
    [
        ("es", "Which timer will fire first?", "¿Qué temporizador se activará primero?"),
        ("es", "Pass the name as a string.", "Pasa el nombre como un texto."),
        ("fr", "The server then reads its body.", "Le serveur lit alors son contenu."),
        ("pt", "The call has an undefined result.", "A chamada não tem um resultado definido."),
        ("es", "Turn on caching first.", "Activa primero el caching (almacenamiento temporal)."),
    ],
)
def test_a_term_of_art_or_its_gloss_is_no_sure_finding(neural, code, english, other):
    assert sure(neural.compare(english, other, languages=f"en-{code}")) == []


@pytest.mark.parametrize(
    ("code", "english", "other", "kind"),
    [
        (
            "es",
            "The method returns the index of the last valid element, or -1 if there is none.",
            "El método devuelve el índice del primer elemento válido, o -1 si no hay ninguno.",
            "meaning",
        ),
        (
            "zh",
            "This usually happens when the image does not exist in the registry.",
            "这通常发生在镜像存在于仓库中时。",
            "negation",
        ),
        (
            "fr",
            "You can deploy the same image to Azure with one command.",
            "Vous pouvez déployer la même image sur Heroku en une seule commande.",
            "name",
        ),
        (
            "pt",
            "Only administrators and project owners can change this setting.",
            "Somente administradores podem alterar esta configuração.",
            "words",
        ),
    ],
)
def test_a_slip_in_a_manual_is_a_sure_finding(neural, code, english, other, kind):
    assert sure(neural.compare(english, other, languages=f"en-{code}")) == [kind]
