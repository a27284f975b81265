"""The names of a report's files, and how `dvc plots` draws some of them."""

SIZES_TABLE = "phrase-tables"

PAGE = "index.html"
RESULTS = "results.csv"
COMPARISONS = "comparisons.csv"
CURVE_PICTURE = "learning-curve.svg"
PUBLISHED_PICTURE = "published.svg"
ACCURACY_PLOT = "plots/accuracy.csv"
CONFUSION_PLOT = "plots/confusion.csv"
CURVE_PLOT = "plots/learning-curve.csv"

PLOTS = {
    ACCURACY_PLOT: {
        "template": "bar_horizontal",
        "x": "accuracy",
        "y": "table",
        "title": "The best system of each table",
    },
    CONFUSION_PLOT: {
        "template": "confusion",
        "x": "predicted",
        "y": "gold",
        "title": "The first table's reference system",
    },
    CURVE_PLOT: {
        "template": "linear",
        "x": "sentence_pairs",
        "y": "score",
        "title": "Score against the size of the parallel corpus",
    },
}

OUTPUTS = (PAGE, RESULTS, COMPARISONS, CURVE_PICTURE, PUBLISHED_PICTURE, *PLOTS)


def table_files(table: str) -> tuple[str, str]:
    return f"{table}.md", f"{table}.tex"
