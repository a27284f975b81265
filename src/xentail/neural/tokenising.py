"""Our models' tokenizers, on SentencePiece, which loads in a fraction of the time and memory."""

import base64
import json
from pathlib import Path
from typing import NamedTuple

from xentail.io.fingerprint import fingerprint
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.sessions import built


class Encoding(NamedTuple):
    """A text's tokens, with no special ones."""

    ids: list[int]
    offsets: list[tuple[int, int]]
    """In code points. A word's first token takes in the space before it."""


class SentencePieces:
    """The Unigram model in a checkpoint's `tokenizer.json`."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        from sentencepiece import SentencePieceProcessor

        def fill(folder: Path) -> None:
            described = json.loads(checkpoint.required("tokenizer.json").read_bytes())
            (folder / "pieces.model").write_bytes(_converted(described))

        self._processor = built(
            [checkpoint.identity, fingerprint(__name__)],
            fill,
            lambda folder: SentencePieceProcessor(
                model_proto=(folder / "pieces.model").read_bytes()
            ),
        )

    def id_of(self, piece: str) -> int:
        """The number of a token, such as "[SEP]"."""
        return int(self._processor.piece_to_id(piece))

    def encode(self, text: str) -> Encoding:
        """The name of a special token, in a user's text, is text."""
        pieces = self._processor.encode(text, out_type="offset_mapping")
        # The space that is imagined before a text belongs to its first character.
        offsets = [(start, max(end, start + 1)) for start, end in pieces["offsets"]]
        return Encoding(pieces["ids"], offsets)


def _converted(described: dict) -> bytes:
    from sentencepiece import sentencepiece_model_pb2

    model = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    kinds = model.SentencePiece
    for piece, score in described["model"]["vocab"]:
        model.pieces.add(piece=piece, score=score)
    for token in described["added_tokens"]:
        if token["id"] < len(model.pieces):
            model.pieces[token["id"]].type = kinds.CONTROL
    model.pieces[described["model"]["unk_id"]].type = kinds.UNKNOWN
    steps = described["normalizer"].get("normalizers", [described["normalizer"]])
    [table] = [step["precompiled_charsmap"] for step in steps if step["type"] == "Precompiled"]
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(table)
    return bytes(model.SerializeToString())
