"""Questions that diagnoses and rules share."""
