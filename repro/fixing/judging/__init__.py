"""What the trials show about an edit."""
