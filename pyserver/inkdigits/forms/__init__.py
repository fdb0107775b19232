"""Loads a form, aligns a copy to its blank, and applies its rules."""
