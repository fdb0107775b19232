"""Benchmarks and drills. Run each as `python -m benchmarks.NAME`, on an otherwise idle machine."""
