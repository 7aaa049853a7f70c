"""Call sites, source lines and the user's frames. Nothing here imports torch."""
