"""Vectors as values, so that sums and masks stay in registers."""
