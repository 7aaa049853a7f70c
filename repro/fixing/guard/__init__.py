"""Keeps a trial from changing the user's files."""
