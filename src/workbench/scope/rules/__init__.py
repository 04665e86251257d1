"""The named rules that read prose. `catalogue` lists them all, and their examples run as tests."""
