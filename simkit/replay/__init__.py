"""One game played a step at a time, as plain Python."""
