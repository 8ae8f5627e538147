"""What a question gives back, and its saved form. It is data only."""
