"""The cards. These widgets draw any frame, and know nothing of the table."""
