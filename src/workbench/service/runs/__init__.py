"""Planning, making and reading runs."""
