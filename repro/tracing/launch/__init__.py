"""The ways to start a session: a program, its ranks, a block and a notebook."""
