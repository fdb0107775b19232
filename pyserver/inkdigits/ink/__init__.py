"""Strokes and pictures become glyphs here. Pure functions, shared with training."""
