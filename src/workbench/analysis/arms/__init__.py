"""What the trials of `workbench run` say about a change."""
