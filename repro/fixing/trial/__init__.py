"""Runs the program in a process of its own, and measures its backward passes."""
