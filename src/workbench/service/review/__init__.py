"""Signed review: its state, signing, the gate and the audit."""
