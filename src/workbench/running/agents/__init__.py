"""The `--agent` back end: an installed agent answers each prompt, and its transcript is graded."""
