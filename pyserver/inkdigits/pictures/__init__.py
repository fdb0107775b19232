"""Decodes image and PDF files into pages."""
