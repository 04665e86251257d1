"""The operations that the commands and the terminal UI both call."""
