"""Builds, launches and drives the Java client."""
