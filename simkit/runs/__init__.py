"""Many trials, on threads or a cluster, added up exactly."""
