"""Results already computed, in the user's cache folder. It holds hashes of texts, not texts."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import value_digest
from xentail.io.progress import note, track
from xentail.resources.cache import cache_folder

Texts = tuple[str, ...]
TextPair = tuple[str, str]

TEXTS_AT_ONCE = 64


@cache
def code_digest(package: Path) -> str:
    """A hash of a package's source, whatever its line ends."""
    sources = sorted(package.glob("*.py"))
    return value_digest({path.name: path.read_text(encoding="utf-8") for path in sources})


class ScoreCache:
    """Bytes stored under the texts that they were computed from.

    Args:
        scorer: Names everything that a result depends on besides its texts and the code of this
            package, which is always part of the key.
    """

    def __init__(self, scorer: str) -> None:
        self._scorer = [scorer, code_digest(Path(__file__).parent)]
        self.path = cache_folder() / "scores-2.sqlite"

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=120)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, score)")
                yield database
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from None
        except sqlite3.Error as error:
            raise XentailError(f"{self.path}: {error}; it is a cache and can be deleted") from None

    def _key(self, texts: Texts) -> bytes:
        return hashlib.sha256(json.dumps([*self._scorer, *texts]).encode()).digest()[:16]

    def get(self, keys: Sequence[Texts]) -> dict[Texts, bytes]:
        """The results that are stored, of those asked for."""
        query = "SELECT score FROM scores WHERE key = ?"
        try:
            with self._database() as database:
                return {
                    texts: score
                    for texts in keys
                    for (score,) in database.execute(query, [self._key(texts)])
                }
        except OSError:
            return {}

    def put(self, results: dict[Texts, bytes]) -> None:
        """Store results. Where the cache can't be written, say so once and go on."""
        rows = [(self._key(texts), score) for texts, score in results.items()]
        try:
            with self._database() as database:
                database.executemany("INSERT OR IGNORE INTO scores VALUES (?, ?)", rows)
        except OSError:
            _warn_unwritable(self.path)


@cache
def _warn_unwritable(path: Path) -> None:
    note(f"warning: {path} can't be written, so scores are not kept; XENTAIL_CACHE moves it")


def computed_once(
    compute: Callable[[list], Sequence[bytes]],
    keys: Sequence[Texts],
    store: ScoreCache | None,
    title: str,
) -> list[bytes]:
    """A result for each key, computing only the distinct ones that `store` lacks.

    Args:
        compute: Gives the results of a list of keys. It gets groups of texts of like length.
        keys: The texts that each result is computed from.
        store: Where each group is kept as soon as it is done, so that an interrupted job resumes.
        title: What to call a long job in the progress display.
    """
    results = store.get(keys) if store else {}
    missing = [texts for texts in dict.fromkeys(keys) if texts not in results]
    missing.sort(key=lambda texts: sum(map(len, texts)))
    groups = [missing[at : at + TEXTS_AT_ONCE] for at in range(0, len(missing), TEXTS_AT_ONCE)]
    for group in track(groups, title) if len(groups) > 4 else groups:
        computed = dict(zip(group, compute(group), strict=True))
        if store:
            store.put(computed)
        results |= computed
    return [results[texts] for texts in keys]
