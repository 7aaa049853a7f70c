"""Finds the line at fault in a user's program. docs/tracer.md draws the rooms.

Nothing imports torch before the program has: it may first set variables that torch reads.
"""
