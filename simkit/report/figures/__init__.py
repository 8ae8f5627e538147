"""Results as figures. `charts` chooses them, `plots` and `heat_maps` draw them."""
