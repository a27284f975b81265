"""Reading documents: text in, a tree of blocks with offsets out. Each format has one reader."""

from xentail.documents.document import Document, Sentence

__all__ = ["Document", "Sentence"]
