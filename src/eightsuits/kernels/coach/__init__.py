"""The search and the networks that see only a view."""
