"""Lines of writing as the recogniser sees them, from strokes or cut from a page."""
