"""Comparing two language versions of a document: what each lacks, and where they conflict."""
