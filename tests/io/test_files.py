import pytest

from xentail.errors import XentailError
from xentail.io.files import (
    atomic_directory,
    atomic_file,
    check_outputs,
    check_writable,
    remove_scratch,
    write_text,
)
from xentail.io.manifest import read_manifest, write_manifest
from xentail.io.settings import Settings, read_yaml


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(OSError, match="full"), atomic_file(tmp_path / "out") as scratch:
        scratch.write_text("half")
        raise OSError("full")
    assert {it.name: it.read_text() for it in tmp_path.iterdir()} == {"out": "old"}


def test_an_output_keeps_its_mode_and_a_link_stays_a_link(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_text(link, "new")
    assert link.is_symlink() and target.read_text() == "new"
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("output", ["folder", "file/below"])
def test_an_output_that_cannot_be_written_is_refused(tmp_path, output):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(XentailError, match="can't be written"):
        check_writable(tmp_path / output)


def test_a_folder_is_replaced_whole(tmp_path):
    for name in ("first", "second"):
        with atomic_directory(tmp_path / "out") as scratch:
            (scratch / name).touch()
    assert sorted(it.name for it in tmp_path.rglob("*")) == ["out", "second"]


def test_only_an_outputs_own_leftovers_are_removed(tmp_path):
    for name in (".out.1a2b3c4d.tmp", ".other.1a2b3c4d.tmp"):
        (tmp_path / name).mkdir()
    remove_scratch(tmp_path / "out")
    assert [it.name for it in tmp_path.iterdir()] == [".other.1a2b3c4d.tmp"]


def test_newer_foreign_and_damaged_folders_are_refused(tmp_path):
    (tmp_path / "data").write_text("whole")
    write_manifest(tmp_path, "table", 2)
    assert read_manifest(tmp_path, "table", 3)["version"] == 2
    with pytest.raises(XentailError, match="upgrade"):
        read_manifest(tmp_path, "table", 1)
    with pytest.raises(XentailError, match="not a saved aligner"):
        read_manifest(tmp_path, "aligner", 2)
    (tmp_path / "data").write_text("cut")
    with pytest.raises(XentailError, match="damaged"):
        read_manifest(tmp_path, "table", 2)


def test_settings_name_an_unknown_key_and_the_choices(tmp_path):
    class Example(Settings, frozen=True):
        rate: float = 1

    (tmp_path / "a.yaml").write_text("rate: 1e-3")
    assert read_yaml(tmp_path / "a.yaml") == {"rate": 0.001}
    with pytest.raises(XentailError, match=r"a.yaml: unknown key 'rat'; choose from: rate"):
        Example.parse({"rat": 2}, "a.yaml")


def test_an_output_may_be_neither_an_input_nor_another_output(tmp_path):
    settings, other = tmp_path / "xentail.toml", tmp_path / "new.json"
    settings.write_text("kept")
    (tmp_path / "link").symlink_to(settings)
    (tmp_path / "hard").hardlink_to(settings)
    for name in ("xentail.toml", "link", "hard"):
        with pytest.raises(XentailError, match="is an input"):
            check_outputs([other, tmp_path / name], [None, settings])
    with pytest.raises(XentailError, match="two outputs"):
        check_outputs([other, tmp_path / "link/../new.json"])
    check_outputs([other, None], [settings, tmp_path / "absent"])
    assert settings.read_text() == "kept" and not other.exists()
