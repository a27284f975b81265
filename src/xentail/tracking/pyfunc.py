"""What `mlflow.pyfunc.load_model` imports to open a saved model. Logged models name this module."""

import pandas as pd

from xentail.api import load
from xentail.judging.output import VERDICT_FIELDS, verdict_row


class _Predictor:
    def __init__(self, folder: str) -> None:
        self.judge = load(folder)

    def predict(self, frame: pd.DataFrame, params: object = None) -> pd.DataFrame:
        """From the columns `t1` and `t2`, a row of `xentail judge`'s results for each pair."""
        texts = frame[["t1", "t2"]].fillna("").to_numpy().tolist()
        rows = map(verdict_row, self.judge.judge_many(texts))
        results = pd.DataFrame(rows, index=frame.index, columns=[*VERDICT_FIELDS, "error"])
        return results.assign(label=results["label"].map(str, na_action="ignore"))


def _load_pyfunc(folder: str) -> _Predictor:
    return _Predictor(folder)
