"""One module per eval format: a test of whether a document has its shape, and a reader."""
