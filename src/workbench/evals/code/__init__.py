"""Python, JavaScript and TypeScript as text to compare. Code is parsed and never run."""
