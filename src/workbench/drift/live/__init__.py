"""Opt-in checks of packages and URLs over the network."""
