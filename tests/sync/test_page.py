"""The HTML page, as Chromium shows it."""

import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

HOSTILE = '<script>document.title="run"</script><img src="x.png"> no es nada.'
SITE = {
    "xentail.toml": 'source = "en"\ntranslations = ["es", "he"]\nbaseline = "known.json"',
    "en/fine.md": "# Fine\n\nIt takes 3 days.",
    "es/fine.md": "# Bien\n\nTarda 4 días.",
    "he/fine.md": "# בסדר\n\nזה לוקח 3 ימים.",
}
LATER = {
    "en/prices.md": "---\nweight: 1\n---\n# Prices\n\nIt costs 8 euros.\n\nUse `--force` here.",
    "es/prices.md": "# Precios\n\nCuesta 9 euros.\n\nÚsalo aquí.\n\n<!-- xentail: oops -->",
    "he/prices.md": "# מחירים\n\nזה עולה 8 אירו.\n\nהשתמשו ב-`--force` כאן.",
    "en/zebra.md": "# Zebra\n\nOne two three four.",
    "es/zebra.md": "# Cebra\n\nUno dos tres cuatro.",
}


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("Chromium is absent")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


def opened(browser):
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    address = Path("out.html").resolve().as_uri()
    page.goto(address)
    assert requests == [address]
    return page


@pytest.fixture
def page(sync, versions, browser):
    spanish, english = versions
    files = {"<b>es.txt": f"{spanish}\n- {HOSTILE}", "en.txt": english.replace("6.8", "7.8")}
    sync(*files, "--plain", "--html", "out.html", files=files)
    return opened(browser)


@pytest.fixture
def site(sync, browser):
    sync("--update-baseline", files=SITE)
    sync("--html", "out.html", files=LATER)
    return opened(browser)


def test_partners_are_level_and_differences_show_without_colour(page):
    for width in (1280, 380):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for texts in (("Napoleón", "Napoleon"), ("los lunes", "on Mondays")):
            left, right = (page.get_by_text(text).bounding_box() for text in texts)
            assert left["y"] == right["y"]
            assert left["x"] + left["width"] < right["x"]
    assert page.locator("td mark.conflict").all_inner_texts() == ["6,8", "7.8"]
    shape = "mark => ['textDecorationLine', 'borderTopStyle'].map(n => getComputedStyle(mark)[n])"
    assert page.locator("td mark.only").first.evaluate(shape) == ["underline", "none"]
    assert page.locator("td mark.conflict").first.evaluate(shape) == ["none", "solid"]


def test_the_filter_leaves_only_differences_and_text_stays_text(page):
    assert page.locator("tbody tr:visible").count() == 10
    page.get_by_label("Differences only").check()
    notes = page.locator("tbody tr:visible .note").all_inner_texts()
    assert notes == ["number conflict", "missing item: add at line 13"]
    assert page.locator("td mark.only").all_inner_texts() == [HOSTILE]
    assert "<b>es.txt" in page.locator("th").first.inner_text()
    assert page.title() == "<b>es.txt against en.txt · xentail sync"


def table(site):
    rows = site.locator("nav tr").all_inner_texts()
    return [" ".join(row.split()) for row in rows]


def test_a_folder_opens_with_its_pages_by_language_most_in_need_first(site):
    assert table(site) == [
        "Page en → es en → he",
        "zebra.md Zebra ✓ missing, 5 words",
        "prices.md Prices 1 sure 1 possible warning ✓",
        "fine.md Fine 1 accepted ✓ ✓",
    ]
    for text in (
        "Skipped: front matter's weight (A, line 2)",
        "'oops'",
        "Accepted by the baseline",
    ):
        assert site.get_by_text(text).first.is_visible()
    site.get_by_label("Hide possible findings").check()
    assert "possible" not in site.locator("main").inner_text().lower()
    assert site.locator("td mark.sure:visible").all_inner_texts() == ["8", "9"]


def test_a_right_to_left_version_is_set_from_the_right_at_any_width(site):
    for width in (1280, 380):
        site.set_viewport_size({"width": width, "height": 800})
        assert site.evaluate("document.documentElement.scrollWidth") <= width
    direction = "sentence => getComputedStyle(sentence).direction"
    assert site.get_by_text("זה עולה").evaluate(direction) == "rtl"
    assert site.get_by_text("Cuesta").evaluate(direction) == "ltr"
