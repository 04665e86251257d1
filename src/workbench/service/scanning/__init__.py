"""A scan: what to read, reading it once, and judging it."""
