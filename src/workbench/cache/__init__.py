"""The disposable per-user SQLite cache."""
