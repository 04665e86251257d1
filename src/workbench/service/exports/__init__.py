"""Findings and records as Markdown, SARIF and CSV, with repository text kept as text."""
