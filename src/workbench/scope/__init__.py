"""What a SKILL.md claims and excludes, and how that changes."""
