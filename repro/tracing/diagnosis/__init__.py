"""Reads the records after an error: one module for each, listed in `table`."""
