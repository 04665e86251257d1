"""Immutable values and errors that every other package shares."""
