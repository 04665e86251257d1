"""Widgets that draw lines of spans, and only the lines in view."""
