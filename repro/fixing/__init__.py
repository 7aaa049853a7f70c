"""Proposes edits for what the tracer found, and tries each on the user's program."""
