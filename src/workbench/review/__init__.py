"""Signed records, trust, and the state that they add up to."""
