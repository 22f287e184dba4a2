"""A package, so that its tests can share a browser that closes before the others run."""
