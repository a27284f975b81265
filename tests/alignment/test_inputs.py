"""Parallel text as users have it."""

import bz2
import gzip
import lzma
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.alignment.aligner import Aligner
from xentail.alignment.settings import AlignerSettings
from xentail.alignment.training import align_files
from xentail.corpus import shards
from xentail.io.parallel import executor


@pytest.fixture
def align_saved(xentail, trained, tmp_path):
    def align_saved(source, target, *options):
        files = tmp_path / "new.es", tmp_path / "new.en"
        for file, text in zip(files, (source, target), strict=True):
            file.write_bytes(text.encode())
        xentail("align", *files, "--load", trained.model, "-o", tmp_path / "new.links", *options)
        return (tmp_path / "new.links").read_text()

    return align_saved


def test_unequal_line_counts_are_refused_with_both(xentail, tmp_path):
    source, target = tmp_path / "es", tmp_path / "en"
    source.write_text("a\nb\nc\n")
    target.write_text("a\nb\n")
    options = "-o", tmp_path / "links", "--save", tmp_path / "model"
    message = xentail("align", source, target, *options, status=2)
    assert f"{source} has 3" in message and f"{target} has 2" in message
    assert set(tmp_path.iterdir()) == {source, target}


@pytest.mark.parametrize("decoding", ["posterior", "viterbi"])
def test_an_empty_side_gets_an_empty_line(align, invented, decoding, tmp_path):
    source, target = ["", "ñ0", " ", *invented.source], ["as", "", "", *invented.target]
    lines = align(source, target, save=tmp_path / "model", decoding=decoding)
    assert [bool(line) for line in lines] == [False] * 3 + [True] * 300
    assert all(np.isfinite(array).all() for array in Aligner.load(tmp_path / "model").model)


@pytest.mark.parametrize("pairs", [0, 2])
def test_files_with_no_words(align, pairs):
    assert align([""] * pairs, [""] * pairs) == [""] * pairs


@pytest.mark.parametrize("character", ["\r", "\u2028", "\u0085", "\f", "\v", "\x1c", "\0"])
def test_only_a_line_feed_ends_a_line(align_saved, character):
    lines = align_saved(f"ñ0 {character} ñ1\nñ2 ñ3\n", "as at\nau av\n").split("\n")
    assert lines[1:] == ["0-0 1-1", ""]


@pytest.mark.parametrize("word", ["10\u00a0000", "10\u202f000", "|", "|||"])
def test_an_odd_word_is_one_token(align_saved, word):
    assert align_saved(f"ñ0 {word} ñ1\n", f"as {word} at\n") == "0-0 1-1 2-2\n"


@given(st.lists(st.text("ab ñ\t\r\f\v\0\u00a0\u2028", max_size=12), max_size=8))
def test_shards_hold_the_words_between_ascii_spaces(lines):
    with TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        patch.setattr(shards, "SHARD_PAIRS", 5)
        patch.setattr(shards, "SHARD_CELLS", 6)
        text = Path(name) / "text"
        text.write_bytes("".join(f"{line}\n" for line in lines).encode())
        corpus = shards.ShardedCorpus.encode(Path(name) / "corpus", [text, text])
        found = [
            [corpus.target_words[word].encode() for word in sentence]
            for _, side in map(shards.load_shard, corpus.shards)
            for sentence in np.split(side.words, side.offsets[1:])[:-1]
        ]
    assert found == [line.encode().split() for line in lines]


def test_long_and_lopsided_pairs_are_left_out_of_training(align, invented, capsys, tmp_path):
    source = ["largo " * 1500, "ñ0", *invented.source]
    target = ["long " * 1500, "as " + "lopsided " * 9, *invented.target]
    lines = align(source, target, save=tmp_path / "model")
    warnings = capsys.readouterr().err
    assert "2 of 302 pairs left out of training" in warnings and "no links for 1 " in warnings
    assert lines[0] == "" and lines[1].startswith("0-0")
    assert len(lines) == 302 and all(lines[2:])
    assert not {"long", "lopsi"} & {*Aligner.load(tmp_path / "model").vocabularies[1].prefixes}


def test_a_pair_of_unseen_words_gets_its_line(align_saved):
    assert align_saved("nunca visto\n", "wholly new here\n").count("\n") == 1


def test_a_saved_model_repeats_its_training_links(align_saved, trained):
    texts = (file.read_text(encoding="utf-8") for file in (trained.source, trained.target))
    assert align_saved(*texts) == trained.links.read_text()


def test_a_pair_alone_gets_the_links_it_has_in_a_batch(align_saved, invented, trained):
    aligner, lines = Aligner.load(trained.model), trained.links.read_text().splitlines()
    assert align_saved(invented.source[7], invented.target[7]) == f"{lines[7]}\n"
    for source, target, line in zip(invented.source, invented.target, lines, strict=True):
        assert (
            " ".join(f"{i}-{j}" for i, j in aligner.align(source.split(), target.split())) == line
        )


@pytest.mark.parametrize(
    ("suffix", "saved"),
    [
        (".gz", gzip.compress),
        (".xz", lzma.compress),
        (".bz2", bz2.compress),
        (".bom", lambda data: b"\xef\xbb\xbf" + data),
        (".crlf", lambda data: data.replace(b"\n", b"\r\n")),
        (".cut", lambda data: data[:-1]),
        (".tabs", lambda data: data.replace(b" ", b" \t")),
    ],
)
def test_every_way_of_saving_gives_the_same_model(suffix, saved, xentail, trained, tmp_path):
    source, model = tmp_path / f"año 1{suffix}", tmp_path / "model"
    source.write_bytes(saved(trained.source.read_bytes()))
    xentail("align", source, trained.target, "-o", tmp_path / "links.gz", "--save", model)
    assert gzip.decompress((tmp_path / "links.gz").read_bytes()) == trained.links.read_bytes()
    assert (model / "manifest.json").read_bytes() == (trained.model / "manifest.json").read_bytes()


def test_text_from_a_pipe(xentail, trained, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as threads:
        threads.submit(pipe.write_bytes, trained.source.read_bytes())
        xentail("align", pipe, trained.target, "-o", tmp_path / "links")
    assert (tmp_path / "links").read_bytes() == trained.links.read_bytes()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("latin", "uno\naño\n".encode("latin-1"), "latin, line 2: not UTF-8"),
        ("wide", "uno\naño\n".encode("utf-16"), "wide, line 1: not UTF-8"),
        ("cut.gz", gzip.compress(b"uno\ndos\n")[:-9], "cut.gz: damaged"),
        ("altered.bz2", b"BZh9" + b"x" * 50, "altered.bz2: damaged"),
        ("absent", None, "absent: No such file"),
    ],
    ids=["latin-1", "utf-16", "cut", "altered", "absent"],
)
def test_unreadable_text_is_refused(name, data, message, xentail, tmp_path):
    (tmp_path / "en").write_text("one\ntwo\n")
    if data:
        (tmp_path / name).write_bytes(data)
    files = tmp_path / name, tmp_path / "en"
    assert message in xentail("align", *files, "-o", tmp_path / "links", status=2)
    assert set(tmp_path.iterdir()) <= set(files)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--threshold", "2"], "threshold"),
        (["--threshold", "0.3", "--heuristic", "union"], "for posterior decoding"),
        (["--no-attach", "--decoding", "viterbi"], "for posterior decoding"),
        (["--load", "model", "--separate"], "--load trains nothing"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, message, xentail, trained, tmp_path):
    files = trained.source, trained.target, "-o", tmp_path / "links"
    assert message in xentail("align", *files, *options, status=2)


def test_neither_an_input_nor_a_users_folder_is_overwritten(xentail, trained, tmp_path):
    files = trained.source, trained.target
    assert "is an input" in xentail("align", *files, "-o", trained.source, status=2)
    (folder := tmp_path / "thesis").mkdir()
    (folder / "chapter").write_text("mine")
    xentail("align", *files, "-o", tmp_path / "links", "--save", folder, status=2)
    assert (folder / "chapter").read_text() == "mine"


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_a_named_encoding_gives_the_same_links_and_table(encoding, xentail, trained, tmp_path):
    texts = [tmp_path / "es", tmp_path / "en"]
    for copy, original in zip(texts, (trained.source, trained.target), strict=True):
        copy.write_bytes(original.read_text(encoding="utf-8").encode(encoding))
    xentail("align", *texts, "-o", tmp_path / "links", "--encoding", encoding)
    assert (tmp_path / "links").read_bytes() == trained.links.read_bytes()
    xentail("phrases", *texts, trained.links, "-o", tmp_path / "table", "--encoding", encoding)
    xentail("phrases", trained.source, trained.target, trained.links, "-o", tmp_path / "expected")
    assert (tmp_path / "table").read_bytes() == (tmp_path / "expected").read_bytes()


@pytest.mark.parametrize("option", ["-o", "--save"])
def test_an_output_that_cannot_be_written_is_refused_first(option, xentail, trained, tmp_path):
    (tmp_path / "file").touch()
    outputs = {"-o": tmp_path / "links", option: tmp_path / "file" / "inside"}
    options = [part for output in outputs.items() for part in output]
    texts = tmp_path / "absent", trained.target
    assert "can't be written" in xentail("align", *texts, *options, status=2)


def test_an_output_keeps_its_mode_and_stays_a_link(xentail, trained, tmp_path):
    (tmp_path / "links").touch(0o600)
    (tmp_path / "latest").symlink_to("links")
    xentail("align", trained.source, trained.target, "-o", tmp_path / "latest")
    assert (tmp_path / "latest").is_symlink()
    assert (tmp_path / "links").stat().st_mode & 0o777 == 0o600
    assert (tmp_path / "links").read_bytes() == trained.links.read_bytes()


def test_identical_jobs_at_once_all_finish(trained, tmp_path):
    def job(_):
        with executor(1) as pool:
            files = trained.source, trained.target, tmp_path / "links"
            align_files(*files, AlignerSettings(), pool=pool, save=tmp_path / "model")

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(job, range(2)))
    assert (tmp_path / "links").read_bytes() == trained.links.read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"links", "model"}


def test_what_a_killed_job_left_is_removed(xentail, trained, tmp_path):
    (tmp_path / ".links.0a1b2c3d.tmp").write_text("half")
    for name in (".model.0a1b2c3d.tmp", "..links.work.0a1b2c3d.tmp", ".links.work"):
        (tmp_path / name / "half").mkdir(parents=True)
    outputs = "-o", tmp_path / "links", "--save", tmp_path / "model"
    xentail("align", trained.source, trained.target, *outputs)
    assert {path.name for path in tmp_path.iterdir()} == {"links", "model"}


def test_kernels_run_where_no_cache_can_be_written(run, tmp_path):
    # Permissions don't bind root, so numba is left with one place for its cache, and that unset.
    environment = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator", "NUMBA_CACHE_DIR": ""}
    script = (
        "import xentail.alignment.training; from xentail.alignment.links import *;"
        "print(parse_links(['1-0 0-1'], 'links', 1).points.tolist())"
    )
    assert run(sys.executable, "-c", script, env=environment).stdout == "[[0, 1], [1, 0]]\n"


def test_no_folder_is_moved_while_its_arrays_are_mapped(trained, tmp_path, xentail, monkeypatch):
    """Windows would refuse."""
    maps, rename = Path("/proc/self/maps"), Path.rename
    if not maps.exists():
        pytest.skip("the system doesn't list mapped files")

    def checked(path, target):
        assert f"{path}/" not in maps.read_text()
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", checked)
    files, links = (trained.source, trained.target), tmp_path / "links"
    xentail("align", *files, "-o", links, "--save", tmp_path / "model")
    xentail("align", *files, "-o", links, "--load", tmp_path / "model")
    xentail("phrases", *files, links, "-o", tmp_path / "table")
