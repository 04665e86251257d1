"""One module for each family of alert: when it is raised, and its gaps."""
