"""Finding a model by its name, with a hub of our own on loopback that is always down."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import xentail
from xentail import XentailError
from xentail.features.embedded import EmbeddedCoverage
from xentail.features.nli import NliScores
from xentail.neural.checkpoint import PINS, model_identity, pinned
from xentail.neural.nli import DEFAULT

NAME, FIRST, SECOND = "owner/tiny", "a" * 40, "b" * 40
PAIR = ("el perro ladra", "the dog sleeps")


@pytest.fixture(scope="module")
def versions(tiny_nli):
    return {FIRST: tiny_nli(), SECOND: tiny_nli(labels=["entailment", "neutral", "contradiction"])}


@pytest.fixture
def requests(versions, tmp_path, monkeypatch):
    """What the hub was asked. The cache has two commits of one model, and `main` is the second."""
    from huggingface_hub import constants

    asked = []

    class Down(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(503)

        do_GET = do_HEAD

        def log_message(self, *arguments):
            pass

    repository = tmp_path / "hub" / "models--owner--tiny"
    for commit, folder in versions.items():
        shutil.copytree(folder, repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(SECOND)
    with ThreadingHTTPServer(("127.0.0.1", 0), Down) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr("time.sleep", lambda seconds: None)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield asked
        server.shutdown()


def test_a_cached_model_is_opened_at_its_revision_with_no_request(requests, versions):
    by_name = [xentail.load(name).judge(*PAIR) for name in (f"{NAME}@{FIRST}", NAME)]
    assert by_name == [xentail.load(folder).judge(*PAIR) for folder in versions.values()]
    assert by_name[0] != by_name[1]
    assert pinned(NAME) == model_identity(f"{NAME}@main") == f"{NAME}@{SECOND}"
    assert not requests


def test_a_failed_download_names_the_status_after_a_few_tries(requests):
    with pytest.raises(XentailError, match=r"owner/absent .*503"):
        xentail.load("owner/absent")
    assert 0 < len(requests) < 20


def test_a_folder_named_like_the_owner_does_not_hide_the_hub(requests, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "owner").mkdir()
    assert xentail.load(NAME).nli.identity.startswith(f"{NAME}@{SECOND}")
    with pytest.raises(XentailError, match="owner/typo: no such model folder"):
        xentail.load("owner/typo")


def test_feature_sets_name_their_models_and_ours_are_pinned():
    for features in (NliScores(), EmbeddedCoverage()):
        [name] = features.models()
        assert pinned(name) == f"{name}@{PINS[name]}"
    assert NliScores(model=f"{DEFAULT}@{FIRST}").models() == [f"{DEFAULT}@{FIRST}"]
