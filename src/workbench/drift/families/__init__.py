"""Finders of mentions. Each says what a value is and leaves its role to the context."""
