"""The data folder's one SQLite database."""
