"""Commits folded into one timeline per skill: its revisions, definitions and runs."""
