"""Turns pages into cells: the fields of a known form, or whatever tables there are."""
