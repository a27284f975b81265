"""What two runs of sentences say: which render each other, what each lacks, where they conflict."""

from xentail.sync.meaning.reader import Reader
from xentail.sync.meaning.types import Dispute, Omission, Place, Prose, Reading, Run, SentenceLink

__all__ = ["Dispute", "Omission", "Place", "Prose", "Reader", "Reading", "Run", "SentenceLink"]
