"""Measures models: scores on labelled sets, and the leaderboard."""
