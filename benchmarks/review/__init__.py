"""The review view and the form editor, driven with real key and mouse events."""
