"""What outlives a run: cached results and corrections, for the command, Python and the window."""
