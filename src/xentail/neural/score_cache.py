"""Scores already computed, in the user's cache: how work is saved, and how a stopped job resumes.

A key is a hash of texts. A value holds scores alone, never anything that spells a text, as token
ids and word vectors do.
"""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.progress import note, track
from xentail.neural.spreading import spread
from xentail.resources.cache import cache_folder, prepared_cache

Texts = tuple[str, ...]
TextPair = tuple[str, str]

MOST_BYTES = 500_000_000
"""Beyond this, the oldest quarter of the scores is dropped."""
CHARACTERS_AT_ONCE = 2000
"""About half a second of one core's work, which is all that a kill loses of it."""


class ScoreCache:
    """Bytes stored under the texts that they were computed from.

    Args:
        scorer: All else that a result depends on: the model, and the fingerprint of the code.
    """

    def __init__(self, *scorer: str) -> None:
        self._scorer = scorer
        self.path = cache_folder() / "scores" / "3.sqlite"

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        if not self.path.exists():
            prepared_cache()
            self.path.parent.mkdir(mode=0o700, exist_ok=True)
            self.path.touch(0o600)
        try:
            with closing(sqlite3.connect(self.path, timeout=120)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB UNIQUE, score)")
                yield database
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from None
        except sqlite3.Error as error:
            raise XentailError(f"{self.path}: {error}; run `xentail cache --clear`") from None

    def _key(self, texts: Texts) -> bytes:
        return hashlib.sha256(json.dumps([self._scorer, texts]).encode()).digest()[:16]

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
                [(used,)] = database.execute(
                    "SELECT (page_count - freelist_count) * page_size "
                    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
                )
                if used > MOST_BYTES:
                    database.execute(
                        "DELETE FROM scores "
                        "WHERE rowid <= (SELECT (3 * min(rowid) + max(rowid)) / 4 FROM scores)"
                    )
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
    *,
    threads: bool = True,
    characters: int = CHARACTERS_AT_ONCE,
) -> list[bytes]:
    """A result for each key, computing only the distinct ones that `store` lacks.

    Args:
        compute: Gives the results of a group of keys of like length. See `spread`.
        keys: The texts that each result is computed from.
        store: Where each group is kept as soon as it is done, so that a stopped job resumes.
        title: What to call a long job in the progress display.
        threads: Whether several threads may run `compute` at once.
        characters: The size of a group.
    """
    results = store.get(keys) if store else {}
    groups = _groups([texts for texts in dict.fromkeys(keys) if texts not in results], characters)
    shown = track(groups, title) if len(groups) > 4 else groups
    for group, scores in zip(shown, spread(compute, groups, threads=threads), strict=True):
        computed = dict(zip(group, scores, strict=True))
        if store:
            store.put(computed)
        results |= computed
    return [results[texts] for texts in keys]


def _groups(keys: list[Texts], characters: int) -> list[list[Texts]]:
    """The longest come first, so that workers end together. A pair's two orders make one batch."""
    groups: list[list[Texts]] = []
    size = characters
    for texts in sorted(keys, key=lambda texts: (-sum(map(len, texts)), sorted(texts))):
        if size >= characters and not (groups and sorted(groups[-1][-1]) == sorted(texts)):
            groups.append([])
            size = 0
        groups[-1].append(texts)
        size += sum(map(len, texts))
    return groups
