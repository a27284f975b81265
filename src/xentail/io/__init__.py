"""Plumbing: files, stored folders, settings, components, progress and parallel work."""
