"""Results as people read them: tables, pictures, CSV files and one page."""
