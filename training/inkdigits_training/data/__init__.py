"""Training data: the public sets, synthetic ink, and the ways that both are varied."""
