"""Where a mention stands in its file, and what that says about its role."""
