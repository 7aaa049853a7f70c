"""Writes findings out: as text, and as the JSON report."""
