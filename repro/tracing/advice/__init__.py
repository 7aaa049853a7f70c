"""What to change, in the user's names and lines. Tests follow it, and check the gradients."""
