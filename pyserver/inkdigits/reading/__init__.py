"""Glyphs and models become text, confidence and timings here. It knows no transport."""
