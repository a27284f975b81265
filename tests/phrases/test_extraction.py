import gzip
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xentail.corpus import arrays, shards
from xentail.errors import XentailError
from xentail.io.parallel import executor
from xentail.phrases import building, counting
from xentail.phrases.settings import ExtractSettings

TEXT = (
    ["la casa verde", "la casa", "verde", ""] * 20,
    ["the green house", "house", "green", "a"] * 20,
)
LINKS = ["0-0 1-2 2-1", "1-0", "0-0", ""] * 20


def table_of(folder, source, target, links, workers=1, **settings):
    files = [Path(folder) / name for name in ("es", "en", "links", "table")]
    for file, lines in zip(files, (source, target, links), strict=False):
        file.write_bytes("".join(f"{line}\n" for line in lines).encode())
    with executor(workers) as pool:
        building.write_moses_table(
            *files, ExtractSettings(**{"min_count": 1} | settings), pool=pool
        )
    return files[-1].read_bytes().decode().split("\n")[:-1]


@pytest.fixture
def small_jobs(monkeypatch):
    monkeypatch.setattr(shards, "SHARD_PAIRS", 30)
    monkeypatch.setattr(counting, "SAMPLED_EVERY", 2)
    monkeypatch.setattr(building, "RANGE_ROWS", 4)
    monkeypatch.setattr(building, "RANGE_HASHES", 8)


@pytest.mark.parametrize("workers", [1, 3])
def test_the_table_equals_moses_byte_for_byte(workers, shared, monkeypatch, tmp_path):
    if workers > 1:
        monkeypatch.setattr(shards, "SHARD_PAIRS", 150)
        monkeypatch.setattr(arrays, "LEAST_BACKLOG", 100)
        monkeypatch.setattr(building, "RANGE_ROWS", 10_000)
        monkeypatch.setattr(building, "RANGE_HASHES", 10_000)
    moses, table = shared / "reference" / "moses", tmp_path / "table.gz"
    files = [moses / name for name in ("source.es", "target.en", "phrase-input.align")]
    with executor(workers) as pool:
        building.write_moses_table(*files, table, ExtractSettings(min_count=1), pool=pool)
    ours, theirs = (gzip.decompress(it.read_bytes()) for it in (table, moses / "phrase-table.gz"))
    assert ours.split(b"\n") == theirs.split(b"\n")


@st.composite
def linked_pairs(draw):
    words = st.lists(st.sampled_from(["a", "a!", "ab", "ñ", "~"]), min_size=1, max_size=8)
    source, target = draw(words), draw(words)
    cells = list(product(range(len(source)), range(len(target))))
    return source, target, draw(st.sets(st.sampled_from(cells), max_size=8))


def consistent_pairs(source, target, links, longest):
    """Every box that holds a link, and that no link leaves."""
    spans = (
        [range(*ends) for ends in combinations(range(len(side) + 1), 2)]
        for side in (source, target)
    )
    for rows, columns in product(*spans):
        inside = [(i in rows, j in columns) for i, j in links]
        closed = (True, True) in inside and all(row == column for row, column in inside)
        if closed and max(len(rows), len(columns)) <= longest:
            inner = {(i - rows[0], j - columns[0]) for i, j in links if i in rows}
            yield " ".join(source[i] for i in rows), " ".join(target[j] for j in columns), inner


@given(st.lists(linked_pairs(), min_size=1, max_size=4), st.integers(1, 8))
def test_every_consistent_pair_is_extracted_and_no_other(pairs, longest):
    expected = [found for pair in pairs for found in consistent_pairs(*pair, longest)]
    counts = Counter((source, target) for source, target, _ in expected)
    sources, targets = (Counter(found[side] for found in expected) for side in range(2))
    with TemporaryDirectory() as folder:
        texts = ([" ".join(pair[side]) for pair in pairs] for side in range(2))
        links = [" ".join(f"{i}-{j}" for i, j in pair[2]) for pair in pairs]
        lines = table_of(folder, *texts, links, max_length=longest)

    entries = [line.split(" ||| ") for line in lines]
    assert lines == sorted(lines)
    assert sorted((source, target) for source, target, *_ in entries) == sorted(counts)
    for source, target, scores, inner, totals, _ in entries:
        count, scores = counts[source, target], [float(score) for score in scores.split()]
        assert totals == f"{targets[target]} {sources[source]} {count}"
        assert scores[::2] == pytest.approx(
            [count / targets[target], count / sources[source]], 1e-5
        )
        assert all(0 < score <= 1 for score in scores)
        inner = {tuple(map(int, link.split("-"))) for link in inner.split()}
        assert (source, target, inner) in expected


def test_bars_are_words_and_are_escaped(tmp_path):
    lines = table_of(tmp_path, ["| a|b"], ["||| c"], ["0-0 1-1"], max_length=1)
    assert [line.split(" ||| ")[:2] for line in lines] == [
        ["&#124;", "&#124;&#124;&#124;"],
        ["a&#124;b", "c"],
    ]


def test_a_no_break_space_stays_inside_its_word(tmp_path):
    lines = table_of(tmp_path, ["10\u00a0000 años"], ["10,000 years"], ["0-0 1-1"], max_length=1)
    assert [line.split(" ||| ")[0] for line in lines] == ["10\u00a0000", "años"]


def test_text_without_links_gives_an_empty_table(tmp_path):
    assert (
        table_of(tmp_path, ["a", ""], ["b", ""], ["", ""]) == table_of(tmp_path, [], [], []) == []
    )


def test_a_very_long_line_is_extracted(tmp_path):
    links = " ".join(f"{i}-{i}" for i in range(1500))
    lines = table_of(tmp_path, ["a " * 1500], ["b " * 1500], [links], max_length=1)
    assert lines == ["a ||| b ||| 1 1 1 1 ||| 0-0 ||| 1500 1500 1500 ||| |||"]


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ([*LINKS[:41], "2-0", *LINKS[42:]], "links, line 42: link 2-0 is outside a pair of 2 "),
        ([*LINKS[:79], "0-0"], "links, line 80: link 0-0 is outside"),
        ([*LINKS[:79], "0-0p"], "links, line 80: expected links"),
        (LINKS[:79], "en has 80, .*links has 79"),
    ],
)
def test_links_that_do_not_fit_the_text_are_refused(links, message, small_jobs, tmp_path):
    with pytest.raises(XentailError, match=message):
        table_of(tmp_path, *TEXT, links)
    assert {path.name for path in tmp_path.iterdir()} == {"es", "en", "links"}


def test_pruning_drops_entries_and_changes_no_score(tmp_path):
    whole = table_of(tmp_path, *TEXT, LINKS)
    common = [line for line in whole if line.startswith(("casa ||| house", "verde ||| green"))]
    assert table_of(tmp_path, *TEXT, LINKS, min_count=21) == common
    doubtful = set(whole) - set(table_of(tmp_path, *TEXT, LINKS, min_probability=0.6))
    assert [line.split(" ||| ")[:2] for line in doubtful] == [["la casa", "house"]]


@pytest.mark.parametrize("step", ["extract_shard", "count_targets", "score_range"])
def test_a_stopped_run_resumes_from_its_finished_shards(step, small_jobs, monkeypatch, tmp_path):
    function, done, stop_at = getattr(counting, step), [], None

    def job(*arguments):
        if len(done) == stop_at:
            raise KeyboardInterrupt
        done.append(function(*arguments))

    monkeypatch.setattr(counting, step, job)
    expected = table_of(tmp_path, *TEXT, LINKS)
    jobs, stop_at = len(done), 1
    done.clear()
    (tmp_path / "table").unlink()

    with pytest.raises(KeyboardInterrupt):
        table_of(tmp_path, *TEXT, LINKS)
    assert not (tmp_path / "table").exists()
    stop_at = None
    assert table_of(tmp_path, *TEXT, LINKS) == expected
    assert len(done) == jobs
