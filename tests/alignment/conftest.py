import random
from types import SimpleNamespace

import pytest

from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.io.parallel import executor


def write_lines(path, lines):
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
    return path


def invented_pair(rng):
    """A sentence, its word-for-word translation with some neighbours swapped, and their links."""
    words = rng.sample(range(60), rng.randint(4, 10))
    order = list(range(len(words)))
    for at in range(0, len(words) - 1, 2):
        if rng.random() < 0.2:
            order[at], order[at + 1] = order[at + 1], order[at]
    source = " ".join(f"ñ{word}" for word in words)
    target = " ".join(chr(ord("a") + words[i] // 8) + "stuvwxyz"[words[i] % 8] for i in order)
    return source, target, {(i, j) for j, i in enumerate(order)}


@pytest.fixture(scope="session")
def invented():
    rng = random.Random(0)
    source, target, links = map(list, zip(*(invented_pair(rng) for _ in range(300)), strict=True))
    return SimpleNamespace(source=source, target=target, links=links)


@pytest.fixture
def align(tmp_path):
    """Train on two lists of lines, and return the lines of links."""

    def align(source, target, workers=1, save=None, **settings):
        files = write_lines(tmp_path / "es", source), write_lines(tmp_path / "en", target)
        with executor(workers) as pool:
            links = tmp_path / "links"
            align_files(*files, links, AlignerSettings(**settings), pool=pool, save=save)
        return links.read_bytes().decode().split("\n")[:-1]

    return align


@pytest.fixture(scope="session")
def trained(invented, tmp_path_factory):
    """The invented text's files, its links and the saved model."""
    folder = tmp_path_factory.mktemp("trained")
    source = write_lines(folder / "es", invented.source)
    target = write_lines(folder / "en", invented.target)
    links, model = folder / "links", folder / "model"
    with executor(1) as pool:
        align_files(source, target, links, AlignerSettings(), pool=pool, save=model)
    return SimpleNamespace(source=source, target=target, links=links, model=model)


@pytest.fixture
def xentail(monkeypatch, capsys):
    """Run the command in this process, check its exit status, and return its messages."""
    from xentail.cli import main

    def xentail(*arguments, status=0):
        monkeypatch.setattr("sys.argv", ["xentail", *map(str, arguments)])
        monkeypatch.setattr("sys.unraisablehook", lambda unraisable: None)
        with pytest.raises(SystemExit) as ended:
            main()
        messages = capsys.readouterr().err
        assert ended.value.code == status, messages
        return messages

    return xentail
