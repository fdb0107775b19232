"""The load tester behind `inkdigits bench`."""
