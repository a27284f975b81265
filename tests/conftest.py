import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent
TINY_WORDS = "el perro gato ladra duerme no the dog cat sleeps año ."
NLI_LABELS = ("contradiction", "ENTAILMENT", "neutral")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and reference outputs beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder


def user_environment():
    programs = Path(sys.executable).parent
    hidden = ("MLFLOW_TRACKING_URI", "XENTAIL_MIRROR", "XENTAIL_SCHEDULER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    return environment | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture(scope="session")
def run():
    """Run one of this environment's commands as a user would, and check how it ends."""

    def run(*command, cwd=None, status=0, env=None):
        done = subprocess.run(
            list(map(str, command)),
            cwd=cwd,
            env=user_environment() | (env or {}),
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def start():
    """Start a command in a process group of its own, with all that it prints on one pipe."""

    def start(*command, cwd=None, stdout=subprocess.PIPE):
        return subprocess.Popen(
            list(map(str, command)),
            cwd=cwd,
            env=user_environment() | {"PYTHONUNBUFFERED": "1"},
            stdout=stdout,
            stderr=subprocess.STDOUT,
            text=True,
            process_group=0,
        )

    return start


def needs_the_sample(item):
    return "sample_workspace" in item.fixturenames


def runs_whole_pipelines(item):
    return item.path.parent.name in ("pipeline", "released")


def pytest_collection_modifyitems(items):
    if os.environ.get("XENTAIL_TEST_WORKSPACE"):
        # The longest go first, so that parallel workers finish together.
        items.sort(key=runs_whole_pipelines, reverse=True)
    else:
        items.sort(key=needs_the_sample)


@pytest.fixture(scope="session", autouse=True)
def sample_run(request, tmp_path_factory, start):
    """The sample pipeline, running on one core while the tests that don't need it use the other.

    XENTAIL_TEST_WORKSPACE names a workspace in which it has already run.
    """
    built = os.environ.get("XENTAIL_TEST_WORKSPACE")
    if built or not any(map(needs_the_sample, request.session.items)):
        yield lambda: Path(built)
        return
    folder = tmp_path_factory.mktemp("sample")
    root, log = folder / "taller de año", folder / "log"
    script = 'xentail init "$0" && cd "$0" && dvc repro'
    with log.open("w") as output, start("sh", "-c", script, root, stdout=output) as process:

        def finished():
            assert process.wait() == 0, log.read_text()
            return root

        yield finished
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture(scope="session")
def sample_workspace(sample_run):
    """A workspace in which the sample pipeline has run. Tests leave it as it is."""
    return sample_run()


@pytest.fixture
def workspace_copy(sample_workspace, tmp_path):
    return shutil.copytree(sample_workspace, tmp_path / "copia de año", symlinks=True)


@pytest.fixture
def configured(tmp_path):
    """A workspace with the shipped configuration, in which nothing has run."""
    root = shutil.copytree(ROOT / "conf", tmp_path / "workspace/conf").parent
    for path in (ROOT / "params.yaml", *ROOT.glob("pipelines/*/params.yaml")):
        (root / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, root / path.relative_to(ROOT))
    return root


@pytest.fixture(scope="session")
def tiny_nli(tmp_path_factory):
    """Builds the folder of a randomly initialised classifier that reads at most 48 tokens."""
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    def build(family="deberta-v2", labels=NLI_LABELS):
        folder = tmp_path_factory.mktemp("nli")
        vocabulary = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", *TINY_WORDS.split(), "a", "b"]
        tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(vocabulary)}, "[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
        transformers.PreTrainedTokenizerFast(
            tokenizer_object=tokenizer,
            pad_token="[PAD]",
            sep_token="[SEP]",
            model_input_names=["input_ids", "token_type_ids", "attention_mask"],
        ).save_pretrained(folder)
        version_3 = {
            "relative_attention": True,
            "share_att_key": True,
            "position_biased_input": False,
            "position_buckets": 16,
            "norm_rel_ebd": "layer_norm",
            "pos_att_type": ["p2c", "c2p"],
            "pooler_hidden_size": 64,
        }
        config = transformers.AutoConfig.for_model(
            family,
            vocab_size=len(vocabulary),
            hidden_size=64,
            intermediate_size=96,
            num_hidden_layers=2,
            num_attention_heads=4,
            max_position_embeddings=48,
            initializer_range=0.2,
            id2label=dict(enumerate(labels)),
            **(version_3 if family == "deberta-v2" else {}),
        )
        torch.manual_seed(0)
        model = transformers.AutoModelForSequenceClassification.from_config(config)
        for name, parameter in model.named_parameters():
            if name.endswith("bias") or "LayerNorm" in name:
                parameter.data += 0.1 * torch.randn_like(parameter)
        model.save_pretrained(folder)
        return folder

    return build


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("XENTAIL_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
