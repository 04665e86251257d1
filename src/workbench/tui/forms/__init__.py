"""Writing and signing records. Only `actions` is imported before a form is opened."""
