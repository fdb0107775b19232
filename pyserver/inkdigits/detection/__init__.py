"""Finds the handwriting on a page."""
