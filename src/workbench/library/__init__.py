"""Git history, as commits, files and skills."""
