"""The compiled loops, and how a strategy plugs into them."""
