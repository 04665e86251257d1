"""Review libraries of AI agent skills."""
