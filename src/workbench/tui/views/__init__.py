"""Pure functions from findings to documents. Nothing here imports Textual."""
