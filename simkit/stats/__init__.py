"""From sums to estimates, and who leads."""
