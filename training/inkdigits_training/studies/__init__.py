"""`inkdigits paper`: reproduces Palvanov & Cho's evaluation, and tests each claim."""
