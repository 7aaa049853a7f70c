"""Looks for failures that raise nothing: one module for each rule, listed in `auditor`."""
