"""The model servers that ours is measured against."""
