"""The stored records of `workbench run`, which a scan reads without the machinery that makes them."""
