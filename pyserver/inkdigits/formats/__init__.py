"""The files that users bring: stroke files, IDX, and labelled sets."""
