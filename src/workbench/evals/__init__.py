"""Eval definitions and results, in the formats that authors have."""
