"""The models on disk, and the store that keeps them loaded."""
