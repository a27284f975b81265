"""What two documents' sentences say: their links, what each lacks, and where they conflict."""

from xentail.sync.meaning.reader import Reader

__all__ = ["Reader"]
