"""What `run`, `compare`, `sweep` and `tournament` share.

A study goes one way: `request`, `planning`, `playing`, `findings`.
"""
