"""The steps of the DVC pipeline. Each reads files, calls the library and writes files."""
