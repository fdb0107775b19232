"""Proposes the fields of a form, with their names, from a blank or from a filled copy."""
