"""Reads a line: the recogniser's outputs become characters, each with its chances and its ink."""
