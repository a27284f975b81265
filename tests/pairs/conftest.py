import pytest

from xentail import Columns, read_pairs


@pytest.fixture
def read(tmp_path):
    """Save a file and read its pairs. Keywords are `read_pairs`' options, or columns."""

    def read(name, content, labels=None, task=None, encoding=None, **columns):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        options = {"labels": labels, "task": task, "encoding": encoding}
        return list(read_pairs(path, Columns(**columns), **options))

    return read
