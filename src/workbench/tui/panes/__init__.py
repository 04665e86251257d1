"""The top tabs: each is a list with a detail view."""
