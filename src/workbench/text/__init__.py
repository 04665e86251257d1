"""Decoding, displaying and comparing text that came from a repository."""
